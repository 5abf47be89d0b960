"""Runs Paddle's operators by name, in static and in dynamic mode.

Today's functions will not do: many refuse a static `Variable`, and many have other defaults.
"""

import ast
import functools
import inspect
import sys
from typing import Any, Callable, Dict, FrozenSet, List, NamedTuple, NoReturn, Optional, Sequence

import paddle
from paddle.base import core, framework
from paddle.base.layer_helper import LayerHelper

from shims import UnsupportedError
from shims.tables import written_before

from . import _imperative_operators

Tensor = Any  # a `Variable` in static mode
Slots = Dict[str, Any]
VarType = core.VarDesc.VarType
INTEGERS = (VarType.UINT8, VarType.INT8, VarType.INT16, VarType.INT32, VarType.INT64)
_WITHOUT_GRADIENT = (VarType.BOOL, *INTEGERS)
# Their kernels read these, though their descriptions no longer list them.
_UNLISTED = {"dropout": ["fix_seed", "seed"], "lookup_table_v2": ["is_sparse"]}


class _Operator(NamedTuple):
    inputs: FrozenSet[str]
    required_outputs: List[str]
    attributes: FrozenSet[str]


def refuse(what: str, why: str) -> NoReturn:
    raise UnsupportedError(f"shims cannot restore {what} on Paddle {paddle.__version__}: {why}")


def is_paddle_1() -> bool:
    return written_before("paddle", "2.0")


def has_operator(kind: str) -> bool:
    return kind in framework.OpProtoHolder.instance().op_proto_map


@functools.lru_cache(maxsize=None)
def _operator(kind: str) -> _Operator:
    if not has_operator(kind):
        refuse(f"paddle.fluid.layers.{kind}", "this release no longer has its operator")
    proto = framework.OpProtoHolder.instance().get_op_proto(kind)
    return _Operator(
        frozenset(slot.name for slot in proto.inputs),
        [slot.name for slot in proto.outputs if not slot.dispensable],
        frozenset([attribute.name for attribute in proto.attrs] + _UNLISTED.get(kind, [])),
    )


def is_tensor(value: object) -> bool:
    return isinstance(value, (framework.Variable, core.eager.Tensor))


def var_type(dtype: Any) -> Any:
    return dtype if isinstance(dtype, VarType) else framework.convert_np_dtype_to_dtype_(dtype)


def as_list(value: Any) -> List[Any]:
    return list(value) if isinstance(value, (list, tuple)) else [value]


def append(kind: str, inputs: Slots, outputs: Slots, attrs: Optional[Slots] = None) -> None:
    """Run an operator into variables that exist. An input or attribute that is None is left out."""
    operator = _operator(kind)
    inputs = {slot: value for slot, value in inputs.items() if value is not None}
    attrs = {key: value for key, value in (attrs or {}).items() if value is not None}
    # Paddle would drop these without a word.
    for unknown in (inputs.keys() - operator.inputs) | (attrs.keys() - operator.attributes):
        refuse(f"`{unknown}` of the operator {kind}", "the operator no longer takes it")
    attrs = {key: int(value) if isinstance(value, VarType) else value for key, value in attrs.items()}
    if framework.in_dygraph_mode():
        _imperative_operators.run(kind, inputs, outputs, attrs)
        return
    results = [(one, one.stop_gradient) for slot in outputs.values() for one in as_list(slot)]
    block = framework.default_main_program().current_block()
    block.append_op(type=kind, inputs=inputs, outputs=outputs, attrs=attrs)
    # Paddle now stops the gradient of whatever is once written from constants, such as a loop's state.
    for result, was_stopped in results:
        result.stop_gradient = was_stopped or (_is_dense(result) and result.dtype in _WITHOUT_GRADIENT)


def _is_dense(variable: Tensor) -> bool:
    return variable.type.name in ("LOD_TENSOR", "DENSE_TENSOR")


def op_outputs(
    kind: str,
    inputs: Slots,
    attrs: Optional[Slots],
    wanted: Slots,
    name: Optional[str] = None,
    given: Optional[Slots] = None,
) -> List[Tensor]:
    """Several results. `wanted` maps output slots to a dtype, or to None for that of the first input.

    `given` maps slots to variables that exist. Other outputs that the operator needs are made too.
    """
    helper = LayerHelper(kind, name=name)
    first = next((as_list(value)[0] for value in inputs.values() if value is not None), None)
    usual = "float32" if first is None else first.dtype
    outputs = {slot: value for slot, value in (given or {}).items() if value is not None}
    for slot in (*wanted, *_operator(kind).required_outputs):
        if slot not in outputs:
            dtype = usual if wanted.get(slot) is None else wanted[slot]
            outputs[slot] = helper.create_variable_for_type_inference(var_type(dtype))
    append(kind, inputs, outputs, attrs)
    return [outputs[slot] for slot in wanted]


