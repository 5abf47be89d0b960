"""Images whose shape or type scikit-image now refuses, where it used to guess."""

from typing import Any

from shims.patches.skimage.old_keywords import first_argument
from shims.tables import DECLINED, Call, Retry, table

NO_MODE = "cannot write mode", "Cannot handle this data type"


def gray_or_rgba(call: Call, rgb: Any, **kwargs: Any) -> Any:
    import numpy as np

    from shims.patches.skimage.old.colour import rgb2grey

    if kwargs or not (np.ndim(rgb) == 2 or np.shape(rgb)[-1:] > (3,)):
        return DECLINED
    call.fired("rgb2gray let a gray image through" if np.ndim(rgb) == 2 else "rgb2gray kept three channels")
    return rgb2grey(rgb)


def guess_colour(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if "channel_axis" in kwargs or np.ndim(first_argument(args, kwargs)) != 3:
        return DECLINED
    call.fired("hog took the last axis for colour")
    return call.again(*args, **kwargs, channel_axis=-1)


def guess_gray(call: Call, *args: Any, **kwargs: Any) -> Any:
    if "channel_axis" in kwargs:
        return DECLINED
    call.fired("slic took two axes for a gray image")
    return call(*args, **kwargs, channel_axis=None)


def assume_range(call: Call, im1: Any, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.skimage.old.metrics import range_of_type

    kwargs["data_range"] = range_of_type(im1)
    call.fired(f"structural_similarity(data_range={kwargs['data_range']}), from the type")
    return call.again(im1, *args, **kwargs)


def save_as_bytes(call: Call, fname: Any, arr: Any, *args: Any, **kwargs: Any) -> Any:
    """Floats from 0 to 1 fill the range of a byte. Anything else is stretched over it."""
    import numpy as np
    from imageio.core.util import image_as_uint

    image = np.asarray(arr)
    if image.dtype == np.uint8:
        return DECLINED
    call.fired(f"imsave scaled {image.dtype} to bytes")
    return call.again(fname, image_as_uint(image, bitdepth=8), *args, **kwargs)


table(
    "skimage-refused-calls",
    "skimage",
    [
        Retry(
            "skimage.color.colorconv:rgb2gray",
            ValueError,
            "the input array must have size 3 along `channel_axis`",
            gray_or_rgba,
            "0.19",
        ),
        Retry(
            "skimage.feature._hog:hog",
            ValueError,
            "Only images with two spatial dimensions are supported",
            guess_colour,
            "0.19",
        ),
        *[
            Retry(
                "skimage.io._io:imsave",
                (OSError, TypeError),
                NO_MODE,
                save_as_bytes,
                removed,
                versions=versions,
            )
            # It is a new imageio that refuses, so 0.19 can fail too.
            for removed, versions in (("0.19", "<0.20"), ("0.20", ">=0.20"))
        ],
        Retry(
            "skimage.metrics._structural_similarity:structural_similarity",
            ValueError,
            "Since image dtype is floating point, you must specify the data_range parameter",
            assume_range,
            "0.20",
        ),
        Retry(
            "skimage.segmentation.slic_superpixels:slic",
            ValueError,
            "indicates multichannel, which is not supported for a two-dimensional image",
            guess_gray,
            "0.20",
        ),
    ],
    kind="period",
    summary="Images that scikit-image now refuses, such as floats to be saved as a PNG",
    cause="scikit-image stopped guessing the channel axis and the range of an image.",
    change="A call that has just failed is repeated with the old guess. `imsave` scales to bytes, "
    "`rgb2gray` lets gray through and drops alpha, `structural_similarity` takes floats to range over 2, "
    "`hog` takes three axes for colour, and `slic` two for gray.",
)
