import functools
from typing import Any, Optional

import numpy as np
import paddle
from paddle.base.layer_helper import LayerHelper

from .._operators import Tensor, detached, is_paddle_1, layer, op, op_outputs, stopped
from ._arithmetic import clip, elementwise_mul, elementwise_sub, reduce_mean, reduce_sum
from ._indexing import one_hot
from ._shapes import flatten
from .tensor import assign

huber_loss = layer("huber_loss", "input>X label>Y delta")
log_loss = layer("log_loss", "input>Predicted label>Labels epsilon=1e-4 name=None", slot="Loss")
kldiv_loss = layer("kldiv_loss", "x>X target>Target reduction='mean' name=None", slot="Loss")
sigmoid_cross_entropy_with_logits = layer(
    "sigmoid_cross_entropy_with_logits", "x>X label>Label ignore_index=-100 name=None normalize=False"
)


def cross_entropy(input: Tensor, label: Tensor, soft_label: bool = False, ignore_index: int = -100) -> Tensor:
    if soft_label:
        return op("cross_entropy", {"X": input, "Label": label}, {"soft_label": True}, slot="Y")
    return op("cross_entropy2", {"X": input, "Label": label}, {"ignore_index": ignore_index}, slot="Y")


def softmax_with_cross_entropy(
    logits: Tensor,
    label: Tensor,
    soft_label: bool = False,
    ignore_index: int = -100,
    numeric_stable_mode: bool = True,
    return_softmax: bool = False,
    axis: int = -1,
) -> Any:
    attrs = {
        "soft_label": soft_label,
        "ignore_index": ignore_index,
        "numeric_stable_mode": numeric_stable_mode,
        "axis": axis,
    }
    softmax, loss = op_outputs(
        "softmax_with_cross_entropy",
        {"Logits": logits, "Label": label},
        attrs,
        {"Softmax": None, "Loss": None},
    )
    if ignore_index != -100 and not soft_label and is_paddle_1() and not logits.stop_gradient:
        # An ignored label had a loss of 0, but its gradient all the same.
        slope = detached(softmax)
        if 0 <= ignore_index < logits.shape[axis]:
            classes = assign(np.arange(logits.shape[axis]) == ignore_index).astype(loss.dtype)
            slope = elementwise_sub(slope, stopped(classes), axis % len(logits.shape))
        term = reduce_sum(elementwise_mul(logits - detached(logits), slope), axis, keep_dim=True)
        loss = loss + term * (label == ignore_index).astype(loss.dtype)
    return (loss, softmax) if return_softmax else loss


def square_error_cost(input: Tensor, label: Tensor) -> Tensor:
    name = LayerHelper("square_error_cost").name
    return op("square", {"X": elementwise_sub(input, label, name=name)}, name=name)


def mse_loss(input: Tensor, label: Tensor) -> Tensor:
    return reduce_mean(square_error_cost(input, label))


def smooth_l1(
    x: Tensor,
    y: Tensor,
    inside_weight: Tensor = None,
    outside_weight: Tensor = None,
    sigma: Optional[float] = None,
) -> Tensor:
    sharpness = 1.0 if sigma is None else float(sigma) ** 2
    difference = elementwise_sub(x, y)
    if inside_weight is not None:
        difference = elementwise_mul(difference, detached(inside_weight))
    distance = op("abs", {"X": difference})
    near = clip(distance, 0.0, 1 / sharpness)
    errors = elementwise_mul(near, distance - near * 0.5) * sharpness
    if outside_weight is not None:
        errors = elementwise_mul(errors, detached(outside_weight))
    return reduce_sum(flatten(errors), 1, keep_dim=True)


def rank_loss(label: Tensor, left: Tensor, right: Tensor, name: Optional[str] = None) -> Tensor:
    return sigmoid_cross_entropy_with_logits(left - right, label, name=name)


def margin_rank_loss(
    label: Tensor, left: Tensor, right: Tensor, margin: float = 0.1, name: Optional[str] = None
) -> Tensor:
    return op("relu", {"X": margin - elementwise_mul(detached(label), left - right)}, name=name)


def dice_loss(input: Tensor, label: Tensor, epsilon: float = 1e-5, name: Optional[str] = None) -> Tensor:
    target, axes = one_hot(label, input.shape[-1]), list(range(1, len(input.shape)))
    shared, total = reduce_sum(input * target, axes), reduce_sum(input + target, axes)
    return reduce_mean(1 - shared * 2 / (total + epsilon), name=name)


def label_smooth(
    label: Tensor,
    prior_dist: Tensor = None,
    epsilon: float = 0.1,
    dtype: Any = "float32",
    name: Optional[str] = None,
) -> Tensor:
    if not 0 <= epsilon <= 1:
        raise ValueError("The value of epsilon must be between 0 and 1.")
    return op(
        "label_smooth", {"X": stopped(label), "PriorDist": prior_dist}, {"epsilon": float(epsilon)}, name
    )


def warpctc(
    input: Tensor,
    label: Tensor,
    blank: int = 0,
    norm_by_times: bool = False,
    input_length: Tensor = None,
    label_length: Tensor = None,
) -> Tensor:
    inputs = {"Logits": input, "Label": label}
    if input_length is not None and label_length is not None:
        inputs.update(LogitsLength=input_length, LabelLength=label_length)
    return op("warpctc", inputs, {"blank": blank, "norm_by_times": norm_by_times}, slot="Loss")


def hsigmoid(
    input: Tensor,
    label: Tensor,
    num_classes: int,
    param_attr: Any = None,
    bias_attr: Any = None,
    name: Optional[str] = None,
    path_table: Tensor = None,
    path_code: Tensor = None,
    is_custom: bool = False,
    is_sparse: bool = False,
) -> Tensor:
    helper, nodes = (
        LayerHelper("hierarchical_sigmoid", name=name),
        num_classes if is_custom else num_classes - 1,
    )
    weight = helper.create_parameter(param_attr, [nodes, input.shape[1]], input.dtype)
    bias = helper.create_parameter(bias_attr, [nodes, 1], input.dtype, is_bias=True)
    inputs = {
        "X": input,
        "W": weight,
        "Bias": bias,
        "Label": label,
        "PathTable": path_table,
        "PathCode": path_code,
    }
    attrs = {"num_classes": num_classes, "is_sparse": is_sparse and is_custom}
    return op("hierarchical_sigmoid", inputs, attrs, helper.name)


def bpr_loss(input: Tensor, label: Tensor, name: Optional[str] = None) -> Tensor:
    target = one_hot(label, input.shape[-1])
    margins = elementwise_sub(input, reduce_sum(input * target, -1, keep_dim=True))
    return reduce_sum(op("softplus", {"X": margins}) * (1 - target), -1, True, name) / (input.shape[-1] - 1)


@functools.wraps(paddle.static.nn.nce, assigned=("__name__",))
def nce(*args: Any, **kwargs: Any) -> Tensor:
    """Today's is still fluid's."""
    return paddle.static.nn.nce(*args, **kwargs)
