"""Colour conversions that let an image through which was already of the wanted kind."""

from typing import Any, Optional

import numpy as np
from skimage import color
from skimage.util import dtype_limits


def rgb2grey(rgb: Any) -> Any:
    return np.ascontiguousarray(rgb) if np.ndim(rgb) == 2 else color.rgb2gray(np.asarray(rgb)[..., :3])


def is_colour(image: Any) -> bool:
    return np.squeeze(image).ndim == 3 and np.shape(image)[2] in (3, 4)


def gray2rgb_keeping_colour(image: Any, alpha: Optional[bool] = None) -> Any:
    if not is_colour(image):
        image = np.stack([image] * 3, axis=-1)
    if alpha and image.shape[-1] == 3:
        opaque = np.full_like(image[..., :1], dtype_limits(image, clip_negative=False)[1])
        return np.concatenate([image, opaque], axis=-1)
    return image[..., :3] if alpha is False else image
