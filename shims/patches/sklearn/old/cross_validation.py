"""The splitters of `sklearn.cross_validation`, which were given the data's size or labels and then iterated."""

from typing import Any, Iterator

import numpy as np
from sklearn import model_selection

from shims.patches.sklearn.old.folds import folds_class_by_class


class _Splits:
    def __init__(self, splitter: Any, labels: Any, **attributes: Any) -> None:
        self._splitter, self._labels = splitter, np.asarray(labels)
        vars(self).update(attributes, n=len(labels))

    def __iter__(self) -> Iterator[Any]:
        groups = self._labels if "Group" in type(self._splitter).__name__ else None
        return self._splitter.split(self._labels, self._labels, groups)

    def __len__(self) -> int:
        return self._splitter.get_n_splits(self._labels, self._labels, self._labels)


class KFold(_Splits):
    def __init__(self, n: int, n_folds: int = 3, shuffle: bool = False, random_state: Any = None) -> None:
        splitter = model_selection.KFold(
            n_folds, shuffle=shuffle, random_state=random_state if shuffle else None
        )
        super().__init__(splitter, np.zeros(n), n_folds=n_folds)


class StratifiedKFold(_Splits):
    def __init__(self, y: Any, n_folds: int = 3, shuffle: bool = False, random_state: Any = None) -> None:
        from sklearn.utils import check_random_state

        folds = folds_class_by_class(y, n_folds, check_random_state(random_state) if shuffle else None)
        super().__init__(model_selection.PredefinedSplit(folds), y, n_folds=n_folds, test_folds=folds)


class LeaveOneOut(_Splits):
    def __init__(self, n: int) -> None:
        super().__init__(model_selection.LeaveOneOut(), np.zeros(n))


class LeaveOneLabelOut(_Splits):
    def __init__(self, labels: Any) -> None:
        super().__init__(model_selection.LeaveOneGroupOut(), labels)


class LabelKFold(_Splits):
    def __init__(self, labels: Any, n_folds: int = 3) -> None:
        super().__init__(model_selection.GroupKFold(n_folds), labels, n_folds=n_folds)


class ShuffleSplit(_Splits):
    def __init__(
        self,
        n: int,
        n_iter: int = 10,
        test_size: Any = 0.1,
        train_size: Any = None,
        random_state: Any = None,
    ) -> None:
        sizes = {"test_size": test_size, "train_size": train_size, "random_state": random_state}
        super().__init__(model_selection.ShuffleSplit(n_iter, **sizes), np.zeros(n), n_iter=n_iter)


class StratifiedShuffleSplit(_Splits):
    def __init__(
        self,
        y: Any,
        n_iter: int = 10,
        test_size: Any = 0.1,
        train_size: Any = None,
        random_state: Any = None,
    ) -> None:
        sizes = {"test_size": test_size, "train_size": train_size, "random_state": random_state}
        super().__init__(model_selection.StratifiedShuffleSplit(n_iter, **sizes), y, n_iter=n_iter)
