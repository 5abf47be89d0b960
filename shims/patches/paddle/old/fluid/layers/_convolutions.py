"""Convolutions and pooling, in two and three dimensions."""

import math
from typing import Any, List, Optional

from paddle.base.layer_helper import LayerHelper

from .._operators import Slots, Tensor, activated, is_paddle_1, op, op_outputs, refuse
from ..initializer import Normal
from ._weighted import biased


def _each(value: Any, count: int) -> List[int]:
    values = list(value) if isinstance(value, (list, tuple)) else [value] * count
    if len(values) != count:
        raise ValueError(f"expected one number or {count} of them, not {value!r}")
    return [int(one) for one in values]


def _channel_axis(data_format: str) -> int:
    if data_format not in ("NCHW", "NHWC", "NCDHW", "NDHWC"):
        raise ValueError(f"unknown data_format {data_format!r}")
    return data_format.index("C")


def _window(padding: Any, stride: Any, data_format: str, rank: int) -> Slots:
    """Padding is a word, one number, one or two for each dimension, or a pair for each axis of the input."""
    algorithm = "EXPLICIT"
    if isinstance(padding, str):
        algorithm, padding = padding.upper(), 0
        if algorithm not in ("SAME", "VALID"):
            raise ValueError(f"unknown padding {algorithm!r}: it can only be 'SAME' or 'VALID'")
    elif isinstance(padding, (list, tuple)) and isinstance(padding[0], (list, tuple)):
        pairs = [list(pair) for pair in padding]
        if any(pairs.pop(_channel_axis(data_format)) + pairs.pop(0)):
            raise ValueError(f"the batch and the channels cannot be padded: {padding}")
        padding = [side for pair in pairs for side in pair]
    both_sides = isinstance(padding, (list, tuple)) and len(padding) == 2 * rank
    return {
        "paddings": _each(padding, 2 * rank if both_sides else rank),
        "padding_algorithm": algorithm,
        "strides": _each(stride, rank),
        "data_format": data_format,
    }


