from typing import Any, List

from paddle.base import framework, param_attr
from paddle.base.layer_helper_base import LayerHelperBase
from paddle.base.param_attr import ParamAttr, WeightNormParamAttr  # noqa: F401

from shims.patches.paddle.fluid_api import current_edits

from ._exports import fall_back_on
from ._operators import Tensor, op, reshaped


def _weight_norm(helper: Any, attr: Any, shape: List[int], dtype: Any) -> Tensor:
    """A weight that is a direction times a length. Today's own version fails in the gradient."""
    kept = [size if axis == attr.dim else 1 for axis, size in enumerate(shape)]

    def length(x: Tensor) -> Tensor:
        attrs = {"dim": [axis for axis in range(len(shape)) if axis != attr.dim], "keep_dim": True}
        return reshaped(op("sqrt", {"X": op("reduce_sum", {"X": op("square", {"X": x})}, attrs)}), kept)

    def parameters(program: Any, **start: Any) -> List[Tensor]:
        details = {**attr._to_kwargs(), "dtype": dtype}
        create = program.global_block().create_parameter
        size = create(shape=kept, **{**details, "name": attr.name + "_g"})
        return [size, create(shape=shape, **{**details, "name": attr.name + "_v"}, **start)]

    size, direction = parameters(helper.startup_program, initializer=attr.initializer)
    with framework.program_guard(helper.startup_program):
        op("assign", {"X": length(direction)}, out=size)
    size, direction = parameters(helper.main_program)
    return op(
        "elementwise_mul", {"X": direction, "Y": op("elementwise_div", {"X": size, "Y": length(direction)})}
    )


current_edits().set(LayerHelperBase, "_create_weight_normalize", _weight_norm)
fall_back_on(__name__, param_attr)
