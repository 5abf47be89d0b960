from typing import Any

from shims.tables import Call, Retry, table


def from_bytes(call: Call, string: Any, dtype: Any = float, count: int = -1, sep: str = "") -> Any:
    import numpy as np

    call.fired("numpy.fromstring of raw bytes")
    return np.frombuffer(string.encode() if isinstance(string, str) else string, dtype, count).copy()


table(
    "numpy-fromstring",
    "numpy",
    [Retry("numpy:fromstring", ValueError, "The binary mode of fromstring is removed", from_bytes, "2.3")],
    summary="`np.fromstring` reads raw bytes",
    cause="NumPy 2.3 removed the binary mode of `fromstring`.",
    change="Without a separator, `fromstring` returns a writable copy of the bytes again.",
    apis=["numpy.fromstring(!sep)"],
)