def _convolution(rank: int, usual_format: str) -> Any:
    def convolve(
        input: Tensor,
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
        name: Optional[str] = None,
        data_format: str = usual_format,
    ) -> Tensor:
        axis, size, kind = _channel_axis(data_format), _each(filter_size, rank), f"conv{rank}d"
        channels = input.shape[axis]
        if channels < 0 or channels % (groups or 1):
            raise ValueError(
                f"an input of shape {input.shape} has no channels to split into {groups or 1} groups"
            )
        if rank == 2 and channels == groups and num_filters % channels == 0 and not use_cudnn:
            kind = "depthwise_conv2d"
        helper = LayerHelper(kind, name=name)
        start = Normal(0.0, (2.0 / (math.prod(size) * channels)) ** 0.5)
        shape = [int(num_filters), channels // (groups or 1), *size]
        weight = helper.create_parameter(param_attr, shape, input.dtype, default_initializer=start)
        attrs = {
            **_window(padding, stride, data_format, rank),
            "dilations": _each(dilation, rank),
            "groups": groups,
        }
        result = op(kind, {"Input": input, "Filter": weight}, attrs, helper.name, slot="Output")
        return activated(biased(helper, result, bias_attr, shape[:1], axis), act, helper.name)

    return convolve


def _transposed_convolution(rank: int, usual_format: str) -> Any:
    def convolve(
        input: Tensor,
        num_filters: int,
        output_size: Any = None,
        filter_size: Any = None,
        padding: Any = 0,
        stride: Any = 1,
        dilation: Any = 1,
        groups: Optional[int] = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        use_cudnn: bool = True,
        act: Optional[str] = None,
        name: Optional[str] = None,
        data_format: str = usual_format,
    ) -> Tensor:
        axis, kind = _channel_axis(data_format), f"conv{rank}d_transpose"
        channels = input.shape[axis]
        depthwise = rank == 2 and channels == groups == num_filters and not use_cudnn
        helper = LayerHelper("depthwise_" + kind if depthwise else kind, name=name)
        attrs = _window(padding, stride, data_format, rank)
        attrs.update(
            data_format="NCHW" if axis == 1 else "NHWC", dilations=_each(dilation, rank), groups=groups
        )
        attrs["output_size"] = None if output_size is None else _each(output_size, rank)
        if filter_size is None:
            filter_size = _filter_for(input.shape[2:] if axis == 1 else input.shape[1:-1], attrs)
        shape = [channels, num_filters // (groups or 1), *_each(filter_size, rank)]
        inputs = {"Input": input, "Filter": helper.create_parameter(param_attr, shape, input.dtype)}
        result = op(kind, inputs, attrs, helper.name, slot="Output")
        return activated(biased(helper, result, bias_attr, [num_filters], axis), act, helper.name)

    return convolve


def _filter_for(sizes: List[int], attrs: Slots) -> List[int]:
    if attrs["output_size"] is None:
        raise ValueError("output_size must be set when filter_size is None")
    pads = attrs["paddings"]
    totals = (
        [2 * pad for pad in pads]
        if len(pads) == len(sizes)
        else [a + b for a, b in zip(pads[::2], pads[1::2])]
    )
    rows = zip(sizes, attrs["output_size"], attrs["strides"], totals, attrs["dilations"])
    return [
        (wanted - (size - 1) * stride + pad - 1) // dilation + 1
        for size, wanted, stride, pad, dilation in rows
    ]


def _check_pool_type(pool_type: str) -> None:
    if pool_type not in ("max", "avg"):
        raise ValueError(f"unknown pool_type {pool_type!r}: it can only be 'max' or 'avg'")


def _padded_for_whole_windows(x: Tensor, attrs: Slots, ceil_mode: bool) -> Tensor:
    """Paddle 1 divided by the size of the whole window, even where that reached past the padding."""
    if attrs["padding_algorithm"] == "SAME":
        refuse(
            "average pooling with padding='SAME' and exclusive=False",
            "the operator now counts the edges otherwise",
        )
    pads, strides = attrs["paddings"], attrs["strides"]
    if len(pads) == len(strides) and not ceil_mode:
        return x
    pairs = zip(pads, pads) if len(pads) == len(strides) else zip(pads[::2], pads[1::2])
    sides = [side for (a, b), step in zip(pairs, strides) for side in (a, b + (step - 1) * ceil_mode)]
    attrs["paddings"] = [0] * len(strides)
    return op(
        "pad",
        {"X": x},
        {"paddings": [0, 0, 0, 0, *sides] if attrs["data_format"][1] == "C" else [0, 0, *sides, 0, 0]},
    )


def _pooling(rank: int, usual_format: str) -> Any:
    def pool(
        input: Tensor,
        pool_size: Any = -1,
        pool_type: str = "max",
        pool_stride: Any = 1,
        pool_padding: Any = 0,
        global_pooling: bool = False,
        use_cudnn: bool = True,
        ceil_mode: bool = False,
        name: Optional[str] = None,
        exclusive: bool = True,
        data_format: str = usual_format,
    ) -> Tensor:
        _check_pool_type(pool_type)
        if pool_size == -1 and not global_pooling:
            raise ValueError("pool_size must be set unless global_pooling is True")
        attrs = _window(pool_padding, pool_stride, data_format, rank)
        attrs.update(pooling_type=pool_type, ksize=_each(1 if global_pooling else pool_size, rank))
        if pool_type == "avg" and not exclusive and not global_pooling and is_paddle_1():
            input, ceil_mode = _padded_for_whole_windows(input, attrs, ceil_mode), False
        attrs.update(global_pooling=bool(global_pooling), ceil_mode=ceil_mode, exclusive=exclusive)
        return op(f"pool{rank}d", {"X": input}, attrs, name)

    return pool


def _adaptive_pooling(rank: int) -> Any:
    def pool(
        input: Tensor,
        pool_size: Any,
        pool_type: str = "max",
        require_index: bool = False,
        name: Optional[str] = None,
    ) -> Any:
        _check_pool_type(pool_type)
        attrs = {"ksize": _each(pool_size, rank), "adaptive": True}
        if pool_type == "max":
            both = op_outputs(
                f"max_pool{rank}d_with_index", {"X": input}, attrs, {"Out": None, "Mask": "int32"}, name
            )
            return tuple(both) if require_index else both[0]
        if require_index:
            raise ValueError("require_index needs pool_type='max'")
        return op(f"pool{rank}d", {"X": input}, {**attrs, "pooling_type": "avg"}, name)

    return pool


conv2d, conv3d = _convolution(2, "NCHW"), _convolution(3, "NCDHW")
conv2d_transpose, conv3d_transpose = _transposed_convolution(2, "NCHW"), _transposed_convolution(3, "NCDHW")
pool2d, pool3d = _pooling(2, "NCHW"), _pooling(3, "NCDHW")
adaptive_pool2d, adaptive_pool3d = _adaptive_pooling(2), _adaptive_pooling(3)


def _four_sides(padding: Any) -> List[int]:
    return _each(padding, 4) if isinstance(padding, int) or len(padding) == 4 else _each(padding, 2) * 2


def im2sequence(
    input: Tensor,
    filter_size: Any = 1,
    stride: Any = 1,
    padding: Any = 0,
    input_image_size: Tensor = None,
    out_stride: Any = 1,
    name: Optional[str] = None,
) -> Tensor:
    attrs = {"kernels": _each(filter_size, 2), "strides": _each(stride, 2), "paddings": _four_sides(padding)}
    return op(
        "im2sequence",
        {"X": input, "Y": input_image_size},
        {**attrs, "out_stride": _each(out_stride, 2)},
        name,
    )


def unfold(
    x: Tensor,
    kernel_sizes: Any,
    strides: Any = 1,
    paddings: Any = 0,
    dilations: Any = 1,
    name: Optional[str] = None,
) -> Tensor:
    attrs = {
        "kernel_sizes": _each(kernel_sizes, 2),
        "strides": _each(strides, 2),
        "dilations": _each(dilations, 2),
    }
    return op("unfold", {"X": x}, {**attrs, "paddings": _four_sides(paddings)}, name, slot="Y")
