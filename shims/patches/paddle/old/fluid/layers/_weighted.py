"""Layers with parameters, other than convolutions and norms."""

import math
from typing import Any, List, Optional, Sequence

from paddle.base import framework
from paddle.base.layer_helper import LayerHelper

from .._operators import Tensor, activated, as_list, op
from ..initializer import Constant
from ..input import _look_up

__all__ = ["autoincreased_step_counter", "bilinear_tensor_product", "embedding", "fc", "row_conv"]


def biased(helper: Any, x: Tensor, bias_attr: Any, shape: List[int], axis: int) -> Tensor:
    bias = helper.create_parameter(bias_attr, shape, x.dtype, is_bias=True)
    return x if bias is None else op("elementwise_add", {"X": x, "Y": bias}, {"axis": axis}, helper.name)


def fc(
    input: Any,
    size: int,
    num_flatten_dims: int = 1,
    param_attr: Any = None,
    bias_attr: Any = None,
    act: Optional[str] = None,
    name: Optional[str] = None,
) -> Tensor:
    helper = LayerHelper("fc", name=name, param_attr=param_attr)
    inputs, products = as_list(input), []
    axis = len(inputs[0].shape) - 1 if num_flatten_dims == -1 else num_flatten_dims
    for x, attr in zip(inputs, helper.multiple_param_attr(len(inputs))):
        weight = helper.create_parameter(attr, [math.prod(x.shape[axis:]), size], x.dtype)
        products.append(op("mul", {"X": x, "Y": weight}, {"x_num_col_dims": axis}, helper.name))
    total = products[0] if len(products) == 1 else op("sum", {"X": products}, name=helper.name)
    return activated(biased(helper, total, bias_attr, [size], axis), act, helper.name)


def embedding(
    input: Tensor,
    size: Sequence[int],
    is_sparse: bool = False,
    is_distributed: bool = False,
    padding_idx: Optional[int] = None,
    param_attr: Any = None,
    dtype: Any = "float32",
) -> Tensor:
    return _look_up("lookup_table", input, size, is_sparse, is_distributed, padding_idx, param_attr, dtype)


def bilinear_tensor_product(
    x: Tensor,
    y: Tensor,
    size: int,
    act: Optional[str] = None,
    name: Optional[str] = None,
    param_attr: Any = None,
    bias_attr: Any = None,
) -> Tensor:
    helper = LayerHelper("bilinear_tensor_product", name=name)
    weight = helper.create_parameter(param_attr, [size, x.shape[1], y.shape[1]], x.dtype)
    bias = helper.create_parameter(bias_attr, [1, size], x.dtype, is_bias=True)
    inputs = {"X": x, "Y": y, "Weight": weight, "Bias": bias}
    return activated(op("bilinear_tensor_product", inputs, name=helper.name), act, helper.name)


def row_conv(
    input: Tensor, future_context_size: int, param_attr: Any = None, act: Optional[str] = None
) -> Tensor:
    helper = LayerHelper("row_conv")
    weight = helper.create_parameter(param_attr, [future_context_size + 1, input.shape[-1]], input.dtype)
    return activated(op("row_conv", {"X": input, "Filter": weight}, name=helper.name), act, helper.name)


def autoincreased_step_counter(counter_name: Optional[str] = None, begin: int = 1, step: int = 1) -> Tensor:
    helper = LayerHelper("global_step_counter")
    counter, is_new = helper.create_or_get_global_variable(
        counter_name or "@STEP_COUNTER@", dtype="int64", shape=[1], persistable=True, belong_to_optimizer=True
    )
    if is_new:
        helper.set_variable_initializer(counter, Constant(begin - 1, force_cpu=True))
        framework.default_main_program().global_block()._prepend_op(
            type="increment", inputs={"X": counter}, outputs={"Out": counter}, attrs={"step": float(step)}
        )
        counter.stop_gradient = True
    return counter
