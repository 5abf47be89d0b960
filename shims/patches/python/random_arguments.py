import sys

import shims

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shims.core.edits import Edits


@shims.patch(
    "python-random-float-bounds",
    "python",
    kind="period",
    changed="3.12",
    symptoms=["random.py ... object cannot be interpreted as an integer"],
    cause="Python 3.12 no longer converts bounds such as `1e6` or `width / 2`.",
    change="A bound that is a whole number is converted. This needs a period, since the functions are hot.",
    apis=["random.randint", "random.randrange"],
)
def float_bounds(python: "Any", edits: "Edits") -> None:
    """`randint` and `randrange` take whole numbers that are floats."""

    def install(random: "Any", edits: "Edits") -> None:
        index: "Callable[[Any], int]" = random._index

        def whole_number(bound: "Any") -> int:
            try:
                return index(bound)
            except TypeError:
                if isinstance(bound, (str, bytes)) or not hasattr(bound, "__int__"):
                    raise
            if int(bound) != bound:
                raise ValueError(f"non-integer argument for randrange(): {bound!r}")
            edits.fired("a float bound for randrange")
            return int(bound)

        edits.set(random, "_index", whole_number)

    edits.on_import("random", install)


@shims.patch(
    "python-random-arguments",
    "python",
    kind="period",
    changed="3.11",
    symptoms=[
        "Population must be a sequence",
        "The only supported seed types are",
        "shuffle() takes 2 positional arguments but 3 were given",
        "shuffle() got an unexpected keyword argument 'random'",
    ],
    cause="Python 3.11 removed these uses of `sample`, `seed` and `shuffle`.",
    change="They draw the numbers that they did. This needs a period, since the functions are hot.",
    limits="A seed that is not a number goes through `hash`, whose value for tuples changed in Python 3.8.",
    apis=["random.sample", "random.seed", "random.shuffle"],
)
def random_arguments(python: "Any", edits: "Edits") -> None:
    """`random.sample` of a set, any hashable seed such as a NumPy integer, and `shuffle(x, random)`."""

    # Each method is one frame with a plain signature, which costs a tenth of `edits.wrap`.
    def install(module: "Any", edits: "Edits") -> None:
        from collections.abc import Set
        from functools import wraps

        stock_sample, stock_seed, stock_shuffle = (
            module.Random.sample,
            module.Random.seed,
            module.Random.shuffle,
        )

        def sample(self: "Any", population: "Any", k: int, *, counts: "Any" = None) -> "Any":
            try:
                return stock_sample(self, population, k, counts=counts)
            except TypeError:
                if not (isinstance(population, Set) and edits.active):
                    raise
            edits.fired("random.sample of a set")
            return stock_sample(self, tuple(population), k, counts=counts)

        def seed(self: "Any", a: "Any" = None, version: int = 2) -> None:
            try:
                stock_seed(self, a, version)
            except TypeError:
                if type(a).__hash__ is None or not edits.active:
                    raise
                edits.fired(f"random.seed of a {type(a).__name__}")
                stock_seed(self, hash(a) % (1 << sys.hash_info.width), version)

        def shuffle(self: "Any", x: "Any", random: "Any" = None) -> None:
            if random is None:
                stock_shuffle(self, x)
                return
            edits.fired("random.shuffle(random=...)")
            for last in range(len(x) - 1, 0, -1):
                chosen = int(random() * (last + 1))
                x[last], x[chosen] = x[chosen], x[last]

        methods: "dict[str, Any]" = {"sample": sample, "seed": seed, "shuffle": shuffle}
        for name, method in methods.items():
            edits.set(module.Random, name, wraps(getattr(module.Random, name))(method))
            if getattr(getattr(module, name), "__self__", None) is module._inst:  # bound before the edit
                edits.set(module, name, getattr(module._inst, name))

    edits.on_import("random", install)
