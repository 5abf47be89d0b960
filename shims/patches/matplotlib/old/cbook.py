"""Removed functions of `matplotlib.cbook`."""

import numbers

import numpy


def is_numlike(obj: object) -> bool:
    return isinstance(obj, (numbers.Number, numpy.number))


def is_hashable(obj: object) -> bool:
    try:
        hash(obj)
    except TypeError:
        return False
    return True
