"""Older meanings of scikit-image's functions. Each gets the patch's `edits`, the function and the call."""

import math

import numpy as np

from shims.core.callers import written_before
from shims.core.hook import hidden_from_warnings
from shims.patches.skimage._keywords import first_argument, neighbors, snake_coordinates
from shims.support.failed_calls import entered_by_old_code
from shims.tables import called_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def _channels_unstated(kwargs: "dict[str, Any]") -> bool:
    return "channel_axis" not in kwargs and kwargs.get("multichannel") is None


@hidden_from_warnings
def gaussian(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if len(args) > 5 and written_before("skimage", "0.20") and called_by_old_code():
        edits.fired("skimage.filters.gaussian took its sixth argument for multichannel")
        moved = dict(zip(("multichannel", "preserve_range", "truncate"), args[5:]))
        flag = moved.pop("multichannel")
        args, kwargs = args[:5], {**moved, **kwargs}
        if flag is not None:
            return original(*args, channel_axis=-1 if flag else None, **kwargs)
    guessing = _channels_unstated(kwargs) and edits.release >= (0, 22)
    if guessing and np.shape(first_argument(args, kwargs))[2:] == (3,) and called_by_old_code():
        edits.fired("skimage.filters.gaussian took the last axis for colour")
        kwargs["channel_axis"] = -1
    return original(*args, **kwargs)


@hidden_from_warnings
def third_axis_is_colour(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if _channels_unstated(kwargs) and np.ndim(first_argument(args, kwargs)) == 3 and called_by_old_code():
        edits.fired(f"skimage.transform.{original.__name__} took the last axis for colour")
        kwargs.update({"channel_axis": -1} if edits.release >= (0, 19) else {"multichannel": True})
    return original(*args, **kwargs)


@hidden_from_warnings
def gray2rgb(edits: "Edits", original: "Any", image: "Any", **kwargs: "Any") -> "Any":
    if kwargs or np.squeeze(image).ndim != 3 or np.shape(image)[2] not in (3, 4) or not called_by_old_code():
        return original(image, **kwargs)
    edits.fired("skimage.color.gray2rgb let a colour image through")
    return image


@hidden_from_warnings
def keep_exact_size(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    keyword = "min_size" if original.__name__ == "remove_small_objects" else "area_threshold"
    options = {**dict(zip(("ar", keyword, "connectivity"), args)), **kwargs}
    if "max_size" in options or len(args) > 3 or not called_by_old_code():
        return original(*args, **kwargs)
    edits.fired(f"skimage.morphology.{original.__name__} kept those of exactly the given size")
    given = options.pop("min_size" if "min_size" in options else keyword, 64)
    return original(options.pop("ar"), max_size=math.ceil(given) - 1, **options)


@hidden_from_warnings
def adjust_gamma(edits: "Edits", original: "Any", image: "Any", gamma: float = 1, gain: float = 1) -> "Any":
    if image.dtype != np.uint8 or gamma < 0 or not called_by_old_code():
        return original(image, gamma, gain)
    edits.fired("skimage.exposure.adjust_gamma truncated")
    return ((np.arange(256) / 255) ** gamma * 255 * gain).astype(np.int64).astype(np.uint8)[image]


@hidden_from_warnings
def polygon(edits: "Edits", original: "Any", r: "Any", c: "Any", shape: "Any" = None) -> "Any":
    """Of today's pixels, those whose ray to the right crosses the outline an odd number of times."""
    rows, columns = original(r, c, shape)
    if not called_by_old_code():
        return rows, columns
    corners = np.array([r, c], float).reshape(2, -1).T
    inside = np.zeros(len(rows), bool)
    for (row, column), (last_row, last_column) in zip(corners, np.roll(corners, 1, axis=0)):
        if row != last_row:
            crossing = (last_column - column) * (rows - row) / (last_row - row) + column
            inside ^= ((row <= rows) != (last_row <= rows)) & (columns < crossing)
    if not inside.all():
        edits.fired("skimage.draw.polygon left out its lower and right edges")
    return rows[inside], columns[inside]


@hidden_from_warnings
def label(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if len(args) < 2 or not called_by_old_code():
        return original(*args, **kwargs)
    edits.fired("skimage.measure.label took its second argument for neighbors")
    options = dict(zip(("neighbors", "background", "return_num", "connectivity"), args[1:]))
    return neighbors(original, args[0], **options, **kwargs)


@hidden_from_warnings
def active_contour(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if kwargs.get("coordinates") is not None or not called_by_old_code():
        return original(*args, **kwargs)
    edits.fired("skimage.segmentation.active_contour(coordinates='xy')")
    return snake_coordinates(original, *args, **{**kwargs, "coordinates": "xy"})


@hidden_from_warnings
def zero_border(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    edges = original(*args, **kwargs)
    # `laplace` takes its mask third, and the others second.
    mask = (*args, None, None)[2 if original.__name__ == "laplace" else 1] if args else None
    unmasked = mask is None and kwargs.get("mask") is None
    if unmasked and edges.ndim > 1 and not kwargs.keys() & {"mode", "axis"} and called_by_old_code():
        edits.fired(f"skimage.filters.{original.__name__} with a border of zeros")
        edges[[0, -1]] = edges[:, [0, -1]] = 0
    return edges


@hidden_from_warnings
def rescale_intensity(
    edits: "Edits", original: "Any", image: "Any", in_range: "Any" = "image", out_range: "Any" = "dtype"
) -> "Any":
    if (isinstance(out_range, str) and out_range in ("dtype", "image")) or not called_by_old_code():
        return original(image, in_range, out_range)
    from skimage.exposure.exposure import intensity_range

    edits.fired("skimage.exposure.rescale_intensity kept the type")
    unsigned = intensity_range(image, in_range)[0] >= 0
    return original(image, in_range, tuple(intensity_range(image, out_range, unsigned))).astype(image.dtype)


@hidden_from_warnings
def regionprops(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    regions = original(*args, **kwargs)
    if kwargs.get("coordinates") is not None or not called_by_old_code():
        return regions
    from shims.patches.skimage._regions import in_xy

    edits.fired("skimage.measure.regionprops(coordinates='xy')")
    return in_xy(regions)


@hidden_from_warnings
def slic(edits: "Edits", original: "Any", image: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    """It now stretches the image over 0 to 1 first. Shrinking `compactness` alike undoes that."""
    if len(args) > 5 or "channel_axis" in kwargs or not called_by_old_code():
        return original(image, *args, **kwargs)
    from skimage import color, util

    edits.fired("skimage.segmentation.slic kept the range of the image")
    options = {**dict(zip(("n_segments", "compactness", "max_num_iter", "sigma", "spacing"), args)), **kwargs}
    image = util.img_as_float(image)
    is_rgb = options.get("multichannel", True) and image.ndim > 2 and image.shape[-1] == 3
    if is_rgb and options.get("convert2lab") is not False:
        image, options["convert2lab"] = color.rgb2lab(image), False
    by_mask = options.get("mask") is not None and edits.release >= (0, 20)
    stretched = image[np.asarray(options["mask"], bool)] if by_mask else image
    options["compactness"] = options.get("compactness", 10.0) / (np.ptp(stretched) or 1)
    return original(image, **options)


@hidden_from_warnings
def slic_from_zero(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    """With a mask they always started at 1, since 0 is what lies outside. The twelfth argument is `start_label`."""
    unset = len(args) < 12 and kwargs.get("start_label") is None
    if unset and kwargs.get("mask") is None and called_by_old_code():
        edits.fired("skimage.segmentation.slic(start_label=0)")
        kwargs["start_label"] = 0
    return original(*args, **kwargs)


@hidden_from_warnings
def stains(edits: "Edits", original: "Any", image: "Any", conv_matrix: "Any", **kwargs: "Any") -> "Any":
    if kwargs.get("channel_axis", -1) != -1 or not entered_by_old_code("skimage"):
        return original(image, conv_matrix, **kwargs)
    from skimage.util import img_as_float

    edits.fired(f"skimage.color.{original.__name__} by the formula from before 0.18")
    per_unit = 1 if written_before("skimage", "0.15") else np.log(10)
    if original.__name__ == "separate_stains":
        return -np.log(img_as_float(image) + 2) / per_unit @ conv_matrix
    return np.clip(np.exp(-img_as_float(image) @ conv_matrix * per_unit) - 2, -1, 1)
