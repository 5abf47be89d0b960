"""Comparisons, arrays, branches and loops. Today's Paddle still has most of the last two."""

from typing import Any

import paddle
from paddle.base import framework
from paddle.static.nn import control_flow as today

from .._operators import Tensor, append, at_least_1d, layer, op
from ._unrolled import StaticRNN  # noqa: F401
from .tensor import assign

__all__ = """
    While Switch StaticRNN Print Assert cond case switch_case while_loop increment create_array array_write array_read
    array_length is_empty py_func less_than less_equal greater_than greater_equal equal not_equal
""".split()

While, Switch, Assert, Print = today.While, today.Switch, today.Assert, today.Print
cond, case, switch_case, while_loop = today.cond, today.case, today.switch_case, today.while_loop
ConditionalBlock, py_func = today.ConditionalBlock, paddle.static.py_func

less_than = layer("less_than", "x>X y>Y force_cpu=None cond>out=None name=None", dtype="bool")
less_equal = layer("less_equal", "x>X y>Y cond>out=None name=None", dtype="bool")
greater_than = layer("greater_than", "x>X y>Y cond>out=None name=None", dtype="bool")
greater_equal = layer("greater_equal", "x>X y>Y cond>out=None name=None", dtype="bool")
equal = layer("equal", "x>X y>Y cond>out=None name=None", dtype="bool")
not_equal = layer("not_equal", "x>X y>Y cond>out=None name=None", dtype="bool")


def is_empty(x: Tensor, cond: Tensor = None) -> Tensor:
    return assign(at_least_1d(op("is_empty", {"X": x}, dtype="bool")), cond)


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
