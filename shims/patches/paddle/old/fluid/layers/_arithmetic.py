"""Arithmetic, logic and reductions. A result that is a scalar today has the shape [1]."""

from typing import Any, Callable, Optional

from .._operators import (
    INTEGERS,
    Slots,
    Tensor,
    activated,
    as_list,
    at_least_1d,
    is_paddle_1,
    is_tensor,
    layer,
    op,
)

_BINARY = "x>X y>Y axis=-1 act=None name=None"
elementwise_add = layer("elementwise_add", _BINARY)
elementwise_sub = layer("elementwise_sub", _BINARY)
elementwise_mul = layer("elementwise_mul", _BINARY)
elementwise_div = layer("elementwise_div", _BINARY)
elementwise_max = layer("elementwise_max", _BINARY)
elementwise_min = layer("elementwise_min", _BINARY)
elementwise_pow = layer("elementwise_pow", _BINARY)
elementwise_equal = layer("equal", "x>X y>Y name=None", dtype="bool")
logical_and = layer("logical_and", "x>X y>Y out=None name=None")
logical_or = layer("logical_or", "x>X y>Y out=None name=None")
logical_xor = layer("logical_xor", "x>X y>Y out=None name=None")
logical_not = layer("logical_not", "x>X out=None name=None")
sign = layer("sign", "x>X")
mean = layer("mean", "x>X name=None")
mul = layer("mul", "x>X y>Y x_num_col_dims=1 y_num_col_dims=1 name=None")
matmul = layer(
    "matmul", "x>X y>Y transpose_x>transpose_X=False transpose_y>transpose_Y=False alpha=1.0 name=None"
)
bmm = layer("bmm", "x>X y>Y name=None")
addmm = layer("addmm", "input>Input x>X y>Y alpha>Alpha=1.0 beta>Beta=1.0 name=None")
dist = layer("dist", "x>X y>Y p=2.0")
clip = layer("clip", "x>X min max name=None")
clip_by_norm = layer("clip_by_norm", "x>X max_norm name=None")
merge_selected_rows = layer("merge_selected_rows", "x>X name=None")
get_tensor_from_selected_rows = layer("get_tensor_from_selected_rows", "x>X name=None")


def elementwise_floordiv(
    x: Tensor, y: Tensor, axis: int = -1, act: Optional[str] = None, name: Optional[str] = None
) -> Tensor:
    """Of integers, and despite its name it rounded toward zero."""
    kind = "elementwise_div" if x.dtype in INTEGERS else "elementwise_floordiv"
    return activated(op(kind, {"X": x, "Y": y}, {"axis": axis}, name), act, name)


def elementwise_mod(
    x: Tensor, y: Tensor, axis: int = -1, act: Optional[str] = None, name: Optional[str] = None
) -> Tensor:
    if x.dtype in INTEGERS and is_paddle_1():  # the remainder had the sign of x
        return elementwise_sub(x, elementwise_mul(elementwise_div(x, y, axis), y, axis), axis, act, name)
    return activated(op("elementwise_mod", {"X": x, "Y": y}, {"axis": axis}, name), act, name)


def _reduction(kind: str) -> Callable[..., Tensor]:
    def reduce(input: Tensor, dim: Any = None, keep_dim: bool = False, name: Optional[str] = None) -> Tensor:
        axes = [] if dim is None else as_list(dim)
        attrs = {"dim": axes or list(range(len(input.shape))), "keep_dim": keep_dim, "reduce_all": not axes}
        if kind == "reduce_sum":  # or else int32 is summed as int64
            attrs.update(in_dtype=input.dtype, out_dtype=input.dtype)
        return at_least_1d(op(kind, {"X": input}, attrs, name), name)

    reduce.__name__ = reduce.__qualname__ = kind
    return reduce


reduce_sum, reduce_mean, reduce_prod = map(_reduction, ("reduce_sum", "reduce_mean", "reduce_prod"))
reduce_max, reduce_min = map(_reduction, ("reduce_max", "reduce_min"))
reduce_all, reduce_any = map(_reduction, ("reduce_all", "reduce_any"))


def scale(
    x: Tensor,
    scale: Any = 1.0,
    bias: float = 0.0,
    bias_after_scale: bool = True,
    act: Optional[str] = None,
    name: Optional[str] = None,
) -> Tensor:
    inputs = {"X": x, "ScaleTensor": scale if is_tensor(scale) else None}
    attrs: Slots = {"scale": None if is_tensor(scale) else float(scale), "bias": float(bias)}
    return activated(op("scale", inputs, {**attrs, "bias_after_scale": bias_after_scale}, name), act, name)


def sum(x: Any) -> Tensor:
    return op("sum", {"X": as_list(x)})


def clamp(
    input: Tensor, min: Any = None, max: Any = None, output: Tensor = None, name: Optional[str] = None
) -> Tensor:
    # 1.8 took the smallest positive number for a missing `min`.
    inputs, attrs = {"X": input}, {"min": 0.0, "max": 3.4e38}
    for key, bound in (("min", min), ("max", max)):
        if is_tensor(bound):
            inputs[key.title()] = bound
        elif bound is not None:
            attrs[key] = float(bound)
    return op("clip", inputs, attrs, name, out=output)


def logsumexp(
    x: Tensor, dim: Any = None, keepdim: bool = False, out: Tensor = None, name: Optional[str] = None
) -> Tensor:
    return op("log", {"X": reduce_sum(op("exp", {"X": x}), dim, keepdim)}, name=name, out=out)


def l2_normalize(
    x: Tensor, axis: Optional[int], epsilon: float = 1e-12, name: Optional[str] = None
) -> Tensor:
    axis = 0 if len(x.shape) == 1 else 1 if axis is None else axis
    return op("norm", {"X": x}, {"axis": axis, "epsilon": epsilon}, name)


def cos_sim(X: Tensor, Y: Tensor) -> Tensor:
    x, y = (op("flatten2", {"X": one}, {"axis": 1}) for one in (X, Y))
    xy, xx, yy = (reduce_sum(elementwise_mul(a, b), 1, True) for a, b in ((x, y), (x, x), (y, y)))
    return elementwise_div(xy, elementwise_mul(op("sqrt", {"X": xx}), op("sqrt", {"X": yy})))


def dot(x: Tensor, y: Tensor, name: Optional[str] = None) -> Tensor:
    return reduce_sum(elementwise_mul(x, y), -1, True, name)
