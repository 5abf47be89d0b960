"""Smoothing and edge filters."""

from typing import Any

from shims.patches.skimage.old_keywords import channels_unstated, first_argument
from shims.tables import Call, Default, Meaning, table, written_before

EDGE_FILTERS = """
    laplace prewitt prewitt_h prewitt_v roberts roberts_neg_diag roberts_pos_diag scharr scharr_h scharr_v
    sobel sobel_h sobel_v
"""


def guessing_colour(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if len(args) > 5 and written_before("skimage", "0.20"):
        call.fired("skimage.filters.gaussian took its sixth argument for multichannel")
        moved = dict(zip(("multichannel", "preserve_range", "truncate"), args[5:]))
        flag = moved.pop("multichannel")
        args, kwargs = args[:5], {**moved, **kwargs}
        if flag is not None:
            return call(*args, channel_axis=-1 if flag else None, **kwargs)
    guessing = channels_unstated(kwargs) and call.release >= (0, 22)
    if guessing and np.shape(first_argument(args, kwargs))[2:] == (3,):
        call.fired("skimage.filters.gaussian took the last axis for colour")
        kwargs["channel_axis"] = -1
    return call(*args, **kwargs)


table(
    "skimage-gaussian-colour",
    "skimage",
    [Meaning("skimage._shared.filters:gaussian", guessing_colour, public="skimage.filters.gaussian")],
    versions=">=0.20",  # where the sixth argument stopped being `multichannel`
    changed="0.22",
    summary="`filters.gaussian` takes a last axis of length 3 for colour, and does not blur across it",
)


def across_three_planes(call: Call, *args: Any, **kwargs: Any) -> Any:
    """0.19 guesses colour whatever the flag says, unless the image has an axis for channels."""
    options = {
        **dict(
            zip(
                ("image", "sigma", "output", "mode", "cval", "multichannel", "preserve_range", "truncate"),
                args,
            )
        ),
        **kwargs,
    }
    image: Any = options.pop("image", None)
    if options.pop("multichannel", None) is not False or getattr(image, "shape", ())[2:] != (3,):
        return call(*args, **kwargs)
    call.fired("skimage.filters.gaussian(multichannel=False) blurred across the last axis")
    if options.get("output") is not None:
        options["output"] = options["output"][..., None]
    return call(image[..., None], channel_axis=-1, **options)[..., 0]


table(
    "skimage-gaussian-volume",
    "skimage",
    [Meaning("skimage._shared.filters:gaussian", across_three_planes, public="skimage.filters.gaussian")],
    versions=">=0.19,<0.20",
    changed="0.19",
    summary="`filters.gaussian(multichannel=False)` blurs across a last axis of length 3",
)


def zero_border(call: Call, *args: Any, **kwargs: Any) -> Any:
    edges = call(*args, **kwargs)
    # `laplace` takes its mask third, and the others second.
    mask = (*args, None, None)[2 if call.name == "laplace" else 1] if args else None
    unmasked = mask is None and kwargs.get("mask") is None
    if unmasked and edges.ndim > 1 and not kwargs.keys() & {"mode", "axis"}:
        call.fired(f"skimage.filters.{call.name} with a border of zeros")
        edges[[0, -1]] = edges[:, [0, -1]] = 0
    return edges


table(
    "skimage-edge-borders",
    "skimage",
    [
        Meaning(f"skimage.filters.edges:{name}", zero_border, public=f"skimage.filters.{name}")
        for name in EDGE_FILTERS.split()
    ],
    changed="0.17",
    summary="Edge filters such as `sobel` are zero on the border",
)
table(
    "skimage-rank-median",
    "skimage",
    [Default("skimage.filters._median:median", "behavior", "rank", public="skimage.filters.median")],
    changed="0.16",
    summary="`filters.median` is the rank filter, which works on bytes and ignores what lies outside the image",
)
