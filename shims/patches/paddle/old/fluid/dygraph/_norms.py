import math
from typing import Any, Optional, Sequence

from paddle.base import framework
from paddle.base.param_attr import ParamAttr

from .._operators import Tensor, activated, as_list, op, op_outputs
from ..initializer import Constant, Normal
from .layers import Layer


def _scale(layer: Any, size: int, attr: Any) -> Tensor:
    return layer.create_parameter([size], attr, layer._dtype, default_initializer=Constant(1.0))


def _bias(layer: Any, size: int, attr: Any) -> Tensor:
    return layer.create_parameter([size], attr, layer._dtype, is_bias=True)


def _fixed(layer: Any, size: int, start: Any, name: Optional[str] = None) -> Tensor:
    return layer.create_parameter([size], ParamAttr(name, start, trainable=False), layer._dtype)


class BatchNorm(Layer):
    def __init__(
        self,
        num_channels: int,
        act: Optional[str] = None,
        is_test: bool = False,
        momentum: float = 0.9,
        epsilon: float = 1e-5,
        param_attr: Any = None,
        bias_attr: Any = None,
        dtype: Any = "float32",
        data_layout: str = "NCHW",
        in_place: bool = False,
        moving_mean_name: Optional[str] = None,
        moving_variance_name: Optional[str] = None,
        do_model_average_for_mean_and_var: bool = True,
        use_global_stats: bool = False,
        trainable_statistics: bool = False,
    ) -> None:
        super().__init__(dtype="float32" if dtype == "float16" else dtype)
        self.weight, self.bias = _scale(self, num_channels, param_attr), _bias(self, num_channels, bias_attr)
        if use_global_stats and getattr(param_attr, "learning_rate", None) == 0:
            self.weight.stop_gradient = self.bias.stop_gradient = True
        self._mean = _fixed(self, num_channels, Constant(0.0), moving_mean_name)
        self._variance = _fixed(self, num_channels, Constant(1.0), moving_variance_name)
        self._act, self._is_test, self._momentum, self._epsilon = act, is_test, momentum, epsilon
        self._data_layout, self._use_global_stats = data_layout, use_global_stats
        self._trainable_statistics = trainable_statistics

    def forward(self, input: Tensor) -> Tensor:
        attrs = {
            "is_test": not self.training if framework.in_dygraph_mode() else self._is_test,
            "momentum": float(self._momentum),
            "epsilon": self._epsilon,
            "data_layout": self._data_layout,
            "use_global_stats": self._use_global_stats,
            "trainable_statistics": self._trainable_statistics,
        }
        inputs = {
            "X": input,
            "Mean": self._mean,
            "Variance": self._variance,
            "Scale": self.weight,
            "Bias": self.bias,
        }
        moving = {"MeanOut": self._mean, "VarianceOut": self._variance}
        wanted = dict.fromkeys(("Y", "ReserveSpace"))
        return activated(op_outputs("batch_norm", inputs, attrs, wanted, given=moving)[0], self._act)


class InstanceNorm(Layer):
    def __init__(
        self,
        num_channels: int,
        epsilon: float = 1e-5,
        param_attr: Any = None,
        bias_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self._epsilon = epsilon
        self.scale, self.bias = _scale(self, num_channels, param_attr), _bias(self, num_channels, bias_attr)

    def forward(self, input: Tensor) -> Tensor:
        inputs = {"X": input, "Scale": self.scale, "Bias": self.bias}
        return op("instance_norm", inputs, {"epsilon": self._epsilon}, slot="Y")


class LayerNorm(Layer):
    def __init__(
        self,
        normalized_shape: Any,
        scale: bool = True,
        shift: bool = True,
        epsilon: float = 1e-5,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: Optional[str] = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self._normalized_shape, self._epsilon, self._act = as_list(normalized_shape), epsilon, act
        size = math.prod(self._normalized_shape)
        self.weight = _scale(self, size, param_attr if scale else False)
        self.bias = _bias(self, size, bias_attr if shift else False)

    def forward(self, input: Tensor) -> Tensor:
        first = len(input.shape) - len(self._normalized_shape)
        if list(input.shape)[first:] != self._normalized_shape:
            raise ValueError(f"the input's shape {input.shape} does not end in {self._normalized_shape}")
        inputs = {"X": input, "Scale": self.weight, "Bias": self.bias}
        attrs = {"epsilon": self._epsilon, "begin_norm_axis": first}
        return activated(op("layer_norm", inputs, attrs, slot="Y"), self._act)


class GroupNorm(Layer):
    """Unlike the other norms, it has only the parameters that are asked for."""

    def __init__(
        self,
        channels: int,
        groups: int,
        epsilon: float = 1e-5,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: Optional[str] = None,
        data_layout: str = "NCHW",
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self._attrs, self._act = {"epsilon": epsilon, "groups": groups, "data_layout": data_layout}, act
        self.weight = _scale(self, channels, param_attr or False)
        self.bias = _bias(self, channels, bias_attr or False)

    def forward(self, input: Tensor) -> Tensor:
        inputs = {"X": input, "Scale": self.weight, "Bias": self.bias}
        return activated(op("group_norm", inputs, self._attrs, slot="Y"), self._act)


class SpectralNorm(Layer):
    def __init__(
        self,
        weight_shape: Sequence[int],
        dim: int = 0,
        power_iters: int = 1,
        eps: float = 1e-12,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self._attrs = {"dim": dim, "power_iters": power_iters, "eps": eps}
        self.weight_u = _fixed(self, weight_shape[dim], Normal())
        self.weight_v = _fixed(self, math.prod(weight_shape) // weight_shape[dim], Normal())

    def forward(self, weight: Tensor) -> Tensor:
        return op("spectral_norm", {"Weight": weight, "U": self.weight_u, "V": self.weight_v}, self._attrs)
