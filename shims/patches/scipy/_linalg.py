"""Removed functions and arguments of `scipy.linalg`."""

import numpy as np
from scipy import linalg

from shims.core.callers import written_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def tri(N: int, M: "Any" = None, k: int = 0, dtype: "Any" = None) -> "Any":
    return np.tri(N, M, k, dtype or bool)


def tril(m: "Any", k: int = 0) -> "Any":
    return np.tril(m, k)


def triu(m: "Any", k: int = 0) -> "Any":
    return np.triu(m, k)


def kron(a: "Any", b: "Any") -> "Any":
    return np.kron(np.asarray(a), np.asarray(b))


def pinv2(
    a: "Any", cond: "Any" = None, rcond: "Any" = None, return_rank: bool = False, check_finite: bool = True
) -> "Any":
    options = {"cond": cond, "rcond": rcond, "return_rank": return_rank, "check_finite": check_finite}
    if written_before("scipy", "1.3") and _cutoff(dict(options)) is None:
        precision = np.finfo(np.result_type(np.asarray(a), np.float32))
        options["cond"] = precision.eps * (1e3 if precision.bits == 32 else 1e6)
    return absolute_cutoff(linalg.pinv, a, **options)


def _cutoff(kwargs: "dict[str, Any]") -> "Any":
    cond, rcond = kwargs.pop("cond", None), kwargs.pop("rcond", None)
    cutoff = cond if rcond is None else rcond
    return None if cutoff == -1 else cutoff


def relative_cutoff(original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    cutoff = _cutoff(kwargs)
    return original(*args, **kwargs) if cutoff is None else original(*args, rtol=cutoff, **kwargs)


def pinv(original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    """Its cutoff was absolute from 1.7 until it was removed."""
    is_absolute = written_before("scipy", "1.14") and not written_before("scipy", "1.7")
    return (absolute_cutoff if is_absolute else relative_cutoff)(original, *args, **kwargs)


def absolute_cutoff(original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if written_before("scipy", "1.3"):
        return relative_cutoff(original, *args, **kwargs)
    cutoff = _cutoff(kwargs)
    return original(*args, **kwargs) if cutoff is None else original(*args, atol=cutoff, rtol=0, **kwargs)


def solve(original: "Any", *args: "Any", sym_pos: bool, **kwargs: "Any") -> "Any":
    return original(*args, **{**kwargs, "assume_a": "pos"} if sym_pos else kwargs)


def sqrtm(original: "Any", A: "Any", disp: bool, **kwargs: "Any") -> "Any":
    root = original(A, **kwargs)
    return root if disp else (root, np.linalg.norm(root @ root - A) ** 2 / np.linalg.norm(A))


def logm(original: "Any", A: "Any", disp: bool) -> "Any":
    log = original(A)
    return log if disp else (log, np.linalg.norm(linalg.expm(log) - A, 1) / np.linalg.norm(A, 1))


def signm(original: "Any", A: "Any", disp: bool) -> "Any":
    sign = original(A)
    return sign if disp else (sign, np.linalg.norm(sign @ sign @ sign - sign, 1))
