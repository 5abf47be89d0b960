"""Layers that make, join or convert tensors."""

from typing import Any, Optional, Sequence, Tuple

import numpy as np
import paddle
from paddle.base.layer_helper import LayerHelper
from paddle.base.param_attr import ParamAttr

from .._operators import (
    Slots,
    Tensor,
    as_list,
    at_least_1d,
    constant,
    is_paddle_1,
    is_tensor,
    layer,
    number_text,
    op,
    op_outputs,
    put_sizes,
    stopped,
    var_type,
)
from ..initializer import Constant

kron = layer("kron", "x>X y>Y out=None name=None")
trace = layer("trace", "input>Input offset=0 dim1>axis1=0 dim2>axis2=1 out=None name=None")
diag = layer("diag_v2", "diagonal>X")


def _is_array(x: Tensor) -> bool:
    return x.type.name.endswith("TENSOR_ARRAY")


def create_tensor(dtype: Any, name: Optional[str] = None, persistable: bool = False) -> Tensor:
    helper = LayerHelper("create_tensor", name=name)
    return helper.create_variable(name=helper.name, dtype=dtype, persistable=persistable)


def create_parameter(
    shape: Sequence[int],
    dtype: Any,
    name: Optional[str] = None,
    attr: Any = None,
    is_bias: bool = False,
    default_initializer: Any = None,
) -> Tensor:
    attr = ParamAttr(name=name) if attr is None else attr
    return LayerHelper("create_parameter", name=name).create_parameter(
        attr, list(shape), dtype, is_bias, default_initializer
    )


def create_global_var(
    shape: Sequence[int],
    value: float,
    dtype: Any,
    persistable: bool = False,
    force_cpu: bool = False,
    name: Optional[str] = None,
) -> Tensor:
    helper = LayerHelper("global_var", name=name)
    variable = helper.create_global_variable(
        persistable, dtype=dtype, shape=shape, name=name, stop_gradient=True
    )
    helper.set_variable_initializer(variable, Constant(float(value), force_cpu))
    return variable


def cast(x: Tensor, dtype: Any) -> Tensor:
    return op("cast", {"X": x}, {"in_dtype": x.dtype, "out_dtype": var_type(dtype)}, dtype=dtype)


def tensor_array_to_tensor(
    input: Any, axis: int = 1, name: Optional[str] = None, use_stack: bool = False
) -> Tuple[Tensor, ...]:
    if isinstance(input, list):  # an array of imperative mode
        joined = op("stack", {"X": input}, {"axis": axis}, slot="Y") if use_stack else concat(input, axis)
        return joined, assign(np.array([one.shape[axis] for one in input], "int32"))
    attrs = {"axis": axis, "use_stack": use_stack}
    return tuple(
        op_outputs("tensor_array_to_tensor", {"X": input}, attrs, {"Out": None, "OutIndex": "int32"}, name)
    )


def concat(input: Any, axis: Any = 0, name: Optional[str] = None) -> Tensor:
    parts = as_list(input)
    if _is_array(parts[0]):
        return tensor_array_to_tensor(parts[0], axis, name)[0]
    if is_tensor(axis):
        return op("concat", {"X": parts, "AxisTensor": axis}, name=name)
    return op("concat", {"X": parts}, {"axis": axis}, name)


def sums(input: Any, out: Tensor = None) -> Tensor:
    return op("sum", {"X": as_list(input)}, out=out)


def assign(input: Any, output: Tensor = None) -> Tensor:
    if not is_tensor(input):
        input = paddle.assign(np.atleast_1d(input))
        if output is None:
            return input
    return op("assign", {"X": input}, out=output)


def fill_constant(
    shape: Any,
    dtype: Any,
    value: Any,
    force_cpu: bool = False,
    out: Tensor = None,
    name: Optional[str] = None,
) -> Tensor:
    dtype = dtype if out is None else out.dtype
    inputs: Slots = {}
    attrs: Slots = {"dtype": var_type(dtype), "force_cpu": force_cpu}
    if is_tensor(value):
        inputs["ValueTensor"] = cast(value, dtype)
    else:
        attrs.update(value=float(value), str_value=number_text(value, dtype))
    put_sizes(
        shape if is_tensor(shape) or len(shape) else [1],
        inputs,
        attrs,
        "shape",
        "ShapeTensor",
        "ShapeTensorList",
    )
    return stopped(op("fill_constant", inputs, attrs, name, dtype, out))


def fill_constant_batch_size_like(
    input: Tensor,
    shape: Sequence[int],
    dtype: Any,
    value: float,
    input_dim_idx: int = 0,
    output_dim_idx: int = 0,
    force_cpu: bool = False,
) -> Tensor:
    attrs = {
        "shape": list(shape),
        "dtype": var_type(dtype),
        "value": float(value),
        "str_value": number_text(value, dtype),
    }
    attrs.update(input_dim_idx=input_dim_idx, output_dim_idx=output_dim_idx, force_cpu=force_cpu)
    return stopped(op("fill_constant_batch_size_like", {"Input": input}, attrs, dtype=dtype))


