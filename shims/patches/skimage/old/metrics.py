"""The `compare_*` functions of `skimage.measure`, which always computed in double precision."""

from typing import Any, Optional

import numpy as np
from skimage import __version__, metrics
from skimage.util import dtype_limits

__all__ = ["compare_mse", "compare_nrmse", "compare_psnr"]


def _double(image: Any) -> Any:
    return image.astype(np.float64) if image.dtype.kind == "f" else image


def range_of_type(image: Any) -> Any:
    """For floats this is 2, from -1 to 1, even if the image holds 0 to 1."""
    low, high = dtype_limits(image, clip_negative=False)
    return int(high) - int(low)


def compare_mse(im1: Any, im2: Any) -> Any:
    return metrics.mean_squared_error(_double(im1), _double(im2))


def compare_nrmse(im_true: Any, im_test: Any, norm_type: str = "euclidean") -> Any:
    return metrics.normalized_root_mse(_double(im_true), _double(im_test), normalization=norm_type)


def compare_psnr(im_true: Any, im_test: Any, data_range: Any = None) -> Any:
    return metrics.peak_signal_noise_ratio(_double(im_true), _double(im_test), data_range=data_range)


def compare_ssim(
    X: Any,
    Y: Any,
    win_size: Optional[int] = None,
    gradient: bool = False,
    data_range: Any = None,
    multichannel: bool = False,
    gaussian_weights: bool = False,
    full: bool = False,
    **kwargs: Any,
) -> Any:
    if multichannel:
        kwargs.update({"multichannel": True} if __version__.startswith("0.18") else {"channel_axis": -1})
    return metrics.structural_similarity(
        _double(X),
        _double(Y),
        win_size=win_size,
        gradient=gradient,
        data_range=range_of_type(X) if data_range is None else data_range,
        gaussian_weights=gaussian_weights,
        full=full,
        **kwargs,
    )
