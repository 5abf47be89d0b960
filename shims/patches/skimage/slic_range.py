from typing import Any

from shims.tables import Call, Meaning, table


def slic(call: Call, image: Any, *args: Any, **kwargs: Any) -> Any:
    """It now stretches the image over 0 to 1 first. Shrinking `compactness` alike undoes that."""
    import numpy as np

    if len(args) > 5 or "channel_axis" in kwargs:
        return call(image, *args, **kwargs)
    from skimage import color, util

    call.fired("skimage.segmentation.slic kept the range of the image")
    options = {**dict(zip(("n_segments", "compactness", "max_num_iter", "sigma", "spacing"), args)), **kwargs}
    image = util.img_as_float(image)
    is_rgb = options.get("multichannel", True) and image.ndim > 2 and image.shape[-1] == 3
    if is_rgb and options.get("convert2lab") is not False:
        image, options["convert2lab"] = color.rgb2lab(image), False
    by_mask = options.get("mask") is not None and call.release >= (0, 20)
    stretched = image[np.asarray(options["mask"], bool)] if by_mask else image
    options["compactness"] = options.get("compactness", 10.0) / (np.ptp(stretched) or 1)
    return call(image, **options)


table(
    "skimage-slic-range",
    "skimage",
    [Meaning("skimage.segmentation.slic_superpixels:slic", slic, public="skimage.segmentation.slic")],
    changed="0.19",
    summary="`slic` does not stretch the image over 0 to 1",
    limits="With a `mask`, the segments may start from other seeds than they did.",
)
