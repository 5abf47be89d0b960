"""Calls that worked in scikit-image 0.17 and crash today. They need no period."""

import numpy as np
from scipy import ndimage
from skimage import registration, segmentation

GRAY = ndimage.gaussian_filter(np.random.RandomState(0).rand(24, 28), 1.2)
SNAKE = np.c_[12 + 8 * np.sin(np.arange(12) / 2), 14 + 9 * np.cos(np.arange(12) / 2)]


def shift_alone():
    return registration.phase_cross_correlation(GRAY, np.roll(GRAY, 2, 0), return_error=False)


def slic_of_gray():
    return segmentation.slic(GRAY, 4, compactness=100, start_label=1, multichannel=True)


def snake_in_rows_and_columns():
    return segmentation.active_contour(GRAY, SNAKE, w_line=1, w_edge=0, max_iterations=3, coordinates="rc")
