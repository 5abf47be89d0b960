"""Small functions that NumPy removed."""

import functools
import sys
import warnings
from typing import Any

import numpy as np


def alen(a: Any) -> int:
    try:
        return len(a)
    except TypeError:
        return len(np.atleast_1d(a))


def asscalar(a: Any) -> Any:
    return a.item()


def asfarray(a: Any, dtype: Any = np.float64) -> Any:
    return np.asarray(a, dtype if np.issubdtype(dtype, np.inexact) else np.float64)


def msort(a: Any) -> Any:
    return np.sort(a, axis=0)


def fastCopyAndTranspose(a: Any) -> Any:
    return np.asarray(a).T.copy()


def in1d(ar1: Any, ar2: Any, assume_unique: bool = False, invert: bool = False, **options: Any) -> Any:
    return np.isin(np.asarray(ar1).ravel(), ar2, assume_unique, invert, **options)


def ndfromtxt(fname: Any, **options: Any) -> Any:
    return np.genfromtxt(fname, **{**options, "usemask": False})


def mafromtxt(fname: Any, **options: Any) -> Any:
    return np.genfromtxt(fname, **{**options, "usemask": True})


def recfromtxt(fname: Any, **options: Any) -> Any:
    table = np.genfromtxt(fname, **{"dtype": None, "encoding": "bytes", **options})
    if options.get("usemask"):
        from numpy.ma.mrecords import MaskedRecords

        return table.view(MaskedRecords)
    return table.view(np.recarray)


def recfromcsv(fname: Any, **options: Any) -> Any:
    return recfromtxt(fname, **{"case_sensitive": "lower", "names": True, "delimiter": ",", **options})


def deprecate(func: Any = None, old_name: Any = None, new_name: Any = None, message: Any = None) -> Any:
    if func is None:
        return functools.partial(deprecate, old_name=old_name, new_name=new_name, message=message)
    notice = f"`{old_name or func.__name__}` is deprecated"
    notice += f", use `{new_name}` instead!" if new_name else "!"
    notice += f"\n{message}" if message else ""

    @functools.wraps(func)
    def deprecated(*args: Any, **kwargs: Any) -> Any:
        warnings.warn(notice, DeprecationWarning, stacklevel=2)
        return func(*args, **kwargs)

    return deprecated


def deprecate_with_doc(msg: str) -> Any:
    return deprecate(message=msg)


def disp(mesg: object, device: Any = None, linefeed: bool = True) -> None:
    print(mesg, end="\n" if linefeed else "", file=device or sys.stdout, flush=True)
