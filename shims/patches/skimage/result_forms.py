"""Results whose form changed in a release that still had the old function or keyword."""

from typing import Any

from shims.tables import Call, Meaning, table


def shift_alone(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.skimage.old_keywords import return_error

    result = return_error(call, *args, **kwargs)
    if not isinstance(result, tuple):
        call.fired("skimage.registration.phase_cross_correlation returned only the shift")
    return result


table(
    "skimage-shift-alone",
    "skimage",
    [
        Meaning(
            "skimage.registration._phase_cross_correlation:phase_cross_correlation",
            shift_alone,
            when=lambda args, kwargs: "return_error" in kwargs,
            public="skimage.registration.phase_cross_correlation",
        )
    ],
    versions=">=0.22,<0.23",
    changed="0.22",
    summary="`phase_cross_correlation(return_error=False)` returns only the shift",
)


def skeleton_as_bytes(call: Call, image: Any) -> Any:
    from shims.patches.skimage.old.removed import skeletonize_3d

    call.fired("skimage.morphology.skeletonize_3d returned bytes")
    return skeletonize_3d(image)


table(
    "skimage-skeleton-bytes",
    "skimage",
    [
        Meaning(
            "skimage.morphology._skeletonize:skeletonize_3d",
            skeleton_as_bytes,
            public="skimage.morphology.skeletonize_3d",
        )
    ],
    versions=">=0.23,<0.25",
    changed="0.23",
    summary="`skeletonize_3d` returns bytes, not booleans",
)
