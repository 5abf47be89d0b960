"""Models that were saved under shims 0.1 name their classes by this module."""

from shims.patches.keras.old.graph_optimizers import SGD, Adadelta, Adagrad, Adam, Adamax, Nadam, RMSprop

__all__ = ["Adadelta", "Adagrad", "Adam", "Adamax", "Nadam", "RMSprop", "SGD"]
