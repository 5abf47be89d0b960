"""The first centres of k-means, as they were drawn before scikit-learn 1.3."""

from typing import Any

import numpy as np
from sklearn.cluster import kmeans_plusplus


class EvenDraws(np.random.RandomState):
    """Passes all on to a generator, but draws the first centres as they were drawn before sample weights."""

    def __init__(self, random: Any) -> None:
        self._random = random

    def __getattribute__(self, name: str) -> Any:
        own = name in ("_random", "choice", "__class__")
        return object.__getattribute__(self, name) if own else getattr(self._random, name)

    def choice(self, count: Any, size: Any = None, replace: bool = True, p: Any = None) -> Any:
        return self._random.randint(count) if size is None else self._random.permutation(count)[:size]


def k_init(
    X: Any, n_clusters: int, x_squared_norms: Any, random_state: Any, n_local_trials: Any = None
) -> Any:
    return kmeans_plusplus(
        X,
        n_clusters,
        x_squared_norms=x_squared_norms,
        random_state=EvenDraws(random_state),
        n_local_trials=n_local_trials,
    )[0]
