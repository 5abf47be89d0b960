import math
from typing import Any, Optional

from .. import layers
from .._operators import Tensor, activated, op
from ..initializer import Normal
from ..layers._convolutions import _each, _window
from ._dense import plus_bias
from .layers import Layer


class _Convolution(Layer):
    _kind, _rank = "", 0

    def __init__(
        self,
        num_channels: int,
        num_filters: int,
        filter_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: Optional[int] = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        use_cudnn: bool = True,
        act: Optional[str] = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        size, groups = _each(filter_size, self._rank), groups or 1
        if num_channels % groups:
            raise ValueError("num_channels must be divisible by groups.")
        self._num_channels, self._num_filters, self._filter_size = num_channels, num_filters, filter_size
        self._attrs = _window(padding, stride, "NCHW", self._rank)
        self._attrs.update(dilations=_each(dilation, self._rank), groups=groups)
        self._stride, self._padding, self._groups = self._attrs["strides"], self._attrs["paddings"], groups
        self._act, self._bias_attr = act, bias_attr
        if self._kind.endswith("transpose"):
            shape, start = [num_channels, num_filters // groups], None
        else:
            shape = [num_filters, num_channels // groups]
            start = Normal(0.0, math.sqrt(2 / (math.prod(size) * num_channels)))
        self.weight = self.create_parameter(shape + size, param_attr, dtype, default_initializer=start)
        self.bias = self.create_parameter([num_filters], bias_attr, dtype, is_bias=True)

    def forward(self, input: Tensor) -> Tensor:
        result = op(self._kind, {"Input": input, "Filter": self.weight}, self._attrs, slot="Output")
        # In 1.8 this one layer made its default bias and did not use it.
        is_unused = self._kind == "conv3d_transpose" and not self._bias_attr
        return activated(plus_bias(result, None if is_unused else self.bias, 1), self._act)


class Conv2D(_Convolution):
    _kind, _rank = "conv2d", 2


class Conv3D(_Convolution):
    _kind, _rank = "conv3d", 3


class Conv2DTranspose(_Convolution):
    _kind, _rank = "conv2d_transpose", 2

    def __init__(
        self,
        num_channels: int,
        num_filters: int,
        filter_size: Any,
        output_size: Any = None,
        padding: Any = 0,
        stride: Any = 1,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(num_channels, num_filters, filter_size, stride, padding, *args, **kwargs)
        self._attrs["output_size"] = None if output_size is None else _each(output_size, 2)


class Conv3DTranspose(_Convolution):
    _kind, _rank = "conv3d_transpose", 3

    def __init__(
        self,
        num_channels: int,
        num_filters: int,
        filter_size: Any,
        padding: Any = 0,
        stride: Any = 1,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(num_channels, num_filters, filter_size, stride, padding, *args, **kwargs)


class Pool2D(Layer):
    def __init__(
        self,
        pool_size: Any = -1,
        pool_type: str = "max",
        pool_stride: Any = 1,
        pool_padding: Any = 0,
        global_pooling: bool = False,
        use_cudnn: bool = True,
        ceil_mode: bool = False,
        exclusive: bool = True,
        data_format: str = "NCHW",
    ) -> None:
        super().__init__()
        self._window = pool_size, pool_type, pool_stride, pool_padding, global_pooling, use_cudnn, ceil_mode
        self._options = {"exclusive": exclusive, "data_format": data_format}

    def forward(self, input: Tensor) -> Tensor:
        return layers.pool2d(input, *self._window, **self._options)
