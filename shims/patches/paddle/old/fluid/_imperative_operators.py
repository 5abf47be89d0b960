"""Operators in imperative mode. Run by their old names, some fail or crash, and none has a second derivative."""

import functools
import math
from typing import Any, Callable, Dict

import paddle
from paddle import _C_ops

Slots = Dict[str, Any]


def _batch_norm(inputs: Slots, attrs: Slots) -> Any:
    tensors = (inputs.get(slot) for slot in ("X", "Mean", "Variance", "Scale", "Bias"))
    options = attrs["is_test"], attrs.get("momentum", 0.9), attrs["epsilon"], attrs["data_layout"]
    return _C_ops.batch_norm(
        *tensors, *options, attrs["use_global_stats"], attrs.get("trainable_statistics", False)
    )[0]


def _group_norm(inputs: Slots, attrs: Slots) -> Any:
    tensors = (inputs.get(slot) for slot in ("X", "Scale", "Bias"))
    return _C_ops.group_norm(*tensors, attrs["epsilon"], attrs["groups"], attrs["data_layout"])


def _pad(inputs: Slots, attrs: Slots) -> Any:
    sides = inputs["Paddings"].tolist() if "Paddings" in inputs else attrs["paddings"]
    return _C_ops.pad3d(inputs["X"], sides, attrs["mode"], attrs["value"], attrs["data_format"])


def _crop(inputs: Slots, attrs: Slots) -> Any:
    offsets = inputs["Offsets"].tolist() if "Offsets" in inputs else attrs.get("offsets")
    return paddle.crop(
        inputs["X"], list(inputs["Y"].shape if "Y" in inputs else attrs["shape"]), offsets or None
    )


def _trilinear(inputs: Slots, attrs: Slots) -> Any:
    names = "data_layout", "out_d", "out_h", "out_w", "scale", "interp_method", "align_corners", "align_mode"
    return _C_ops.trilinear_interp(inputs["X"], None, None, None, *(attrs.get(name, []) for name in names))


def _convolution(inputs: Slots, attrs: Slots) -> Any:
    window = attrs["strides"], attrs["paddings"], attrs["padding_algorithm"], attrs["dilations"]
    return _C_ops.conv2d(
        inputs["Input"], inputs["Filter"], *window, attrs.get("groups", 1), attrs["data_format"]
    )


def _elementwise(function: Callable[[Any, Any], Any], inputs: Slots, attrs: Slots) -> Any:
    """`axis` is where the smaller tensor's dimensions start in the larger."""
    pair, axis = [inputs["X"], inputs["Y"]], attrs.get("axis", -1)
    rank = max(one.ndim for one in pair)
    if axis >= 0:
        pair = [
            one if one.ndim + axis >= rank else one.reshape([*one.shape, *[1] * (rank - one.ndim - axis)])
            for one in pair
        ]
    return function(*pair)


def _divide(x: Any, y: Any) -> Any:
    """Integers gave integers, rounded toward zero."""
    return _C_ops.divide(x, y) if x.is_floating_point() else paddle._legacy_C_ops.elementwise_div(x, y)


def _product(inputs: Slots, attrs: Slots) -> Any:
    x, y = inputs["X"], inputs["Y"]
    rows, columns = x.shape[: attrs.get("x_num_col_dims", 1)], y.shape[attrs.get("y_num_col_dims", 1) :]
    return paddle.matmul(x.reshape([math.prod(rows), -1]), y.reshape([-1, math.prod(columns)])).reshape(
        [*rows, *columns]
    )


def _mean(inputs: Slots, attrs: Slots) -> Any:
    return _C_ops.mean(
        inputs["X"], [] if attrs.get("reduce_all") else attrs["dim"], attrs.get("keep_dim", False)
    )


def _scale(inputs: Slots, attrs: Slots) -> Any:
    factor = inputs.get("ScaleTensor", attrs.get("scale", 1.0))
    return _C_ops.scale(inputs["X"], factor, attrs.get("bias", 0.0), attrs.get("bias_after_scale", True))


def _unary(function: Callable[..., Any], inputs: Slots, attrs: Slots) -> Any:
    return function(inputs["X"], **attrs)


_UNARY = {
    **{name: getattr(paddle, name) for name in ("round", "sign", "square", "sqrt")},
    **{name: getattr(paddle.nn.functional, name) for name in ("elu", "relu", "softplus")},
}
_ELEMENTWISE = {"add": _C_ops.add, "sub": _C_ops.subtract, "mul": _C_ops.multiply, "div": _divide}
#: Each gives the operator's main result. Those that had a second derivative in 1.8 are among them.
BY_NEW_NAME: Dict[str, Callable[[Slots, Slots], Any]] = {
    "batch_norm": _batch_norm,
    "crop": _crop,
    "group_norm": _group_norm,
    "leaky_relu": lambda inputs, attrs: _C_ops.leaky_relu(inputs["X"], attrs.get("alpha", 0.02)),
    "conv2d": _convolution,
    "instance_norm": lambda inputs, attrs: _C_ops.instance_norm(
        inputs["X"], inputs.get("Scale"), inputs.get("Bias"), attrs["epsilon"]
    ),
    "mul": _product,
    "pad3d": _pad,
    "reduce_mean": _mean,
    "reshape2": lambda inputs, attrs: paddle.reshape(inputs["X"], attrs["shape"]),
    "scale": _scale,
    **{name: functools.partial(_unary, function) for name, function in _UNARY.items()},
    **{"elementwise_" + name: functools.partial(_elementwise, one) for name, one in _ELEMENTWISE.items()},
    "trilinear_interp_v2": _trilinear,
}


def _suits_todays_functions(value: Any) -> bool:
    return isinstance(value, paddle.Tensor) and not value.is_selected_rows()


def run(kind: str, inputs: Slots, outputs: Slots, attrs: Slots) -> None:
    if kind in BY_NEW_NAME and all(map(_suits_todays_functions, inputs.values())):
        main = next(outputs[slot] for slot in ("Out", "Output", "Y") if slot in outputs)
        main.reconstruct_from_(BY_NEW_NAME[kind](inputs, attrs), False)
    else:
        paddle.base.framework._dygraph_tracer().eager_legacy_trace_op(kind, inputs, outputs, attrs)
    for results in outputs.values():
        for result in results if isinstance(results, list) else [results]:
            keeping_gradient(result)


def keeping_gradient(result: Any) -> Any:
    """In fluid every result had a `gradient()`. It is freed with the tensor."""
    if not result.stop_gradient and not result.is_leaf:
        result.retain_grads()
    return result
