"""Turns removed keywords into today's."""

import numpy as np

from shims.core.callers import written_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def first_argument(args: "Any", kwargs: "Any") -> "Any":
    """The image, under any of its names."""
    names = ("image", "ar", "labels", "label_image", "input")
    return args[0] if args else next((kwargs[name] for name in names if name in kwargs), None)


def multichannel(original: "Any", *args: "Any", multichannel: "bool | None", **kwargs: "Any") -> "Any":
    if multichannel is not None:
        kwargs.setdefault("channel_axis", -1 if multichannel else None)
    return original(*args, **kwargs)


def multichannel_unless_flat(original: "Any", *args: "Any", multichannel: bool, **kwargs: "Any") -> "Any":
    has_channels = multichannel and np.ndim(first_argument(args, kwargs)) > 2
    return original(*args, **{"channel_axis": -1 if has_channels else None, **kwargs})


def in_place(original: "Any", *args: "Any", in_place: bool, **kwargs: "Any") -> "Any":
    result = original(*args, **kwargs)
    if not in_place:
        return result
    image = first_argument(args, kwargs)
    image[...] = result
    return image


def neighbors(original: "Any", *args: "Any", neighbors: "int | None", **kwargs: "Any") -> "Any":
    if neighbors not in (None, 4, 8):
        raise ValueError(f"neighbors must be 4 or 8, not {neighbors!r}")
    if neighbors is not None and kwargs.get("connectivity") is None:
        kwargs["connectivity"] = 1 if neighbors == 4 else np.ndim(first_argument(args, kwargs))
    return original(*args, **kwargs)


def indices(original: "Any", *args: "Any", indices: bool, **kwargs: "Any") -> "Any":
    peaks = original(*args, **kwargs)
    if indices:
        return peaks
    mask = np.zeros(np.shape(first_argument(args, kwargs)), bool)
    mask[tuple(peaks.T)] = True
    return mask


def random_state(original: "Any", *args: "Any", random_state: "Any", **kwargs: "Any") -> "Any":
    if isinstance(random_state, np.random.RandomState):
        random_state = random_state.randint(2**31)
    return original(*args, rng=random_state, **kwargs)


def return_error(original: "Any", *args: "Any", return_error: "Any", **kwargs: "Any") -> "Any":
    result = original(*args, **kwargs)
    masked = kwargs.get("reference_mask") is not None or kwargs.get("moving_mask") is not None
    return result if return_error == "always" or (return_error and not masked) else result[0]


def snake_coordinates(
    original: "Any", image: "Any", snake: "Any", *args: "Any", coordinates: str, **kwargs: "Any"
) -> "Any":
    if coordinates == "rc":
        return original(image, snake, *args, **kwargs)
    return original(image, np.asarray(snake)[:, ::-1], *args, **kwargs)[:, ::-1]


def masked_median(original: "Any", *args: "Any", mask: "Any", **kwargs: "Any") -> "Any":
    """Only the rank filter took a mask."""
    if mask is None or kwargs.get("behavior", "rank" if written_before("skimage", "0.16") else "") != "rank":
        return original(*args, **kwargs)
    from skimage.filters import rank

    return rank.median(*args, mask=mask, **{name: kwargs[name] for name in kwargs if name != "behavior"})
