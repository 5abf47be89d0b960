"""Models that were saved under shims 0.1 name their classes by this module."""

from shims.patches.keras.old.graph_optimizers import Adadelta, Adagrad, Adam, Adamax, Nadam, RMSprop, SGD

__all__ = ["Adadelta", "Adagrad", "Adam", "Adamax", "Nadam", "RMSprop", "SGD"]
