from typing import Any, Optional

from paddle.base import framework
from paddle.base.layer_helper import LayerHelper

from .._operators import Tensor, is_paddle_1, is_tensor, layer, op, op_outputs, refuse, reshaped
from ..initializer import Constant
from ._arithmetic import clip
from .tensor import cast

relu = layer("relu", "x>X name=None")
log = layer("log", "x>X name=None")
log1p = layer("log1p", "x>X out=None name=None")
elu = layer("elu", "x>X alpha=1.0 name=None")
selu = layer("selu", "x>X scale=None alpha=None name=None")
stanh = layer("stanh", "x>X scale_a=0.67 scale_b=1.7159 name=None")
brelu = layer("brelu", "x>X t_min=0.0 t_max=24.0 name=None")
hard_sigmoid = layer("hard_sigmoid", "x>X slope=0.2 offset=0.5 name=None")
mish = layer("mish", "x>X threshold=20.0 name=None")
maxout = layer("maxout", "x>X groups name=None axis=1")
softmax = layer("softmax", "input>X use_cudnn>=False name=None axis=-1")


def relu6(x: Tensor, threshold: float = 6.0, name: Optional[str] = None) -> Tensor:
    return op("relu6", {"X": x}, name=name) if threshold == 6 else brelu(x, 0.0, float(threshold), name)


def swish(x: Tensor, beta: float = 1.0, name: Optional[str] = None) -> Tensor:
    """fluid never passed `beta` on."""
    return op("swish", {"X": x}, name=name)


def hard_swish(
    x: Tensor, threshold: float = 6.0, scale: float = 6.0, offset: float = 3.0, name: Optional[str] = None
) -> Tensor:
    if (threshold, scale, offset) != (6, 6, 3):
        refuse("hard_swish with other constants than 6, 6 and 3", "its operator now has these built in")
    return op("hard_swish", {"X": x}, name=name)


def soft_relu(x: Tensor, threshold: float = 40.0, name: Optional[str] = None) -> Tensor:
    if threshold < 15:
        refuse("soft_relu with a threshold under 15", "its operator, with its own gradient there, is gone")
    return log1p(op("exp", {"X": clip(x, -threshold, threshold)}), name=name)


def leaky_relu(x: Tensor, alpha: float = 0.02, name: Optional[str] = None) -> Tensor:
    if alpha > 1 and is_paddle_1():
        refuse("leaky_relu with an alpha above 1", "Paddle 1 then swapped the two slopes")
    return op("leaky_relu", {"X": x}, {"alpha": float(alpha)}, name)


def pow(x: Tensor, factor: Any = 1.0, name: Optional[str] = None) -> Tensor:
    if is_tensor(factor):
        return op("pow", {"X": x, "FactorTensor": factor}, name=name)
    return op("pow", {"X": x}, {"factor": float(factor)}, name)


def log_softmax(
    input: Tensor, axis: Optional[int] = None, dtype: Any = None, name: Optional[str] = None
) -> Tensor:
    return log(
        softmax(input if dtype is None else cast(input, dtype), axis=-1 if axis is None else axis), name
    )


def prelu(x: Tensor, mode: str, param_attr: Any = None, name: Optional[str] = None) -> Tensor:
    if mode not in ("all", "channel", "element"):
        raise ValueError("mode should be one of all, channel, element.")
    helper = LayerHelper("prelu", name=name)
    shape = [1] if mode == "all" else [1, x.shape[1], 1, 1] if mode == "channel" else [1, *x.shape[1:]]
    alpha = helper.create_parameter(param_attr, shape, "float32", default_initializer=Constant(0.25))
    alpha = reshaped(alpha, [-1]) if mode == "channel" else alpha
    return op("prelu", {"X": x, "Alpha": alpha}, {"mode": mode}, helper.name)


def dropout(
    x: Tensor,
    dropout_prob: float,
    is_test: bool = False,
    seed: Optional[int] = None,
    name: Optional[str] = None,
    dropout_implementation: str = "downgrade_in_infer",
) -> Tensor:
    seed = seed or framework.default_main_program().random_seed or seed
    if framework.in_dygraph_mode():
        is_test = not framework._dygraph_tracer()._train_mode
    attrs = {
        "dropout_prob": float(dropout_prob),
        "is_test": bool(is_test),
        "dropout_implementation": dropout_implementation,
    }
    attrs.update(fix_seed=seed is not None, seed=seed or 0)
    return op_outputs("dropout", {"X": x}, attrs, {"Out": None, "Mask": "uint8"}, name)[0]
