"""The image functions of `scipy.misc`. All of them stretch an array that is not uint8 over 0 to 255."""

from typing import Any, Optional, Tuple

import numpy as np
from PIL import Image, ImageFilter

__all__ = "bytescale fromimage imfilter imread imresize imrotate imsave imshow toimage".split()

_RESAMPLING = {"nearest": 0, "lanczos": 1, "bilinear": 2, "bicubic": 3, "cubic": 3}
_FILTERS = "blur contour detail edge_enhance edge_enhance_more emboss find_edges smooth smooth_more sharpen"
_COLOUR_MODES = {3: ("RGB", "YCbCr"), 4: ("RGBA", "CMYK")}


def bytescale(data: Any, cmin: Any = None, cmax: Any = None, high: Any = 255, low: Any = 0) -> Any:
    if data.dtype == np.uint8:
        return data
    if not 0 <= low <= high <= 255:
        raise ValueError(f"bytescale needs 0 <= low <= high <= 255, but got low={low} and high={high}")
    bottom = data.min() if cmin is None else cmin
    span = (data.max() if cmax is None else cmax) - bottom
    if span < 0:
        raise ValueError("`cmax` should be larger than `cmin`.")
    # Python numbers, so that float32 data is scaled in float32 as it was under NumPy 1.
    scaled = (data - np.asarray(bottom).item()) * (float(high - low) / float(span or 1)) + low
    return (np.clip(scaled, low, high) + 0.5).astype(np.uint8)


def toimage(
    arr: Any,
    high: Any = 255,
    low: Any = 0,
    cmin: Any = None,
    cmax: Any = None,
    pal: Any = None,
    mode: Optional[str] = None,
    channel_axis: Optional[int] = None,
) -> Any:
    data = np.asarray(arr)
    if data.dtype.kind == "c":
        raise ValueError("Cannot convert a complex-valued array.")
    if data.ndim != 2:
        data, mode = _channels_last(data, mode, channel_axis)
        return _image(mode, bytescale(data, cmin, cmax, high, low))
    if mode == "F":
        return _image("F", data.astype(np.float32))
    if mode == "1":
        return _image("1", data > high)
    if mode == "I":
        bottom, top = data.min() if cmin is None else cmin, data.max() if cmax is None else cmax
        return _image("I", ((data * 1.0 - bottom) * (high - low) / (top - bottom) + low).astype(np.uint32))
    if mode not in (None, "L", "P"):
        raise ValueError(f"mode {mode!r} does not suit an array of shape {data.shape}")
    image = _image("L", bytescale(data, cmin, cmax, high, low))
    if pal is not None or mode == "P":
        image.putpalette(np.asarray(np.arange(256).repeat(3) if pal is None else pal).astype("u1").tobytes())
    return image


def _channels_last(data: Any, mode: Optional[str], axis: Optional[int]) -> Tuple[Any, str]:
    if data.ndim == 3 and axis is None:
        axis = next((data.shape.index(count) for count in _COLOUR_MODES if count in data.shape), None)
    if data.ndim != 3 or axis is None or data.shape[axis] not in _COLOUR_MODES:
        raise ValueError(f"an image has two axes, or three with 3 or 4 channels, not the shape {data.shape}")
    modes = _COLOUR_MODES[data.shape[axis]]
    if mode not in (None, *modes):
        raise ValueError(f"mode {mode!r} does not suit an array of shape {data.shape}")
    return np.moveaxis(data, axis, 2), mode or modes[0]


def _image(mode: str, pixels: Any) -> Any:
    return Image.frombytes(mode, pixels.shape[1::-1], pixels.tobytes())


def fromimage(im: Any, flatten: bool = False, mode: Optional[str] = None) -> Any:
    if not isinstance(im, Image.Image):
        raise TypeError("Input is not a PIL image.")
    if mode is None and im.mode == "P":
        mode = "RGBA" if "transparency" in im.info else "RGB"
    if mode not in (None, im.mode):
        im = im.convert(mode)
    if flatten or im.mode == "1":
        im = im.convert("F" if flatten else "L")
    return np.array(im)


def imread(name: Any, flatten: bool = False, mode: Optional[str] = None) -> Any:
    with Image.open(name) as image:
        return fromimage(image, flatten, mode)


def ndimage_imread(fname: Any, flatten: bool = False, mode: Optional[str] = None) -> Any:
    return imread(fname, flatten, mode)


def imsave(name: Any, arr: Any, format: Optional[str] = None) -> None:
    toimage(arr, channel_axis=2).save(name, format)


def imresize(arr: Any, size: Any, interp: str = "bilinear", mode: Optional[str] = None) -> Any:
    """`size` is a percentage if an integer, a fraction if a float, and else rows and columns."""
    image = toimage(arr, mode=mode)
    if isinstance(size, (int, float, np.number)):
        factor = size / 100.0 if isinstance(size, (int, np.integer)) else float(size)
        size = image.height * factor, image.width * factor
    return fromimage(image.resize((int(size[1]), int(size[0])), _resampling(interp)))


def imrotate(arr: Any, angle: float, interp: str = "bilinear") -> Any:
    return fromimage(toimage(arr).rotate(angle, _resampling(interp)))


def _resampling(interp: str) -> Any:
    if interp not in _RESAMPLING:
        raise ValueError(f"interp is {interp!r}, not one of {', '.join(_RESAMPLING)}")
    return _RESAMPLING[interp]


def imfilter(arr: Any, ftype: str) -> Any:
    if ftype not in _FILTERS.split():
        raise ValueError(f"ftype is {ftype!r}, not one of: {_FILTERS}")
    return fromimage(toimage(arr).filter(getattr(ImageFilter, ftype.upper())))


def imshow(arr: Any) -> None:
    toimage(arr).show()
