"""Turns removed keywords into today's."""

from typing import Any, Dict, Optional

from shims.tables import Call, written_before


def first_argument(args: Any, kwargs: Any) -> Any:
    """The image, under any of its names."""
    names = ("image", "ar", "labels", "label_image", "input")
    return args[0] if args else next((kwargs[name] for name in names if name in kwargs), None)


def channels_unstated(kwargs: Dict[str, Any]) -> bool:
    return "channel_axis" not in kwargs and kwargs.get("multichannel") is None


def multichannel(call: Call, *args: Any, multichannel: Optional[bool], **kwargs: Any) -> Any:
    if multichannel is not None:
        kwargs.setdefault("channel_axis", -1 if multichannel else None)
    return call(*args, **kwargs)


def multichannel_unless_flat(call: Call, *args: Any, multichannel: bool, **kwargs: Any) -> Any:
    import numpy as np

    has_channels = multichannel and np.ndim(first_argument(args, kwargs)) > 2
    return call(*args, **{"channel_axis": -1 if has_channels else None, **kwargs})


def in_place(call: Call, *args: Any, in_place: bool, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    if not in_place:
        return result
    image = first_argument(args, kwargs)
    image[...] = result
    return image


def neighbors(call: Call, *args: Any, neighbors: Optional[int], **kwargs: Any) -> Any:
    import numpy as np

    if neighbors not in (None, 4, 8):
        raise ValueError(f"neighbors must be 4 or 8, not {neighbors!r}")
    if neighbors is not None and kwargs.get("connectivity") is None:
        kwargs["connectivity"] = 1 if neighbors == 4 else np.ndim(first_argument(args, kwargs))
    return call(*args, **kwargs)


def indices(call: Call, *args: Any, indices: bool, **kwargs: Any) -> Any:
    import numpy as np

    peaks = call(*args, **kwargs)
    if indices:
        return peaks
    mask = np.zeros(np.shape(first_argument(args, kwargs)), bool)
    mask[tuple(peaks.T)] = True
    return mask


def return_error(call: Call, *args: Any, return_error: Any, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    masked = kwargs.get("reference_mask") is not None or kwargs.get("moving_mask") is not None
    return result if return_error == "always" or (return_error and not masked) else result[0]


def snake_coordinates(call: Call, image: Any, snake: Any, *args: Any, coordinates: str, **kwargs: Any) -> Any:
    import numpy as np

    if coordinates == "rc":
        return call(image, snake, *args, **kwargs)
    return call(image, np.asarray(snake)[:, ::-1], *args, **kwargs)[:, ::-1]


def masked_median(call: Call, *args: Any, mask: Any, **kwargs: Any) -> Any:
    """Only the rank filter took a mask."""
    if mask is None or kwargs.get("behavior", "rank" if written_before("skimage", "0.16") else "") != "rank":
        return call(*args, **kwargs)
    from skimage.filters import rank

    return rank.median(*args, mask=mask, **{name: kwargs[name] for name in kwargs if name != "behavior"})


def with_alpha(call: Call, image: Any, alpha: Optional[bool]) -> Any:
    from shims.patches.skimage.old.colour import gray2rgb_keeping_colour

    return gray2rgb_keeping_colour(image, alpha)


def region_coordinates(call: Call, *args: Any, coordinates: Optional[str], **kwargs: Any) -> Any:
    from shims.patches.skimage.old.regions import in_xy

    if coordinates not in (None, "rc", "xy"):
        raise ValueError(f"coordinates must be 'rc' or 'xy', not {coordinates!r}")
    regions = call(*args, **kwargs)
    return in_xy(regions) if coordinates == "xy" else regions