def ones(shape: Any, dtype: Any, force_cpu: bool = False) -> Tensor:
    return fill_constant(shape, dtype, 1, force_cpu)


def zeros(shape: Any, dtype: Any, force_cpu: bool = False, name: Optional[str] = None) -> Tensor:
    return fill_constant(shape, dtype, 0, force_cpu, name=name)


def full(
    shape: Any,
    fill_value: Any,
    out: Tensor = None,
    dtype: Any = None,
    device: Any = None,
    stop_gradient: bool = True,
    name: Optional[str] = None,
) -> Tensor:
    return fill_constant(shape, "float32" if dtype is None else dtype, fill_value, out=out, name=name)


def full_like(
    input: Tensor,
    fill_value: float,
    out: Tensor = None,
    dtype: Any = None,
    device: Any = None,
    stop_gradient: bool = True,
    name: Optional[str] = None,
) -> Tensor:
    dtype = "float32" if dtype is None else dtype
    result = op(
        "fill_any_like",
        {"X": input},
        {"value": float(fill_value), "dtype": var_type(dtype)},
        name,
        dtype,
        out,
    )
    result.stop_gradient = stop_gradient
    return result


def zeros_like(x: Tensor, out: Tensor = None) -> Tensor:
    return full_like(x, 0, out, x.dtype)


def ones_like(x: Tensor, out: Tensor = None) -> Tensor:
    return full_like(x, 1, out, x.dtype)


def _as_tensor(value: Any, dtype: Any) -> Tensor:
    return cast(value, dtype) if is_tensor(value) else constant(value, dtype)


def range(start: Any, end: Any, step: Any, dtype: Any, name: Optional[str] = None) -> Tensor:
    bounds = {"Start": start, "End": end, "Step": step}
    return stopped(op("range", {slot: _as_tensor(value, dtype) for slot, value in bounds.items()}, name=name))


def arange(start: Any, end: Any, step: Any = 1, dtype: Any = None, name: Optional[str] = None) -> Tensor:
    return range(start, end, step, "float32" if dtype is None else dtype, name)


def linspace(start: Any, stop: Any, num: Any, dtype: Any = "float32") -> Tensor:
    inputs = {
        "Start": _as_tensor(start, dtype),
        "Stop": _as_tensor(stop, dtype),
        "Num": _as_tensor(num, "int32"),
    }
    return op("linspace", inputs, {"dtype": var_type(dtype)})


def eye(
    num_rows: int, num_columns: Optional[int] = None, batch_shape: Any = None, dtype: Any = "float32"
) -> Tensor:
    attrs = {
        "num_rows": num_rows,
        "num_columns": num_rows if num_columns is None else num_columns,
        "dtype": var_type(dtype),
    }
    result = op("eye", {}, attrs, dtype=dtype)
    return stopped(
        op("tile", {"X": result}, {"repeat_times": [*batch_shape, 1, 1]}) if batch_shape else result
    )


def _index_of(kind: str, x: Tensor, axis: int) -> Tensor:
    index = op(kind, {"X": x}, {"axis": axis}, dtype="int64")
    return index if is_paddle_1() else at_least_1d(index)


def argmax(x: Tensor, axis: int = 0) -> Tensor:
    return _index_of("arg_max", x, axis)


def argmin(x: Tensor, axis: int = 0) -> Tensor:
    return _index_of("arg_min", x, axis)


def argsort(
    input: Tensor, axis: int = -1, descending: bool = False, name: Optional[str] = None
) -> Tuple[Tensor, Tensor]:
    attrs = {"axis": axis, "descending": descending}
    values, indices = op_outputs("argsort", {"X": input}, attrs, {"Out": None, "Indices": "int64"}, name)
    return stopped(values), indices


def reverse(x: Tensor, axis: Any) -> Tensor:
    return op("flip", {"X": x}, {"axis": as_list(axis)})


def tril(input: Tensor, diagonal: int = 0, name: Optional[str] = None) -> Tensor:
    return op("tril_triu", {"X": input}, {"diagonal": diagonal, "lower": True}, name)


def triu(input: Tensor, diagonal: int = 0, name: Optional[str] = None) -> Tensor:
    return op("tril_triu", {"X": input}, {"diagonal": diagonal, "lower": False}, name)


def _of_all(test: str, reduction: str, x: Tensor) -> Tensor:
    return at_least_1d(op(reduction, {"X": op(test, {"X": x}, dtype="bool")}, {"reduce_all": True}))


def has_inf(x: Tensor) -> Tensor:
    return _of_all("isinf_v2", "reduce_any", x)


def has_nan(x: Tensor) -> Tensor:
    return _of_all("isnan_v2", "reduce_any", x)


def isfinite(x: Tensor) -> Tensor:
    return _of_all("isfinite_v2", "reduce_all", x)
