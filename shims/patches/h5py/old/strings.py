"""In h5py 2, text of variable length was read as `str` if it was UTF-8, and as `bytes` if it was ASCII."""

from typing import Any, Callable

import h5py
import numpy


def _converted(data: Any, convert: Callable[[Any], Any], kind: type) -> Any:
    if isinstance(data, kind):
        return convert(data)
    if isinstance(data, numpy.ndarray) and data.dtype.kind == "O":
        data.flat = [convert(item) if isinstance(item, kind) else item for item in data.flat]
    return data


def holds_text(dtype: Any) -> bool:
    if dtype.names:
        return any(holds_text(dtype[name]) for name in dtype.names)
    return h5py.check_vlen_dtype(dtype) is str


def decoded(data: Any, dtype: Any) -> Any:
    """What was read from a dataset. Today it is always bytes."""
    if dtype.names and getattr(data, "dtype", dtype).names and hasattr(data, "dtype"):
        for name in data.dtype.names:
            if dtype[name].hasobject:
                data[name] = decoded(data[name], dtype[name])
    if h5py.check_vlen_dtype(dtype) is not str:
        return data
    return _converted(data, lambda text: text.decode("utf-8", "surrogateescape"), bytes)


def encoded(data: Any) -> Any:
    """What was read from an ASCII attribute. Today it is always str."""
    return _converted(data, lambda text: text.encode("utf-8", "surrogateescape"), str)
