"""Colour conversions and intensities."""

from typing import Any

from shims.tables import Call, Meaning, table, written_before


def adjust_gamma(call: Call, image: Any, gamma: float = 1, gain: float = 1) -> Any:
    import numpy as np

    if image.dtype != np.uint8 or gamma < 0:
        return call(image, gamma, gain)
    call.fired("skimage.exposure.adjust_gamma truncated")
    return ((np.arange(256) / 255) ** gamma * 255 * gain).astype(np.int64).astype(np.uint8)[image]


table(
    "skimage-gamma-bytes",
    "skimage",
    [Meaning("skimage.exposure.exposure:adjust_gamma", adjust_gamma, public="skimage.exposure.adjust_gamma")],
    changed="0.20",
    summary="`adjust_gamma` truncates bytes, and does not round them",
)


def gray2rgb(call: Call, image: Any, **kwargs: Any) -> Any:
    import numpy as np

    if kwargs or np.squeeze(image).ndim != 3 or np.shape(image)[2] not in (3, 4):
        return call(image, **kwargs)
    call.fired("skimage.color.gray2rgb let a colour image through")
    return image


table(
    "skimage-gray2rgb",
    "skimage",
    [Meaning("skimage.color.colorconv:gray2rgb", gray2rgb, public="skimage.color.gray2rgb")],
    changed="0.19",
    summary="`gray2rgb` lets a colour image through",
)


def stains(call: Call, image: Any, conv_matrix: Any, **kwargs: Any) -> Any:
    import numpy as np

    if kwargs.get("channel_axis", -1) != -1:
        return call(image, conv_matrix, **kwargs)
    from skimage.util import img_as_float

    call.fired(f"skimage.color.{call.name} by the formula from before 0.18")
    per_unit = 1 if written_before("skimage", "0.15") else np.log(10)
    if call.name == "separate_stains":
        return -np.log(img_as_float(image) + 2) / per_unit @ conv_matrix
    return np.clip(np.exp(-img_as_float(image) @ conv_matrix * per_unit) - 2, -1, 1)


table(
    "skimage-stains",
    "skimage",
    [
        Meaning(f"skimage.color.colorconv:{name}", stains, through="skimage", public=f"skimage.color.{name}")
        for name in ("combine_stains", "separate_stains")
    ],
    changed="0.18",
    summary="`rgb2hed`, `hed2rgb` and the other stain conversions use the old formula",
    apis=["skimage.color.hed2rgb", "skimage.color.rgb2hed"],
)


def rescale_intensity(call: Call, image: Any, in_range: Any = "image", out_range: Any = "dtype") -> Any:
    if isinstance(out_range, str) and out_range in ("dtype", "image"):
        return call(image, in_range, out_range)
    from skimage.exposure.exposure import intensity_range

    unsigned = intensity_range(image, in_range)[0] >= 0
    scaled = call(image, in_range, tuple(intensity_range(image, out_range, unsigned)))
    if scaled.dtype != image.dtype:
        call.fired("skimage.exposure.rescale_intensity kept the type")
    return scaled.astype(image.dtype)


table(
    "skimage-rescale-intensity-type",
    "skimage",
    [
        Meaning(
            "skimage.exposure.exposure:rescale_intensity",
            rescale_intensity,
            public="skimage.exposure.rescale_intensity",
        )
    ],
    changed="0.17",
    summary="`rescale_intensity` returns the type that it was given",
)
