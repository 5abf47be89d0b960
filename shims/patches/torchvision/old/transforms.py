"""Removed helpers of `torchvision.transforms`."""

from typing import Any

import torch
from torchvision.transforms import functional

_FILTERS = ("NEAREST", "LANCZOS", "BILINEAR", "BICUBIC", "BOX", "HAMMING")
interpolation_names = {number: f"PIL.Image.{name}" for number, name in enumerate(_FILTERS)}
filter_number = property(lambda transform: functional.pil_modes_mapping[transform.interpolation])
fill_color = property(lambda transform: transform.fill)


def is_tensor_image(image: object) -> bool:
    return isinstance(image, torch.Tensor) and image.dim() == 3


def resample(call: Any, *args: Any, resample: Any, **kwargs: Any) -> Any:
    """None and False stood for the nearest neighbour."""
    return call(*args, **dict(kwargs, interpolation=resample or 0))
