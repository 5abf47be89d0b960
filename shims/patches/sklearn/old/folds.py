"""Stratified folds as they were made before scikit-learn 0.22."""

from typing import Any

import numpy as np
from sklearn.utils import check_random_state


def folds_class_by_class(y: Any, n_splits: int, random: Any) -> Any:
    """The test fold of each sample. Each class is cut into folds by itself, the larger folds first.

    `random` is None for no shuffling, or else a generator, or a seed that each class starts from anew.
    """
    y = np.ravel(y)
    folds = np.zeros(len(y), dtype=int)
    for label in np.unique(y):
        members = np.flatnonzero(y == label)
        order = np.arange(max(len(members), n_splits))
        if random is not None:
            check_random_state(random).shuffle(order)
        for fold, places in enumerate(np.array_split(order, n_splits)):
            folds[members[places[places < len(members)]]] = fold
    return folds
