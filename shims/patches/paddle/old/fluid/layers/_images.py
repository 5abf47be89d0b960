"""Layers that resize, pad or shuffle images."""

from typing import Any, Optional

import numpy as np

from .._operators import Slots, Tensor, declared, is_tensor, layer, op, put_sizes
from ._shapes import reshape, shape, squeeze, transpose, unsqueeze
from .tensor import cast, concat, zeros

grid_sampler = layer("grid_sampler", "x>X grid>Grid name=None", slot="Output")
pixel_shuffle = layer("pixel_shuffle", "x>X upscale_factor")
shuffle_channel = layer("shuffle_channel", "x>X group name=None")
temporal_shift = layer("temporal_shift", "x>X seg_num shift_ratio=0.25 name=None")

_SIDES = {"BILINEAR": "hw", "NEAREST": "hw", "TRILINEAR": "dhw"}


def _scaled(size: Any, scale: Any) -> Any:
    if is_tensor(size):
        return cast(cast(size, "float32") * scale, "int32")
    return -1 if size < 0 or is_tensor(scale) else int(np.float32(size) * np.float32(scale))


def image_resize(
    input: Tensor,
    out_shape: Any = None,
    scale: Any = None,
    name: Optional[str] = None,
    resample: str = "BILINEAR",
    actual_shape: Tensor = None,
    align_corners: bool = True,
    align_mode: int = 1,
    data_format: str = "NCHW",
) -> Tensor:
    if resample not in _SIDES:
        raise ValueError("resample can only be 'BILINEAR', 'TRILINEAR' or 'NEAREST'")
    if out_shape is None and scale is None:
        raise ValueError("One of out_shape and scale must not be None.")
    method, layout = resample.lower(), "NCHW" if data_format[1] == "C" else "NHWC"
    kind, sides = method + ("_interp_v2" if resample == "TRILINEAR" else "_interp"), _SIDES[resample]
    inputs: Slots = {"X": input}
    attrs: Slots = {
        "interp_method": method,
        "align_corners": align_corners,
        "align_mode": align_mode,
        "data_layout": layout,
    }
    sizes = out_shape if actual_shape is None else actual_shape
    if sizes is None and not is_tensor(scale) and scale == int(scale) and len(sides) == 2:
        return op(kind, inputs, {**attrs, "scale": float(scale)}, name)
    axes = range(2, 2 + len(sides)) if layout == "NCHW" else range(1, 1 + len(sides))
    if sizes is None:  # given a scale, today's operators sample by it, and not by the rounded size
        sizes = [_scaled(shape(input)[axis : axis + 1], scale) for axis in axes]
    put_sizes(sizes, inputs, attrs, "sizes", "OutSize", "SizeTensor")
    attrs.update(zip(("out_" + side for side in sides), attrs.pop("sizes", [-1] * 3)))
    result = op(kind, inputs, attrs, name)
    known = list(result.shape)
    for index, axis in enumerate(axes):
        if out_shape is None:
            known[axis] = _scaled(input.shape[axis], scale)
        elif not is_tensor(out_shape) and not is_tensor(out_shape[index]):
            known[axis] = int(out_shape[index])
    return declared(result, known)


interpolate = image_resize


def resize_bilinear(
    input: Tensor,
    out_shape: Any = None,
    scale: Any = None,
    name: Optional[str] = None,
    actual_shape: Tensor = None,
    align_corners: bool = True,
    align_mode: int = 1,
    data_format: str = "NCHW",
) -> Tensor:
    return image_resize(
        input, out_shape, scale, name, "BILINEAR", actual_shape, align_corners, align_mode, data_format
    )


def resize_trilinear(
    input: Tensor,
    out_shape: Any = None,
    scale: Any = None,
    name: Optional[str] = None,
    actual_shape: Tensor = None,
    align_corners: bool = True,
    align_mode: int = 1,
    data_format: str = "NCDHW",
) -> Tensor:
    return image_resize(
        input, out_shape, scale, name, "TRILINEAR", actual_shape, align_corners, align_mode, data_format
    )


def resize_nearest(
    input: Tensor,
    out_shape: Any = None,
    scale: Any = None,
    name: Optional[str] = None,
    actual_shape: Tensor = None,
    align_corners: bool = True,
    data_format: str = "NCHW",
) -> Tensor:
    return image_resize(input, out_shape, scale, name, "NEAREST", actual_shape, align_corners, 1, data_format)


def image_resize_short(input: Tensor, out_short_len: int, resample: str = "BILINEAR") -> Tensor:
    sizes = input.shape[2:]
    return image_resize(
        input, [int(size * (out_short_len / min(sizes)) + 0.5) for size in sizes], resample=resample
    )


def pad2d(
    input: Tensor,
    paddings: Any = (0, 0, 0, 0),
    mode: str = "constant",
    pad_value: float = 0.0,
    data_format: str = "NCHW",
    name: Optional[str] = None,
) -> Tensor:
    """Its operator is gone, so the image is padded as a volume, whose sides come in another order."""
    depth = [2 if data_format == "NCHW" else 1]
    inputs: Slots = {"X": unsqueeze(input, depth)}
    attrs = {"mode": "replicate" if mode == "edge" else mode, "value": float(pad_value), "paddings": [0] * 6}
    attrs["data_format"] = "NCDHW" if data_format == "NCHW" else "NDHWC"
    if is_tensor(paddings):
        inputs["Paddings"] = concat([paddings[2:4], paddings[0:2], zeros([2], paddings.dtype)])
    else:
        attrs["paddings"] = [int(side) for side in (*paddings[2:4], *paddings[0:2], 0, 0)]
    return squeeze(op("pad3d", inputs, attrs), depth, name)


def affine_grid(theta: Tensor, out_shape: Any, name: Optional[str] = None) -> Tensor:
    if is_tensor(out_shape):
        return op("affine_grid", {"Theta": theta, "OutputShape": out_shape}, name=name, slot="Output")
    grid = op("affine_grid", {"Theta": theta}, {"output_shape": list(out_shape)}, slot="Output")
    return reshape(grid, [0, *out_shape[2:], 2], name=name)


def space_to_depth(x: Tensor, blocksize: int, name: Optional[str] = None) -> Tensor:
    """Darknet's "reorg": the numbers move as if from depth to space, and are then read in the other shape."""
    channels, height, width = x.shape[1:]
    blocks = [0, blocksize, blocksize, channels // blocksize**2, height, width]
    moved = transpose(reshape(x, blocks), [0, 3, 4, 1, 5, 2])
    return reshape(moved, [0, channels * blocksize**2, height // blocksize, width // blocksize], name=name)
