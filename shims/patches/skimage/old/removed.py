"""Removed functions, in terms of their successors. Each imports only the subpackage that it needs."""

import os
from typing import Any, Tuple

import numpy as np


def circle(r: float, c: float, radius: float, shape: Any = None) -> Any:
    from skimage.draw import disk

    return disk((r, c), radius, shape=shape)


def circle_level_set(image_shape: Any, center: Any = None, radius: Any = None) -> Any:
    from skimage.segmentation import disk_level_set

    return disk_level_set(image_shape, center=center, radius=radius)


def load_sample(f: str, as_gray: bool = False) -> Any:
    """Only the images that scikit-image ships: the others would have to be downloaded."""
    from skimage import data, io

    return io.imread(os.path.join(os.path.dirname(data.__file__), f), as_gray=as_gray)


def marching_cubes_lewiner(
    volume: Any,
    level: Any = None,
    spacing: Any = (1.0, 1.0, 1.0),
    gradient_direction: str = "descent",
    step_size: int = 1,
    allow_degenerate: bool = True,
    use_classic: bool = False,
    mask: Any = None,
) -> Any:
    from skimage.measure import marching_cubes

    return marching_cubes(
        volume,
        level,
        spacing=spacing,
        gradient_direction=gradient_direction,
        step_size=step_size,
        allow_degenerate=allow_degenerate,
        method="lorensen" if use_classic else "lewiner",
        mask=mask,
    )


def register_translation(
    src_image: Any,
    target_image: Any,
    upsample_factor: int = 1,
    space: str = "real",
    return_error: bool = True,
) -> Any:
    from skimage.registration import phase_cross_correlation

    # Its successor whitens the spectrum by default, which finds other shifts in noisy images.
    result = phase_cross_correlation(
        src_image, target_image, upsample_factor=upsample_factor, space=space, normalization=None
    )
    return result if return_error else result[0]


def masked_register_translation(
    src_image: Any,
    target_image: Any,
    src_mask: Any,
    target_mask: Any = None,
    overlap_ratio: float = 0.3,
) -> Any:
    from skimage.registration import phase_cross_correlation

    masks = {"reference_mask": src_mask, "moving_mask": target_mask}
    result = phase_cross_correlation(src_image, target_image, overlap_ratio=overlap_ratio, **masks)
    return result[0] if isinstance(result, tuple) else result  # before 0.22, only the shift


def plot_matches(
    ax: Any,
    image1: Any,
    image2: Any,
    keypoints1: Any,
    keypoints2: Any,
    matches: Any,
    keypoints_color: Any = "k",
    matches_color: Any = None,
    only_matches: bool = False,
    alignment: str = "horizontal",
) -> None:
    from skimage.feature import plot_matched_features

    plot_matched_features(
        image1,
        image2,
        keypoints0=keypoints1,
        keypoints1=keypoints2,
        matches=matches,
        ax=ax,
        keypoints_color=keypoints_color,
        matches_color=matches_color,
        only_matches=only_matches,
        alignment=alignment,
    )


def skeletonize_3d(image: Any) -> Any:
    """Bytes, with the skeleton at the value that the objects had as bytes."""
    from skimage.morphology import skeletonize
    from skimage.util import img_as_ubyte

    pixels = img_as_ubyte(np.ascontiguousarray(image))
    return skeletonize(pixels != 0, method="lee").astype(np.uint8) * pixels.max()


def structure_tensor_eigvals(Axx: Any, Axy: Any, Ayy: Any) -> Tuple[Any, Any]:
    from skimage.feature import structure_tensor_eigenvalues

    larger, smaller = structure_tensor_eigenvalues([Axx, Axy, Ayy])
    return larger, smaller


def threshold_adaptive(image: Any, *args: Any, **kwargs: Any) -> Any:
    """The binary image. `threshold_local` returns the thresholds."""
    from skimage.filters import threshold_local

    return image > threshold_local(image, *args, **kwargs)
