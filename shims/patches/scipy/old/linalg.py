"""Removed functions and arguments of `scipy.linalg`."""

from typing import Any, Dict

import numpy as np
from scipy import linalg

from shims.tables import Call, written_before

# The release that made each cutoff absolute, and the one that removed it.
ABSOLUTE_CUTOFFS = {"pinv": ("1.7", "1.14"), "pinv2": ("1.3", "1.9"), "pinvh": ("1.3", "1.10")}


def tri(N: int, M: Any = None, k: int = 0, dtype: Any = None) -> Any:
    return np.tri(N, M, k, dtype or bool)


def tril(m: Any, k: int = 0) -> Any:
    return np.tril(m, k)


def triu(m: Any, k: int = 0) -> Any:
    return np.triu(m, k)


def kron(a: Any, b: Any) -> Any:
    return np.kron(np.asarray(a), np.asarray(b))


def pinv2(
    a: Any, cond: Any = None, rcond: Any = None, return_rank: bool = False, check_finite: bool = True
) -> Any:
    return invert(linalg.pinv, "pinv2", a, **pinv2_options(a, cond, rcond, return_rank, check_finite))


def pinv2_options(a: Any, cond: Any, rcond: Any, return_rank: bool, check_finite: bool) -> Dict[str, Any]:
    cutoff = pop_cutoff({"cond": cond, "rcond": rcond})
    if cutoff is None and written_before("scipy", "1.3"):
        cutoff = default_cutoff(a)
    return {"cond": cutoff, "return_rank": return_rank, "check_finite": check_finite}


def default_cutoff(a: Any) -> Any:
    """That of `pinv2` and `pinvh` before 1.3."""
    precision = np.finfo(np.result_type(np.asarray(a), np.float32))
    return precision.eps * (1e3 if precision.bits == 32 else 1e6)


def pop_cutoff(options: Dict[str, Any]) -> Any:
    cond, rcond = options.pop("cond", None), options.pop("rcond", None)
    cutoff = cond if rcond is None else rcond
    return None if cutoff == -1 else cutoff


def with_old_cutoff(call: Call, *args: Any, **kwargs: Any) -> Any:
    return invert(call, call.name, *args, **kwargs)


def invert(function: Any, name: str, *args: Any, **kwargs: Any) -> Any:
    """The cutoff was relative at first, and then absolute until it was removed."""
    cutoff = pop_cutoff(kwargs)
    if cutoff is None:
        return function(*args, **kwargs)
    absolute_since, removed = ABSOLUTE_CUTOFFS[name]
    if written_before("scipy", absolute_since):
        return function(*args, rtol=cutoff, **kwargs)
    if written_before("scipy", removed):
        return function(*args, atol=cutoff, rtol=0, **kwargs)
    with_rank = {**kwargs, "return_rank": True}
    inverse, rank = function(*args, rtol=cutoff, **with_rank)
    if np.any(rank != function(*args, atol=cutoff, rtol=0, **with_rank)[1]):
        raise TypeError(
            f"{name}() no longer takes cond or rcond. The cutoff was relative before SciPy {absolute_since} and "
            "absolute from then on, and the two differ for this matrix. Give the code's date with --as-of "
            "(or SHIMS_AS_OF), or write rtol= or atol=."
        )
    return (inverse, rank) if kwargs.get("return_rank") else inverse


def solve(call: Call, *args: Any, sym_pos: bool, **kwargs: Any) -> Any:
    return call(*args, **{**kwargs, "assume_a": "pos"} if sym_pos else kwargs)


def sqrtm(call: Call, A: Any, disp: bool, **kwargs: Any) -> Any:
    root = call(A, **kwargs)
    return root if disp else (root, np.linalg.norm(root @ root - A) ** 2 / np.linalg.norm(A))


def logm(call: Call, A: Any, disp: bool) -> Any:
    log = call(A)
    return log if disp else (log, np.linalg.norm(linalg.expm(log) - A, 1) / np.linalg.norm(A, 1))


def signm(call: Call, A: Any, disp: bool) -> Any:
    sign = call(A)
    return sign if disp else (sign, np.linalg.norm(sign @ sign @ sign - sign, 1))
