"""The starting points that a seed used to give k-means."""

import threading

import numpy as np
from sklearn.cluster import kmeans_plusplus

from shims.core.callers import written_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_running = threading.local()


class _EvenDraws(np.random.RandomState):
    """Passes all on to a generator, but draws the first centres as they were drawn before sample weights."""

    def __init__(self, random: "Any") -> None:
        self._random = random

    def __getattribute__(self, name: str) -> "Any":
        own = name in ("_random", "choice", "__class__")
        return object.__getattribute__(self, name) if own else getattr(self._random, name)

    def choice(self, count: "Any", size: "Any" = None, replace: bool = True, p: "Any" = None) -> "Any":
        return self._random.randint(count) if size is None else self._random.permutation(count)[:size]


def seeding_each_start(edits: "Edits", original: "Any", model: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    """Releases 0.22 and 0.23 drew a seed for each start first. Those before and after shared one generator."""
    _running.seeds = (
        [] if written_before("sklearn", "0.24") and not written_before("sklearn", "0.22") else None
    )
    try:
        return original(model, *args, **kwargs)
    finally:
        _running.seeds = None


def old_starting_points(
    edits: "Edits", original: "Any", model: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    random, seeds = kwargs["random_state"], getattr(_running, "seeds", None)
    if seeds is None and edits.release < (1, 3):
        return original(model, *args, **kwargs)
    edits.fired("k-means draws its starting points as it did")
    if seeds is not None:
        if not seeds:
            seeds += list(random.randint(np.iinfo(np.int32).max, size=model._n_init))
        random = np.random.RandomState(seeds.pop(0))
    kwargs["random_state"] = _EvenDraws(random)
    if kwargs.get("sample_weight") is not None:
        kwargs["sample_weight"] = np.ones_like(kwargs["sample_weight"])
    return original(model, *args, **kwargs)


def k_init(
    X: "Any", n_clusters: int, x_squared_norms: "Any", random_state: "Any", n_local_trials: "Any" = None
) -> "Any":
    return kmeans_plusplus(
        X,
        n_clusters,
        x_squared_norms=x_squared_norms,
        random_state=_EvenDraws(random_state),
        n_local_trials=n_local_trials,
    )[0]
