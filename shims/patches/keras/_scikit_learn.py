"""Models that were saved under shims 0.1 name their classes by this module."""

from shims.patches.keras.old.scikit_learn import KerasClassifier, KerasRegressor

__all__ = ["KerasClassifier", "KerasRegressor"]
