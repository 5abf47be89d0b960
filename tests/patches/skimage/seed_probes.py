"""Calls that drew other numbers in both scikit-image 0.15 and 0.17."""

import numpy as np
from scipy import ndimage
from skimage import feature, measure, morphology, restoration

GRAY = ndimage.gaussian_filter(np.random.RandomState(0).rand(24, 28), 1.2)
GRAY = (GRAY - GRAY.min()) / np.ptp(GRAY)
COLOUR = np.dstack([GRAY, GRAY[::-1], GRAY[:, ::-1]])

POINTS = np.c_[np.arange(40.0), np.random.RandomState(0).randn(40)]


def ransac():
    def inliers(**seed):
        return measure.ransac(POINTS, measure.LineModelND, 2, 0.5, max_trials=4, **seed)[1]

    np.random.seed(0)
    return (
        inliers(),
        np.random.rand(),
        inliers(random_state=1),
        inliers(random_state=np.random.RandomState(2)),
    )


def ransac_runs_every_trial():
    tried = []
    measure.ransac(
        POINTS, measure.LineModelND, 2, 2.5, lambda sample: not tried.append(sample), random_state=0
    )
    return len(tried)


def brief():
    patterns = feature.BRIEF(16, 9), feature.BRIEF(16, 9, "uniform", sample_seed=3)
    for pattern in patterns * 2:
        pattern.extract(GRAY, np.array([[10, 12], [13, 15]]))
    return [pattern.descriptors for pattern in patterns]


def medial_axis():
    return morphology.medial_axis(np.pad(np.kron(GRAY > 0.4, np.ones((2, 2))) > 0, 2, "constant"))


def unsupervised_wiener():
    np.random.seed(0)
    return restoration.unsupervised_wiener(GRAY, np.ones((3, 3)) / 9)[0]
