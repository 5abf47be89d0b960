"""Paddle 3 has moved some of its own functions to C++, where they refuse the `Variable` of an old program.

Its `cond` and `Switch` call them, and so does code for Paddle 2 that mixes `paddle.*` with fluid.
"""

import functools
from typing import Any, Callable, Dict, Optional

import paddle
from paddle.base.framework import Variable

from shims.patches.paddle.fluid_api import current_edits

from . import layers
from ._operators import Tensor, at_least_1d, layer, op


def _sum(
    x: Tensor, axis: Any = None, dtype: Any = None, keepdim: bool = False, name: Optional[str] = None
) -> Tensor:
    if dtype is None and x.dtype in (paddle.bool, paddle.int32):
        dtype = "int64"
    return layers.reduce_sum(x if dtype is None else layers.cast(x, dtype), axis, keepdim, name)


def _argmax(
    kind: str, x: Tensor, axis: Optional[int] = None, keepdim: bool = False, name: Optional[str] = None
) -> Tensor:
    attrs = {"axis": axis or 0, "flatten": axis is None, "keepdims": keepdim}
    return at_least_1d(op(kind, {"X": x}, attrs, name, "int64"))


_UNARY = (
    "abs acos asin ceil cos cosh exp expm1 floor log log10 log1p log2 round rsqrt sign sin sinh sqrt tanh"
)
_FUNCTIONS: Dict[str, Callable[..., Tensor]] = {
    **{kind: layer(kind, "x>X name=None") for kind in _UNARY.split()},
    **{
        name: getattr(layers, name)
        for name in "logical_and logical_or logical_not logical_xor bmm tril triu".split()
    },
    "greater_than": layer("greater_than", "x>X y>Y name=None", dtype="bool"),
    "maximum": layer("elementwise_max", "x>X y>Y name=None"),
    "minimum": layer("elementwise_min", "x>X y>Y name=None"),
    "multiply": layer("elementwise_mul", "x>X y>Y name=None"),
    "matmul": layer("matmul_v2", "x>X y>Y transpose_x>trans_x=False transpose_y>trans_y=False name=None"),
    "sum": _sum,
    "argmax": functools.partial(_argmax, "arg_max"),
    "argmin": functools.partial(_argmax, "arg_min"),
}
_ACTIVATIONS = {"sigmoid": layers.sigmoid, "gelu": layer("gelu", "x>X approximate=False name=None")}


def _dispatch(for_variables: Callable[..., Tensor], original: Any, *args: Any, **kwargs: Any) -> Tensor:
    is_old = isinstance(args[0] if args else kwargs.get("x"), Variable)
    return (for_variables if is_old else original)(*args, **kwargs)


def _install() -> None:
    for module, functions in ((paddle, _FUNCTIONS), (paddle.nn.functional, _ACTIVATIONS)):
        for name, function in functions.items():
            if current_edits().release >= (3, 0):
                current_edits().wrap(module, name, functools.partial(_dispatch, function))


_install()
