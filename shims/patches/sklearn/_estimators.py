"""Models that were saved under shims 0.1 name their classes by this module."""

from shims.patches.sklearn.old.estimators import (
    Imputer,
    PassiveAggressiveClassifier,
    PassiveAggressiveRegressor,
)

__all__ = ["Imputer", "PassiveAggressiveClassifier", "PassiveAggressiveRegressor"]
