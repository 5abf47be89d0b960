"""Small helpers that were private to SciPy, but that other packages imported."""

import collections
import functools
import operator
from typing import Any, Optional, Tuple

import numpy as np

ArgSpec = collections.namedtuple("ArgSpec", "args varargs keywords defaults")


def getargspec_no_self(func: Any) -> ArgSpec:
    from scipy._lib._util import getfullargspec_no_self

    return ArgSpec(*getfullargspec_no_self(func)[:4])


def prod(iterable: Any) -> Any:
    return functools.reduce(operator.mul, iterable, 1)


def _valarray(shape: Any, value: Any = np.nan, typecode: Any = None) -> Any:
    values = np.asarray(np.ones(shape, bool) * value)
    return values if typecode is None else values.astype(typecode)


def _lazywhere(cond: Any, arrays: Any, f: Any, fillvalue: Any = None, f2: Any = None) -> Any:
    """`np.where(cond, f(*arrays), ...)`, without calling `f` on the elements that are not chosen."""
    if (fillvalue is None) == (f2 is None):
        raise ValueError("give exactly one of fillvalue and f2")
    cond, *arrays = np.broadcast_arrays(np.asarray(cond, bool), *arrays)
    result = _valarray(
        cond.shape, np.nan if f2 else fillvalue, np.mintypecode([a.dtype.char for a in arrays])
    )
    result[cond] = f(*(array[cond] for array in arrays))
    if f2 is not None:
        result[~cond] = f2(*(array[~cond] for array in arrays))
    return result


def _chk_asarray(a: Any, axis: Optional[int]) -> Tuple[Any, int]:
    return (np.ravel(a), 0) if axis is None else (np.atleast_1d(np.asarray(a)), axis)


def _sum_of_squares(a: Any, axis: Optional[int] = 0) -> Any:
    a, axis = _chk_asarray(a, axis)
    return (a * a).sum(axis)


def _square_of_sums(a: Any, axis: Optional[int] = 0) -> Any:
    a, axis = _chk_asarray(a, axis)
    return a.sum(axis).astype(float) ** 2
