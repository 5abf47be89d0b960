"""Models that were saved under shims 0.1 name their classes by this module."""

from shims.patches.sklearn.old.cross_validation import (
    KFold,
    LabelKFold,
    LeaveOneLabelOut,
    LeaveOneOut,
    ShuffleSplit,
    StratifiedKFold,
    StratifiedShuffleSplit,
)

__all__ = [
    "KFold",
    "LabelKFold",
    "LeaveOneLabelOut",
    "LeaveOneOut",
    "ShuffleSplit",
    "StratifiedKFold",
    "StratifiedShuffleSplit",
]
