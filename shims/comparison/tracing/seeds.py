"""Gives each library's global generator the same seed on both stacks. The program's own seeds come later, and win."""

import itertools
import re
import weakref
from typing import Any, Callable, Dict, Optional, Tuple

from shims.core.edits import Edits

SEED = 0
_RANDOM = re.compile("^Random|TruncatedNormal|^Multinomial|CandidateSampler|^SampleDistorted")


def _tensorflow(random_seed: Any, edits: Edits) -> None:
    """An operation with no seed gets its number among the random ones, which does not depend on the release."""
    counted: "weakref.WeakKeyDictionary[Any, Tuple[int, int]]" = weakref.WeakKeyDictionary()
    eager_numbers = itertools.count(1)

    def next_number() -> int:
        """The graph is asked, since a release may take a seed for an operation that it does not keep."""
        if hasattr(random_seed, "context") and getattr(random_seed.context, "executing_eagerly", bool)():
            return next(eager_numbers)
        graph = random_seed.ops.get_default_graph()
        seen, count = counted.get(graph, (0, 0))
        operations = graph.get_operations()
        count += sum(bool(_RANDOM.search(each.type)) for each in operations[seen:])
        counted[graph] = len(operations), count
        return count + 1

    def get_seed(original: Any, *args: Any, **kwargs: Any) -> Tuple[Optional[int], Optional[int]]:
        seeds = original(*args, **kwargs)
        return (SEED + 1, next_number()) if seeds[0] is None and seeds[1] is None else seeds

    edits.wrap(random_seed, "get_seed", get_seed)


def _paddle(paddle: Any, edits: Edits) -> None:
    if "seed" in vars(paddle):  # a seed of 0 means a random one there
        paddle.seed(SEED + 1)


BY_MODULE: Dict[str, Callable[[Any, Edits], object]] = {
    "numpy.random": lambda random, _: random.seed(SEED),
    "torch": lambda torch, _: torch.manual_seed(SEED),
    "tensorflow.python.framework.random_seed": _tensorflow,
    "paddle": _paddle,
}
