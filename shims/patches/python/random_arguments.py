import sys

import shims
from shims.tables import DECLINED, Call, Edits, Retry, table, written_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def binding_anew(*names: str) -> "Callable[[object, Edits], None]":
    """The module's functions are methods of one generator, which were bound before the class was edited."""

    def bind(random: "Any", edits: Edits) -> None:
        for name in names:
            if getattr(getattr(random, name), "__self__", None) is random._inst:
                edits.set(random, name, getattr(random._inst, name))

    return lambda python, edits: edits.on_import("random", bind)


def old_hash(seed: object) -> int:
    """Tuples were hashed another way before Python 3.8."""
    modulus = 1 << sys.hash_info.width
    if not isinstance(seed, tuple) or not written_before("python", "3.8"):
        return hash(seed) % modulus
    total, factor = 0x345678, 1000003
    for position, item in enumerate(seed, 1):
        total = (total ^ old_hash(item)) * factor % modulus
        factor += 82520 + 2 * (len(seed) - position)
    return (total + 97531) % modulus


def seed_by_hash(call: Call, generator: object, a: object = None, version: int = 2) -> object:
    try:
        hash(a)
    except TypeError:
        return DECLINED
    call.fired(f"random.seed of a {type(a).__name__}")
    return call(generator, old_hash(a), version)


table(
    "python-random-seed",
    "python",
    [Retry("random:Random.seed", TypeError, "The only supported seed types are", seed_by_hash, "3.11")],
    function=binding_anew("seed"),
    summary="`random.seed` takes a NumPy integer, or anything else that has a hash",
    cause="Python 3.11 takes only its own numbers, text and bytes.",
    change="The seed's hash is used, so the same numbers are drawn. A tuple has the hash of Python 3.8, or "
    "the earlier one if the period says so.",
)


def sample_a_set(call: Call, generator: object, population: "Any", *args: object, **kwargs: object) -> object:
    from collections.abc import Set

    if not isinstance(population, Set):
        return DECLINED
    call.fired("random.sample of a set")
    return call(generator, tuple(population), *args, **kwargs)


def shuffle_with(call: Call, generator: object, x: "Any", random: "Any" = None) -> object:
    call.fired("random.shuffle(random=...)")
    if random is None:
        return call(generator, x)
    for last in range(len(x) - 1, 0, -1):
        chosen = int(random() * (last + 1))
        x[last], x[chosen] = x[chosen], x[last]
    return None


table(
    "python-random-arguments",
    "python",
    [
        Retry("random:Random.sample", TypeError, "Population must be a sequence", sample_a_set, "3.11"),
        Retry(
            "random:Random.shuffle",
            TypeError,
            (
                "shuffle() takes 2 positional arguments but 3 were given",
                "shuffle() got an unexpected keyword argument 'random'",
            ),
            shuffle_with,
            "3.11",
        ),
    ],
    function=binding_anew("sample", "shuffle"),
    changed="3.11",
    summary="`random.sample` of a set, and `shuffle(x, random)`",
    cause="Python 3.11 removed these uses.",
    change="They draw the numbers that they did. This needs a period, since a wrapper slows a short draw by "
    "a fifth.",
    apis=["random.sample", "random.shuffle"],
)


@shims.patch(
    "python-random-float-bounds",
    "python",
    kind="period",
    changed="3.12",
    symptoms=["random.py ... object cannot be interpreted as an integer"],
    cause="Python 3.12 no longer converts bounds such as `1e6` or `width / 2`.",
    change="A bound that is a whole number is converted. This needs a period, since it slows each draw by "
    "a fifth.",
    apis=["random.randint", "random.randrange"],
)
def float_bounds(python: object, edits: Edits) -> None:
    """`randint` and `randrange` take whole numbers that are floats."""
    from operator import index

    def as_integer(bound: "Any") -> int:
        if type(bound) is int:
            return bound
        try:
            return index(bound)
        except TypeError:
            if not (hasattr(bound, "__int__") and edits.serves(TypeError, "3.12")):
                raise
        edits.fired("a float bound for randrange")
        if int(bound) != bound:
            raise ValueError(f"non-integer argument for randrange(): {bound!r}")
        return int(bound)

    edits.on_import("random", lambda random, edits: edits.set(random, "_index", as_integer))
