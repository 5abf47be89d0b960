"""Calls that scikit-image 0.17 took, and that stay errors unless a period says what they meant."""

import numpy as np
from scipy import ndimage
from skimage import color, data, feature, io, metrics, segmentation, util

GRAY = ndimage.gaussian_filter(np.random.RandomState(0).rand(24, 28), 1.2)
GRAY = (GRAY - GRAY.min()) / np.ptp(GRAY)
COLOUR = np.dstack([GRAY, GRAY[::-1], GRAY[:, ::-1]])


def gray_of_gray_and_of_rgba():
    return color.rgb2gray(GRAY), color.rgb2gray(np.dstack([COLOUR, GRAY]))


def floats_are_saved_as_bytes():
    io.imsave("colour.png", COLOUR)
    return io.imread("colour.png")


def ssim_without_a_range():
    return metrics.structural_similarity(GRAY, GRAY**2), metrics.structural_similarity(
        np.dstack([GRAY] * 3), np.dstack([GRAY**2] * 3), multichannel=True
    )


def gray_floats_are_saved_as_bytes():
    io.imsave("gray.png", GRAY)
    return io.imread("gray.png")


def gray_of_channels_first():
    return color.rgb2gray(COLOUR.T)


def hog_of_colour():
    return feature.hog(COLOUR, cells_per_block=(2, 2))


def slic_of_gray():
    return segmentation.slic(GRAY, 4, compactness=100, start_label=1)


def noise_with_a_seed():
    return util.random_noise(GRAY, seed=1)


def blobs_with_a_seed():
    return data.binary_blobs(16, 0.3, seed=1)


def quickshift_with_a_seed():
    return segmentation.quickshift(COLOUR, kernel_size=2, max_dist=6, random_seed=1)
