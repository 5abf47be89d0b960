"""The functions of `functional_tensor` that differ from today's private module."""

from typing import Any, Optional, Union

from torchvision.transforms import functional

# A star import takes the public names of today's module too.
__all__ = ["center_crop", "five_crop", "resize", "ten_crop"]

center_crop, five_crop, ten_crop = functional.center_crop, functional.five_crop, functional.ten_crop


def resize(
    img: Any,
    size: Any,
    interpolation: Union[int, str] = "bilinear",
    max_size: Optional[int] = None,
    antialias: Optional[bool] = None,
) -> Any:
    mode = functional.InterpolationMode(interpolation) if isinstance(interpolation, str) else interpolation
    return functional.resize(img, size, mode, max_size, antialias is True)
