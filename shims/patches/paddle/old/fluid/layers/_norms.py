import math
from typing import Any, Optional

from paddle.base.layer_helper import LayerHelper
from paddle.base.param_attr import ParamAttr

from .._operators import Slots, Tensor, activated, is_tensor, layer, op, op_outputs, stopped
from ..initializer import Constant, Normal

lrn = layer("lrn", "input>X n=5 k=1.0 alpha=1e-4 beta=0.75 name=None data_format='NCHW'")
affine_channel = layer(
    "affine_channel", "x>X scale>Scale=None bias>Bias=None data_layout='NCHW' name=None act=None"
)


def _channels(x: Tensor, layout: str) -> int:
    if layout not in ("NCHW", "NHWC"):
        raise ValueError(f"unsupported data layout: {layout}")
    return x.shape[1 if layout == "NCHW" else -1]


def _scale_and_bias(helper: Any, x: Tensor, size: int, param_attr: Any, bias_attr: Any) -> Slots:
    scale = helper.create_parameter(param_attr, [size], x.dtype, default_initializer=Constant(1.0))
    return {"X": x, "Scale": scale, "Bias": helper.create_parameter(bias_attr, [size], x.dtype, is_bias=True)}


def batch_norm(
    input: Tensor,
    act: Optional[str] = None,
    is_test: bool = False,
    momentum: Any = 0.9,
    epsilon: float = 1e-5,
    param_attr: Any = None,
    bias_attr: Any = None,
    data_layout: str = "NCHW",
    in_place: bool = False,
    name: Optional[str] = None,
    moving_mean_name: Optional[str] = None,
    moving_variance_name: Optional[str] = None,
    do_model_average_for_mean_and_var: bool = True,
    use_global_stats: bool = False,
) -> Tensor:
    helper, size = LayerHelper("batch_norm", name=name), _channels(input, data_layout)
    inputs = _scale_and_bias(helper, input, size, param_attr, bias_attr)
    for slot, own_name, start in (("Mean", moving_mean_name, 0.0), ("Variance", moving_variance_name, 1.0)):
        attr = ParamAttr(
            own_name, Constant(start), trainable=False, do_model_average=do_model_average_for_mean_and_var
        )
        inputs[slot] = stopped(helper.create_parameter(attr, [size], input.dtype))
    attrs = {
        "epsilon": epsilon,
        "is_test": is_test,
        "data_layout": data_layout,
        "use_global_stats": use_global_stats,
    }
    # 1.8 misspelt the input for a momentum that is a variable, and so used the default.
    attrs["momentum"] = None if is_tensor(momentum) else momentum
    moving = {"MeanOut": inputs["Mean"], "VarianceOut": inputs["Variance"]}
    wanted = dict.fromkeys(("SavedMean", "SavedVariance", "Y"))
    moving["ReserveSpace"] = helper.create_variable(dtype=input.dtype, stop_gradient=True)
    mean, variance, result = op_outputs("batch_norm", inputs, attrs, wanted, helper.name, moving)
    mean.stop_gradient = variance.stop_gradient = True
    return activated(result, act, helper.name)


def instance_norm(
    input: Tensor,
    epsilon: float = 1e-5,
    param_attr: Any = None,
    bias_attr: Any = None,
    name: Optional[str] = None,
) -> Tensor:
    helper = LayerHelper("instance_norm", name=name)
    inputs = _scale_and_bias(helper, input, input.shape[1], param_attr, bias_attr)
    return op("instance_norm", inputs, {"epsilon": epsilon}, helper.name, slot="Y")


def layer_norm(
    input: Tensor,
    scale: bool = True,
    shift: bool = True,
    begin_norm_axis: int = 1,
    epsilon: float = 1e-5,
    param_attr: Any = None,
    bias_attr: Any = None,
    act: Optional[str] = None,
    name: Optional[str] = None,
) -> Tensor:
    helper, size = LayerHelper("layer_norm", name=name), math.prod(input.shape[begin_norm_axis:])
    inputs = _scale_and_bias(
        helper, input, size, param_attr if scale else False, bias_attr if shift else False
    )
    attrs = {"epsilon": epsilon, "begin_norm_axis": begin_norm_axis}
    return activated(op("layer_norm", inputs, attrs, helper.name, slot="Y"), act, helper.name)


def group_norm(
    input: Tensor,
    groups: int,
    epsilon: float = 1e-5,
    param_attr: Any = None,
    bias_attr: Any = None,
    act: Optional[str] = None,
    data_layout: str = "NCHW",
    name: Optional[str] = None,
) -> Tensor:
    """Unlike the other norms, it has only the parameters that are asked for."""
    helper = LayerHelper("group_norm", name=name)
    inputs = _scale_and_bias(
        helper, input, _channels(input, data_layout), param_attr or False, bias_attr or False
    )
    attrs = {"epsilon": epsilon, "groups": groups, "data_layout": data_layout}
    return activated(op("group_norm", inputs, attrs, helper.name, slot="Y"), act, helper.name)


def spectral_norm(
    weight: Tensor, dim: int = 0, power_iters: int = 1, eps: float = 1e-12, name: Optional[str] = None
) -> Tensor:
    helper, inputs = LayerHelper("spectral_norm", name=name), {"Weight": weight}
    for slot, size in (("U", weight.shape[dim]), ("V", math.prod(weight.shape) // weight.shape[dim])):
        inputs[slot] = stopped(
            helper.create_parameter(None, [size], weight.dtype, default_initializer=Normal())
        )
    return op("spectral_norm", inputs, {"dim": dim, "power_iters": power_iters, "eps": eps}, helper.name)
