"""Resizing, warping and their transforms."""

from typing import Any

from shims.patches.skimage.old_keywords import channels_unstated, first_argument
from shims.tables import Call, Default, Meaning, table

AFFINE = "matrix scale rotation shear translation".split()


def shear(call: Call, self: Any, *args: Any, **kwargs: Any) -> None:
    import numpy as np

    options = {**dict(zip(AFFINE, args)), **kwargs}
    angle = options.get("shear")
    if not (isinstance(angle, (int, float, np.number)) and angle):
        return call(self, *args, **kwargs)
    call.fired("skimage.transform.AffineTransform(shear=...) kept the length of the y axis")
    call(self, **options)
    self.params[:2, 1] *= np.cos(angle)


table(
    "skimage-affine-shear",
    "skimage",
    [Meaning("skimage.transform._geometric:AffineTransform.__init__", shear)],
    changed="0.21",
    summary="The `shear` of an `AffineTransform` turns the y axis, and does not stretch it",
    apis=["skimage.transform.AffineTransform(shear=)"],
    limits="The attribute `scale` of a sheared transform keeps today's meaning.",
)
table(
    "skimage-warps",
    "skimage",
    [
        Meaning(
            f"skimage.transform._warps:{name}",
            f".old.warps:{name}",
            through="skimage",
            public=f"skimage.transform.{name}",
        )
        for name in ("resize", "warp")
    ],
    changed="0.19",
    summary="`resize`, `rescale`, `rotate` and `warp` return floats for any `order`, and smooth and clip as they did",
    limits="With `order=0`, a sample exactly between two pixels went to either, by rounding error. It may differ.",
    apis=["skimage.transform.rescale", "skimage.transform.rotate"],
)


def third_axis_is_colour(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if channels_unstated(kwargs) and np.ndim(first_argument(args, kwargs)) == 3:
        call.fired(f"skimage.transform.{call.name} took the last axis for colour")
        kwargs.update({"channel_axis": -1} if call.release >= (0, 19) else {"multichannel": True})
    return call(*args, **kwargs)


table(
    "skimage-colour-by-default",
    "skimage",
    [
        Meaning("skimage.transform._warps:rescale", third_axis_is_colour, public="skimage.transform.rescale"),
        *[
            Meaning(
                f"skimage.transform.pyramids:{name}", third_axis_is_colour, public=f"skimage.transform.{name}"
            )
            for name in ("pyramid_expand", "pyramid_gaussian", "pyramid_laplacian", "pyramid_reduce")
        ],
    ],
    changed="0.16",
    summary="`rescale` and the pyramids take the last of three axes for colour",
)

# After skimage-warps, so that these wrap its `resize`, which fills in the defaults of 0.15.
table(
    "skimage-0-15-defaults",
    "skimage",
    [
        *[
            Default(f"skimage.transform.{module}:{name}", keyword, value, public=f"skimage.transform.{name}")
            for module, names, keyword, value in (
                ("_warps", "rescale resize swirl", "mode", "constant"),
                ("_warps", "rescale resize", "anti_aliasing", False),
                ("radon_transform", "iradon radon", "circle", False),
            )
            for name in names.split()
        ],
        Default("skimage.feature._hog:hog", "block_norm", "L1", public="skimage.feature.hog"),
    ],
    changed="0.15",
    summary="`resize` and `rescale` pad with zeros and do not smooth, and other defaults from before 0.15",
)
