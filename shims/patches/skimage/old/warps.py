"""Resizing and warping as they were before scikit-image 0.19."""

from typing import Any, Dict

import numpy as np
from scipy import ndimage
from skimage import transform

from shims.tables import Call, written_before

RESIZE = "image output_shape order mode cval clip preserve_range anti_aliasing anti_aliasing_sigma".split()
WARP = "image inverse_map map_args output_shape order mode cval clip preserve_range".split()
NDIMAGE_MODES = {"edge": "nearest", "symmetric": "reflect", "reflect": "mirror"}


def _as_floats(image: Any, options: Dict[str, Any]) -> Any:
    """Also settles `order`, whose default depends on the type that the image had."""
    from skimage.util import img_as_float

    if options.get("order") is None:
        options["order"] = int(image.dtype != bool or written_before("skimage", "0.17"))
    if image.dtype.kind != "f":
        return image.astype(float) if options.get("preserve_range") else img_as_float(image)
    return image.astype(float) if image.dtype != np.float32 or written_before("skimage", "0.16") else image


def _clipped(result: Any, image: Any, options: Dict[str, Any]) -> Any:
    """To the range of the input, even where it blends into `cval`. Only `cval` itself is spared."""
    if not options.get("clip", True) or options["order"] == 0 or np.isnan(image).any():
        return result
    spared = result == options.get("cval", 0) if options["mode"] == "constant" else False
    return np.where(spared, result, np.clip(result, image.min(), image.max()))


def warp(call: Call, *args: Any, **kwargs: Any) -> Any:
    options = {"mode": "constant", **dict(zip(WARP, args)), **kwargs}
    if "image" not in options:
        return call(*args, **kwargs)
    call.fired("skimage.transform.warp converted and clipped as before 0.19")
    image = _as_floats(options.pop("image"), options)
    if "inverse_map" in options and not _is_drawn_directly(options):
        return _clipped(_sampled(image, _sources(image, options), options), image, options)
    return _clipped(call(image, **{**options, "clip": False}), image, options)


def _is_drawn_directly(options: Dict[str, Any]) -> bool:
    """Other warps went through `ndimage`, whose 'constant' does not blend into `cval`."""
    from skimage.transform._warps import HOMOGRAPHY_TRANSFORMS

    mapping = options["inverse_map"]
    is_matrix = isinstance(mapping, HOMOGRAPHY_TRANSFORMS) or getattr(mapping, "shape", None) == (3, 3)
    return is_matrix and options["order"] in (0, 1, 3) and not options.get("map_args")


def _sources(image: Any, options: Dict[str, Any]) -> Any:
    mapping, shape = options["inverse_map"], options.get("output_shape")
    if isinstance(mapping, np.ndarray):
        if mapping.shape != (3, 3):
            return mapping
        mapping = transform.ProjectiveTransform(mapping)
    shape = image.shape if shape is None else (*map(int, shape), *image.shape[len(shape) :])
    return transform.warp_coords(lambda points: mapping(points, **(options.get("map_args") or {})), shape)


def _sampled(image: Any, points: Any, options: Dict[str, Any]) -> Any:
    mode = NDIMAGE_MODES.get(options["mode"], options["mode"])
    return ndimage.map_coordinates(
        image, points, order=options["order"], mode=mode, cval=options.get("cval", 0)
    )


def resize(call: Call, *args: Any, **kwargs: Any) -> Any:
    options = {"mode": "reflect", **dict(zip(RESIZE, args)), **kwargs}
    if not options.keys() >= {"image", "output_shape"}:
        return call(*args, **kwargs)
    image, shape = np.asarray(options.pop("image")), tuple(options.pop("output_shape"))
    if len(shape) < image.ndim - 1:
        return call(*args, **kwargs)
    call.fired("skimage.transform.resize smoothed, converted and sampled as before 0.19")
    shape += image.shape[len(shape) :]
    image = image.reshape(image.shape + (1,) * (len(shape) - image.ndim))
    factors = np.divide(image.shape, shape)
    image = _as_floats(_smoothed(image, factors, options), options)
    if image.ndim == 2 or (image.ndim == 3 and factors[2] == 1):
        scales = factors[1::-1]
        sampling = transform.AffineTransform(scale=scales, translation=(scales - 1) / 2)
        return transform.warp(image, sampling, output_shape=shape, **options)
    axes = [factor * (np.arange(length) + 0.5) - 0.5 for factor, length in zip(factors, shape)]
    return _clipped(_sampled(image, np.meshgrid(*axes, indexing="ij"), options), image, options)


def _smoothed(image: Any, factors: Any, options: Dict[str, Any]) -> Any:
    """In the image's own type, so integers are truncated after each axis."""
    wanted, sigma = options.pop("anti_aliasing", None), options.pop("anti_aliasing_sigma", None)
    if wanted is None:
        wanted = image.dtype != bool or written_before("skimage", "0.17")
    if not wanted:
        return image
    sigma = np.maximum(0, (factors - 1) / 2) if sigma is None else np.ones_like(factors) * sigma
    mode = NDIMAGE_MODES.get(options["mode"], options["mode"])
    return ndimage.gaussian_filter(image, sigma, cval=options.get("cval", 0), mode=mode)
