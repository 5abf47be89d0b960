"""Calls that meant something else in both scikit-image 0.15 and 0.17."""

import numpy as np
from scipy import ndimage
from skimage import (
    color,
    draw,
    exposure,
    feature,
    filters,
    measure,
    morphology,
    segmentation,
    transform,
    util,
)

GRAY = ndimage.gaussian_filter(np.random.RandomState(0).rand(24, 28), 1.2)
GRAY = (GRAY - GRAY.min()) / np.ptp(GRAY)
COLOUR = np.dstack([GRAY, GRAY[::-1], GRAY[:, ::-1]])
BYTES, MASK = (GRAY * 255).astype(np.uint8), GRAY > 0.55
LABELS = ndimage.label(MASK)[0]


def _typed(array):
    return str(array.dtype), array


def objects_of_the_given_size_stay():
    size = (LABELS == 1).sum()
    return (
        morphology.remove_small_objects(LABELS, size),
        morphology.remove_small_objects(MASK, min_size=size),
        morphology.remove_small_holes(~MASK, size),
        morphology.remove_small_objects(np.ones((8, 8), bool)),
    )


def gaussian_guesses_colour():
    return filters.gaussian(COLOUR, 2)


def gaussian_takes_multichannel_by_position():
    return [filters.gaussian(COLOUR, 2, None, "reflect", 0, flag) for flag in (True, False, None)]


def shear():
    return transform.AffineTransform(scale=(1, 2), rotation=0.2, shear=0.3).params, transform.AffineTransform(
        None, (1, 2), 0.2, 0.3
    ).params


def gamma_truncates():
    return exposure.adjust_gamma(BYTES, 0.6), exposure.adjust_gamma(BYTES, 2, gain=0.9)


def structure_tensor_order():
    return feature.structure_tensor(GRAY)


def areas_are_integers():
    return [repr(int(region.area)) == str(region.area) for region in measure.regionprops(LABELS)]


def resize():
    return [
        _typed(transform.resize(image, shape, **options))
        for image, shape, options in (
            (BYTES, (9, 11), {}),
            (COLOUR, (31, 33), {"order": 3, "mode": "edge"}),
            (GRAY, (31, 33), {"mode": "constant"}),
            (LABELS, (72, 84), {"order": 0, "preserve_range": True}),
            (COLOUR, (9, 11, 2), {}),
        )
    ]


def rotate():
    return _typed(transform.rotate(BYTES, 20, order=0)), transform.rotate(GRAY + 1, 20)


def warps_through_ndimage():
    return (
        [
            transform.swirl(COLOUR, mode=mode, order=order)
            for mode in ("constant", "edge", "symmetric")
            for order in (1, 3)
        ],
        transform.rotate(GRAY, 20, order=4),
        transform.warp(GRAY, np.indices((5, 5)) - 0.4),
    )


def gray2rgb_lets_colour_through():
    return color.gray2rgb(COLOUR)


def noise_from_the_global_stream():
    np.random.seed(0)
    return (
        [util.random_noise(GRAY, mode) for mode in ("gaussian", "s&p", "salt", "poisson", "speckle")],
        util.random_noise(GRAY, seed=3),
        np.random.rand(),
    )


def slic():
    return segmentation.slic(COLOUR * 0.6, 6, 40), segmentation.slic(GRAY * 0.5, 6, 0.1)


def slic_with_sigma_by_position():
    return segmentation.slic(COLOUR * 0.6, 6, 100, 10, 1)


def label_zero_is_coloured():
    return color.label2rgb(LABELS)


def flat_peaks():
    return (
        feature.peak_local_max(BYTES // 32, 2),
        feature.peak_local_max(GRAY, num_peaks=3, threshold_rel=0.5),
        feature.peak_local_max(GRAY, exclude_border=False),
        feature.peak_local_max(GRAY * 0),
    )


def peaks_in_labels():
    """On a copy, since 0.18 overwrites the image around each label."""
    return feature.peak_local_max(
        ndimage.distance_transform_edt(MASK), indices=False, footprint=np.ones((3, 3)), labels=LABELS
    ), feature.peak_local_max(GRAY.copy(), labels=LABELS, num_peaks_per_label=1)


def polygon_edges():
    return draw.polygon([1, 8, 8, 1], [1, 1, 9, 9]), draw.polygon([0, 9, 4, 2], [0, 3, 9, 2], (7, 7))


def stains():
    return color.rgb2hed(COLOUR), color.hed2rgb(color.rgb2hed(COLOUR))


def second_argument_of_label():
    return measure.label(GRAY > 0.6, 4), measure.label(BYTES // 64, 8, 1)


def snake_in_xy():
    snake = np.c_[14 + 9 * np.cos(np.arange(12) / 2), 12 + 8 * np.sin(np.arange(12) / 2)]
    return segmentation.active_contour(GRAY, snake, w_line=1, w_edge=0, max_iterations=3)


def radon_keeps_the_range():
    return transform.radon(BYTES[:, :24], [0.0], circle=False)
