"""Comparisons, arrays, branches and loops. Today's Paddle still has most of the last two."""

import paddle
from paddle.static.nn import control_flow as today

from .._operators import Tensor, at_least_1d, layer, op
from ._arrays import array_length, array_read, array_write, create_array, increment  # noqa: F401
from ._static_rnn import StaticRNN  # noqa: F401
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
