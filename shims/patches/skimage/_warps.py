"""Resizing and warping as they were before scikit-image 0.19."""

import numpy as np
from scipy import ndimage

from shims.core.callers import written_before
from shims.core.hook import hidden_from_warnings
from shims.support.failed_calls import entered_by_old_code
from shims.tables import called_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

RESIZE = "image output_shape order mode cval clip preserve_range anti_aliasing anti_aliasing_sigma".split()
WARP = "image inverse_map map_args output_shape order mode cval clip preserve_range".split()
AFFINE = "matrix scale rotation shear translation".split()
NDIMAGE_MODES = {"edge": "nearest", "symmetric": "reflect", "reflect": "mirror"}


def _as_floats(image: "Any", options: "dict[str, Any]") -> "Any":
    """Also settles `order`, whose default depends on the type that the image had."""
    from skimage.util import img_as_float

    if options.get("order") is None:
        options["order"] = int(image.dtype != bool or written_before("skimage", "0.17"))
    if image.dtype.kind != "f":
        return image.astype(float) if options.get("preserve_range") else img_as_float(image)
    return image.astype(float) if image.dtype != np.float32 or written_before("skimage", "0.16") else image


def _clipped(result: "Any", image: "Any", options: "dict[str, Any]") -> "Any":
    """To the range of the input, even where it blends into `cval`. Only `cval` itself is spared."""
    if not options.get("clip", True) or options["order"] == 0 or np.isnan(image).any():
        return result
    spared = result == options.get("cval", 0) if options["mode"] == "constant" else False
    return np.where(spared, result, np.clip(result, image.min(), image.max()))


@hidden_from_warnings
def warp(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    options = {"mode": "constant", **dict(zip(WARP, args)), **kwargs}
    if "image" not in options or not entered_by_old_code("skimage"):
        return original(*args, **kwargs)
    edits.fired("skimage.transform.warp converted and clipped as before 0.19")
    image = _as_floats(options.pop("image"), options)
    if "inverse_map" in options and not _is_drawn_directly(options):
        return _clipped(_sampled(image, _sources(image, options), options), image, options)
    return _clipped(original(image, **{**options, "clip": False}), image, options)


def _is_drawn_directly(options: "dict[str, Any]") -> bool:
    """Other warps went through `ndimage`, whose 'constant' does not blend into `cval`."""
    from skimage.transform._warps import HOMOGRAPHY_TRANSFORMS

    mapping = options["inverse_map"]
    is_matrix = isinstance(mapping, HOMOGRAPHY_TRANSFORMS) or getattr(mapping, "shape", None) == (3, 3)
    return is_matrix and options["order"] in (0, 1, 3) and not options.get("map_args")


def _sources(image: "Any", options: "dict[str, Any]") -> "Any":
    from skimage import transform

    mapping, shape = options["inverse_map"], options.get("output_shape")
    if isinstance(mapping, np.ndarray):
        if mapping.shape != (3, 3):
            return mapping
        mapping = transform.ProjectiveTransform(mapping)
    shape = image.shape if shape is None else (*map(int, shape), *image.shape[len(shape) :])
    return transform.warp_coords(lambda points: mapping(points, **(options.get("map_args") or {})), shape)


def _sampled(image: "Any", points: "Any", options: "dict[str, Any]") -> "Any":
    mode = NDIMAGE_MODES.get(options["mode"], options["mode"])
    return ndimage.map_coordinates(
        image, points, order=options["order"], mode=mode, cval=options.get("cval", 0)
    )


@hidden_from_warnings
def resize(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    options = {"mode": "reflect", **dict(zip(RESIZE, args)), **kwargs}
    if not options.keys() >= {"image", "output_shape"} or not entered_by_old_code("skimage"):
        return original(*args, **kwargs)
    from skimage import transform

    image, shape = np.asarray(options.pop("image")), tuple(options.pop("output_shape"))
    if len(shape) < image.ndim - 1:
        return original(*args, **kwargs)
    edits.fired("skimage.transform.resize smoothed, converted and sampled as before 0.19")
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


def _smoothed(image: "Any", factors: "Any", options: "dict[str, Any]") -> "Any":
    """In the image's own type, so integers are truncated after each axis."""
    wanted, sigma = options.pop("anti_aliasing", None), options.pop("anti_aliasing_sigma", None)
    if wanted is None:
        wanted = image.dtype != bool or written_before("skimage", "0.17")
    if not wanted:
        return image
    sigma = np.maximum(0, (factors - 1) / 2) if sigma is None else np.ones_like(factors) * sigma
    mode = NDIMAGE_MODES.get(options["mode"], options["mode"])
    return ndimage.gaussian_filter(image, sigma, cval=options.get("cval", 0), mode=mode)


@hidden_from_warnings
def shear(edits: "Edits", original: "Any", self: "Any", *args: "Any", **kwargs: "Any") -> None:
    options = {**dict(zip(AFFINE, args)), **kwargs}
    angle = options.get("shear")
    if not (isinstance(angle, (int, float, np.number)) and angle and called_by_old_code()):
        return original(self, *args, **kwargs)
    edits.fired("skimage.transform.AffineTransform(shear=...) kept the length of the y axis")
    original(self, **options)
    self.params[:2, 1] *= np.cos(angle)
