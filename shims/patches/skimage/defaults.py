"""Parameters whose default value changed."""

from typing import Any

from shims.patches.skimage.old_keywords import snake_coordinates
from shims.tables import Call, Default, Meaning, table

table(
    "skimage-structure-tensor-order",
    "skimage",
    [
        Default(
            "skimage.feature.corner:structure_tensor",
            "order",
            "xy",
            public="skimage.feature.structure_tensor",
        )
    ],
    changed="0.20",
    summary="`structure_tensor` returns Axx, Axy, Ayy",
)


def slic_from_zero(call: Call, *args: Any, **kwargs: Any) -> Any:
    """With a mask they always started at 1, since 0 is what lies outside. The twelfth argument is `start_label`."""
    unset = len(args) < 12 and kwargs.get("start_label") is None
    if unset and kwargs.get("mask") is None:
        call.fired("skimage.segmentation.slic(start_label=0)")
        kwargs["start_label"] = 0
    return call(*args, **kwargs)


table(
    "skimage-0-19-defaults",
    "skimage",
    [
        Meaning("skimage.segmentation.slic_superpixels:slic", slic_from_zero),
        Default("skimage.color.colorlabel:label2rgb", "bg_label", -1, public="skimage.color.label2rgb"),
        Default(
            "skimage.measure.profile:profile_line", "mode", "constant", public="skimage.measure.profile_line"
        ),
        Default(
            "skimage.registration._phase_cross_correlation:phase_cross_correlation",
            "normalization",
            None,
            public="skimage.registration.phase_cross_correlation",
        ),
    ],
    changed="0.19",
    summary="Labels of `slic` start at 0, `label2rgb` colours label 0, and other defaults from before 0.19",
    apis=["skimage.segmentation.slic(!start_label)"],
    limits="`profile_line` now fades to zero over one pixel outside the image, where it dropped at once.",
)


def active_contour(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("coordinates") is not None:
        return call(*args, **kwargs)
    call.fired("skimage.segmentation.active_contour(coordinates='xy')")
    return snake_coordinates(call, *args, **{**kwargs, "coordinates": "xy"})


table(
    "skimage-0-18-defaults",
    "skimage",
    [
        Meaning(
            "skimage.segmentation.active_contour_model:active_contour",
            active_contour,
            public="skimage.segmentation.active_contour",
        ),
        Default(
            "skimage.feature.corner:corner_peaks", "threshold_rel", 0.1, public="skimage.feature.corner_peaks"
        ),
        Default(
            "skimage.transform.radon_transform:radon",
            "preserve_range",
            True,
            public="skimage.transform.radon",
        ),
    ],
    changed="0.18",
    summary="`active_contour` works in x and y, and `corner_peaks` and `radon` have their defaults from before 0.18",
)