def op(
    kind: str,
    inputs: Slots,
    attrs: Optional[Slots] = None,
    name: Optional[str] = None,
    dtype: Any = None,
    out: Tensor = None,
    slot: str = "Out",
) -> Tensor:
    """One result: the output `slot`, written to `out` if that is given."""
    return op_outputs(kind, inputs, attrs, {slot: dtype}, name, {slot: out})[0]


def activated(x: Tensor, act: Optional[str], name: Optional[str] = None) -> Tensor:
    return x if act is None else op(act, {"X": x}, name=name)


def reshaped(x: Tensor, shape: Sequence[int], name: Optional[str] = None) -> Tensor:
    return op("reshape2", {"X": x}, {"shape": list(shape)}, name)


def at_least_1d(x: Tensor, name: Optional[str] = None) -> Tensor:
    """What is a scalar today had the shape [1]."""
    return x if len(x.shape) else reshaped(x, [1], name)


def layer(kind: str, parameters: str, slot: str = "Out", dtype: Any = None) -> Callable[..., Tensor]:
    """A layer that is one operator: `layer("elu", "x>X alpha=1.0 name=None")`.

    Each word is `parameter[>the operator's input or attribute][=default]`. `name`, `act` and `out` mean
    what they do everywhere, and a parameter with nothing after `>` has no effect on the result.
    """
    targets, listed = {}, []
    for word in parameters.split():
        word, _, default = word.partition("=")
        parameter, arrow, target = word.partition(">")
        targets[parameter] = target if arrow else parameter
        value = ast.literal_eval(default) if default else inspect.Parameter.empty
        listed.append(inspect.Parameter(parameter, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=value))
    signature = inspect.Signature(listed)

    def run(*args: Any, **kwargs: Any) -> Tensor:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        attrs = {targets[key]: value for key, value in bound.arguments.items() if targets[key]}
        name, act, out = (attrs.pop(key, None) for key in ("name", "act", "out"))
        inputs = {key: attrs.pop(key) for key in list(attrs) if key in _operator(kind).inputs}
        result = op(kind, inputs, attrs, name, dtype, out, slot)
        return activated(result if out is not None else at_least_1d(result, name), act, name)

    run.__name__ = run.__qualname__ = kind
    run.__module__ = sys._getframe(1).f_globals["__name__"]
    vars(run)["__signature__"] = signature
    return run


def constant(value: float, dtype: Any = "float32") -> Tensor:
    attrs = {
        "shape": [1],
        "dtype": var_type(dtype),
        "value": float(value),
        "str_value": number_text(value, dtype),
    }
    return op("fill_constant", {}, attrs, dtype=dtype)


def number_text(value: float, dtype: Any) -> str:
    """An operator's `value` is a float32, which would round a large integer."""
    return str(int(value) if var_type(dtype) in (VarType.INT32, VarType.INT64) else float(value))


def put_sizes(sizes: Any, inputs: Slots, attrs: Slots, attribute: str, whole: str, each: str) -> None:
    """Sizes may be numbers, one tensor or a mix, and an operator has an attribute or input for each form."""
    if framework.in_dygraph_mode():
        attrs[attribute] = [int(size) for size in (sizes.numpy().ravel() if is_tensor(sizes) else sizes)]
    elif is_tensor(sizes):
        sizes.stop_gradient, inputs[whole] = True, sizes
    else:
        attrs[attribute] = [-1 if is_tensor(size) else int(size) for size in sizes]
        if any(map(is_tensor, sizes)):
            inputs[each] = [size if is_tensor(size) else constant(size, "int32") for size in sizes]


def op_list(
    kind: str, inputs: Slots, attrs: Slots, slot: str, count: int, name: Optional[str] = None
) -> List[Tensor]:
    """The results of an operator that has any number of them in one slot."""
    helper, dtype = LayerHelper(kind, name=name), as_list(inputs["X"])[0].dtype
    results = [helper.create_variable_for_type_inference(dtype) for _ in range(count)]
    append(kind, inputs, {slot: results}, attrs)
    return results


def stopped(x: Tensor) -> Tensor:
    x.stop_gradient = True
    return x


def detached(x: Tensor) -> Tensor:
    return stopped(op("assign", {"X": x}))


def declared(x: Tensor, shape: Sequence[int]) -> Tensor:
    """Tell later layers of a shape that Paddle cannot infer. What is fed may differ from it, as it always could."""
    if not framework.in_dygraph_mode():
        x.desc.set_shape(list(shape))
    return x
