"""Factorials and binomial coefficients."""

import sys
from typing import Any

from shims.tables import Call, Meaning, table, written_before


def factorial2(call: Call, n: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if np.any(np.equal(n, -1)):
        call.fired("scipy.special.factorial2(-1) gave 1")
        n = np.where(np.equal(n, -1), 0, n)[()]
    return call(n, *args, **kwargs)


table(
    "scipy-special-integers",
    "scipy",
    [Meaning("scipy.special:factorial2", factorial2)],
    changed="1.11",
    summary="`factorial2(-1)` is 1",
)


def comb(call: Call, N: Any, k: Any, exact: bool = False, repetition: bool = False, **kwargs: Any) -> Any:
    if exact and not kwargs and (N != int(N) or k != int(k)):
        truncated = written_before("scipy", "1.11") or (
            written_before("scipy", "1.14") and not written_before("scipy", "1.12")
        )
        if truncated:
            call.fired("scipy.special.comb truncated its arguments")
            N, k = int(N), int(k)
        else:
            exact = False
            if call.release >= (1, 16) or (1, 12) <= call.release < (1, 14):
                call.fired("scipy.special.comb ignored exact=True for arguments with a fraction")
    return call(N, k, exact=exact, repetition=repetition, **kwargs)


table(
    "scipy-exact-comb",
    "scipy",
    [Meaning("scipy.special:comb", comb, when=lambda args, kwargs: len(args) > 2 or "exact" in kwargs)],
    versions=">=1.11",
    changed="1.16",
    summary="`comb(exact=True)` takes arguments with a fraction",
    change="It truncates them. For code of 1.11, 1.14 or 1.15 it gives the inexact value, as those releases did.",
    symptoms=["Non-integer `N` and `k` with `exact=True` is not supported"],
    apis=["scipy.special.comb(exact=)"],
)


def factorial(call: Call, n: Any, exact: bool = False, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    # Up to 1.10 they went to `math.factorial`, which refuses floats since Python 3.10.
    refused = call.release >= (1, 13) or (call.release < (1, 11) and sys.version_info >= (3, 10))
    if exact and refused and np.asarray(n).dtype.kind == "f" and not np.mod(n, 1).any():
        call.fired("scipy.special.factorial of a float, exactly")
        n = np.asarray(n, int) if np.ndim(n) else int(n)
    return call(n, exact, *args, **kwargs)


table(
    "scipy-exact-factorial",
    "scipy",
    [
        Meaning(
            "scipy.special:factorial", factorial, when=lambda args, kwargs: len(args) > 1 or "exact" in kwargs
        )
    ],
    versions=">=1.7",
    changed="1.15",
    summary="`factorial(exact=True)` takes whole floats",
    apis=["scipy.special.factorial(exact=)"],
)
