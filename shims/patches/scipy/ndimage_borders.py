from typing import Any

from shims.tables import Call, Meaning, called_by_old_code, table, written_before

# `rotate` calls `affine_transform`.
INTERPOLATORS = "scipy.ndimage:{affine_transform,map_coordinates,shift,zoom}"


def has_a_changed_mode(args: Any, kwargs: Any) -> bool:
    return any(
        isinstance(value, str) and value in ("nearest", "reflect") for value in (*args, kwargs.get("mode"))
    )


def interpolate(call: Call, *args: Any, **kwargs: Any) -> Any:
    from .old import borders

    # scikit-image's warps handed their mode on, until 0.19 began to allow for the change.
    if written_before("skimage", "0.19") or called_by_old_code("scipy"):
        return borders.interpolate(call, *args, **kwargs)
    return call(*args, **kwargs)


table(
    "scipy-ndimage-borders",
    "scipy",
    [Meaning(INTERPOLATORS, interpolate, through="scipy skimage", when=has_a_changed_mode)],
    changed="1.6",
    summary="`ndimage` interpolates near the borders as it did in the modes 'nearest' and 'reflect'",
    apis=[
        f"scipy.ndimage.{name}(mode=)"
        for name in "affine_transform map_coordinates rotate shift zoom".split()
    ],
)
