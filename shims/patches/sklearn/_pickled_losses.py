"""Models that were saved under shims 0.1 name their classes by this module."""

from shims.patches.sklearn.old.pickled_losses import (
    BinomialDeviance,
    DescentLoss,
    ExponentialLoss,
    HuberLossFunction,
    LeastAbsoluteError,
    LeastSquaresError,
    MultinomialDeviance,
    QuantileLossFunction,
)

__all__ = [
    "BinomialDeviance",
    "DescentLoss",
    "ExponentialLoss",
    "HuberLossFunction",
    "LeastAbsoluteError",
    "LeastSquaresError",
    "MultinomialDeviance",
    "QuantileLossFunction",
]
