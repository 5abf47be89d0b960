"""Gives each library's global generator the same seed on both stacks. The program's own seeds come later, and win."""

import itertools
from typing import Any, Callable, Dict, Optional, Tuple

from shims.core.edits import Edits

SEED = 0


def _tensorflow(random_seed: Any, edits: Edits) -> None:
    """An operation with no seed gets its number among the random ones, which does not depend on the release."""
    numbers = itertools.count(1)

    def get_seed(original: Any, *args: Any, **kwargs: Any) -> Tuple[Optional[int], Optional[int]]:
        seeds = original(*args, **kwargs)
        return (SEED + 1, next(numbers)) if seeds[0] is None and seeds[1] is None else seeds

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
