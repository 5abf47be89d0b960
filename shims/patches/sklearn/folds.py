"""How cross-validation splits the data, and how a search sums up its folds."""

from typing import Any

from shims.patches.sklearn.kept_parameters import using
from shims.patches.sklearn.removed_defaults import NEEDS_PARAMETERS, keeping
from shims.tables import Call, Default, Meaning, Retry, table, written_before

SEARCHES = "sklearn.model_selection:{GridSearchCV,RandomizedSearchCV}.__init__"

table(
    "sklearn-train-scores",
    "sklearn",
    [Default(f"{SEARCHES} sklearn.model_selection:cross_validate", "return_train_score", True)],
    changed="0.21",
    summary="Searches and `cross_validate` give the training scores too",
)


def three_folds(call: Call, cv: Any = None, *args: Any, **kwargs: Any) -> Any:
    if cv is None or (isinstance(cv, str) and cv == "warn"):
        call.fired("cv=3")
        cv = 3
    return call(cv, *args, **kwargs)


table(
    "sklearn-three-folds",
    "sklearn",
    [
        Default(
            "sklearn.model_selection:{GroupKFold,KFold,StratifiedKFold,TimeSeriesSplit}.__init__",
            "n_splits",
            3,
        ),
        Meaning("sklearn.model_selection._split:check_cv", three_folds, through="sklearn"),
    ],
    changed="0.22",
    summary="Cross-validation has 3 folds",
    apis=[
        f"sklearn.model_selection.{name}(!cv)"
        for name in "cross_val_score cross_val_predict cross_validate GridSearchCV RandomizedSearchCV".split()
    ],
)
table(
    "sklearn-weighted-folds",
    "sklearn",
    [
        Meaning(SEARCHES, keeping("iid", True)),
        Default(
            SEARCHES + " sklearn.model_selection:{cross_val_score,cross_validate}", "error_score", "raise"
        ),
    ],
    changed="0.22",
    summary="A search weighs each fold by its size, and stops at a fit that fails",
    limits=NEEDS_PARAMETERS,
)


def _seeds_each_class() -> bool:
    """0.21 went over to one generator for all classes, and 0.20.4, which came out later, followed."""
    is_0_20_4 = written_before("sklearn", "0.20.5") and not written_before("sklearn", "0.20.4")
    return written_before("sklearn", "0.21") and not is_0_20_4


def stratified(call: Call, splitter: Any, X: Any, y: Any = None) -> Any:
    import numpy as np
    from sklearn.utils import check_random_state

    from shims.patches.sklearn.old.folds import folds_class_by_class

    if np.shape(y)[1:] not in ((), (1,)):
        return call(splitter, X, y)
    labels, counts = np.unique(y, return_counts=True)
    with using(splitter, shuffle=False):  # for its checks, which a few of each class answer, and with no draw
        call(splitter, X, np.repeat(labels, np.minimum(counts, splitter.n_splits)))
    if splitter.shuffle or (counts % splitter.n_splits).any():
        call.fired("stratified class by class")
    random = splitter.random_state
    if random is None or not _seeds_each_class():
        random = check_random_state(random)
    return folds_class_by_class(y, splitter.n_splits, random if splitter.shuffle else None)


table(
    "sklearn-stratified-folds",
    "sklearn",
    [
        Meaning(
            "sklearn.model_selection:StratifiedKFold._make_test_folds",
            stratified,
            through="sklearn",
            public="sklearn.model_selection.StratifiedKFold",
        )
    ],
    changed="0.22",
    summary="`StratifiedKFold` cuts each class into folds by itself",
)


def grouped(call: Call, splitter: Any, X: Any, y: Any, groups: Any) -> Any:
    """From the largest down, each group goes to the fold that is smallest so far."""
    import numpy as np

    if getattr(splitter, "shuffle", False) or groups is None:
        return call(splitter, X, y, groups)
    names, members, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    if len(names) < splitter.n_splits or (names != names).any():
        return call(splitter, X, y, groups)  # for its errors
    # NumPy sorts this type, and only this one, with the quicksort that it once used for all.
    order = np.argsort(sizes.astype(np.longdouble))
    if (order != np.argsort(sizes, kind="stable" if call.release >= (1, 9) else None)).any():
        call.fired("groups of equal size in their old order")
    folds, loads = np.zeros(len(sizes), dtype=int), np.zeros(splitter.n_splits)
    for group in order[::-1]:
        folds[group] = loads.argmin()
        loads[folds[group]] += sizes[group]
    return [np.flatnonzero(folds[members] == fold) for fold in range(splitter.n_splits)]


table(
    "sklearn-group-folds",
    "sklearn",
    [
        Meaning(
            "sklearn.model_selection:GroupKFold._iter_test_indices",
            grouped,
            through="sklearn",
            public="sklearn.model_selection.GroupKFold",
        )
    ],
    versions=">=1.0",  # on some processors NumPy 1.25 does so too
    changed="1.5",
    summary="`GroupKFold` deals out groups of equal size in the old order",
    cause="NumPy 2, which came out just after scikit-learn 1.5, orders ties otherwise in its quicksort.",
)


def unused_seed(call: Call, *args: Any, **kwargs: Any) -> None:
    call.fired(f"{call.api}: ignored a seed without shuffle")
    call.again(*args, **{**kwargs, "random_state": None})


table(
    "sklearn-unused-seed",
    "sklearn",
    [
        Retry(
            "sklearn.model_selection:{KFold,StratifiedKFold}.__init__",
            ValueError,
            "Setting a random_state has no effect since shuffle is False",
            unused_seed,
            "0.24",
        )
    ],
    changed="0.24",
    summary="`KFold(random_state=...)` without `shuffle`",
    cause="The seed never had an effect without shuffling, and scikit-learn 0.24 made it an error.",
    change="The seed is ignored, and the folds are not shuffled.",
)
