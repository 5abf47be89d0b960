"""The arrays and counters of a loop."""

from typing import Any

import paddle
from paddle.base import framework

from .._operators import Tensor, append, op


def increment(x: Tensor, value: float = 1.0, in_place: bool = True) -> Tensor:
    return op("increment", {"X": x}, {"step": float(value)}, out=x if in_place else None)


def create_array(dtype: Any, initialized_list: Any = None) -> Any:
    return paddle.tensor.create_array(dtype, initialized_list)


def array_write(x: Tensor, i: Tensor, array: Any = None) -> Any:
    if framework.in_dygraph_mode():
        return paddle.tensor.array_write(x, i, array)
    array = create_array(x.dtype) if array is None else array
    append("write_to_array", {"X": x, "I": i}, {"Out": array})
    return array


def array_read(array: Any, i: Tensor) -> Tensor:
    return array[int(i)] if framework.in_dygraph_mode() else op("read_from_array", {"X": array, "I": i})


def array_length(array: Any) -> Any:
    return len(array) if framework.in_dygraph_mode() else op("lod_array_length", {"X": array}, dtype="int64")
