"""Folds as old releases made them."""

import numpy as np
from sklearn.utils import check_random_state

from shims.core import callers
from shims.core.callers import written_before
from shims.patches.sklearn._kept import using

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def folds_class_by_class(y: "Any", n_splits: int, random: "Any") -> "Any":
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


def three_folds(edits: "Edits", original: "Any", cv: "Any" = None, *args: "Any", **kwargs: "Any") -> "Any":
    if cv is None or (isinstance(cv, str) and cv == "warn"):
        edits.fired("cv=3")
        cv = 3
    return original(cv, *args, **kwargs)


def _seeds_each_class() -> bool:
    """0.21 went over to one generator for all classes, and 0.20.4, which came out later, followed."""
    period: "Any" = callers._period
    return written_before("sklearn", "0.21") and period.pin("sklearn") != (0, 20, 4)


def stratified(edits: "Edits", original: "Any", splitter: "Any", X: "Any", y: "Any" = None) -> "Any":
    with using(splitter, shuffle=False):  # for its checks, and with no draw from the generator
        original(splitter, X, y)
    edits.fired("stratified class by class")
    random = splitter.random_state
    if random is None or not _seeds_each_class():
        random = check_random_state(random)
    return folds_class_by_class(y, splitter.n_splits, random if splitter.shuffle else None)


def grouped(edits: "Edits", original: "Any", splitter: "Any", X: "Any", y: "Any", groups: "Any") -> "Any":
    """From the largest down, each group goes to the fold that is smallest so far."""
    todays = list(original(splitter, X, y, groups))
    if getattr(splitter, "shuffle", False):
        return todays
    edits.fired("groups of equal size in their old order")
    _, members, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    folds, loads = np.zeros(len(sizes), dtype=int), np.zeros(splitter.n_splits)
    # NumPy sorts this type, and only this one, with the quicksort that it once used for all.
    for group in np.argsort(sizes.astype(np.longdouble))[::-1]:
        folds[group] = loads.argmin()
        loads[folds[group]] += sizes[group]
    return [np.flatnonzero(folds[members] == fold) for fold in range(splitter.n_splits)]
