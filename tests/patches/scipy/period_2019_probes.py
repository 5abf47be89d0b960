"""Calls that changed their meaning between SciPy 1.2 and 1.5."""

import numpy as np
from scipy import linalg, spatial, stats

X, Y = np.random.RandomState(0).randn(2, 30)


def ks_2samp():
    return stats.ks_2samp(X, Y[:20])


def pinv2_cutoffs():
    return (
        linalg.pinv2(np.diag([100, 1e-9])),
        linalg.pinv2(np.diag([100, 5]), 0.1),
        linalg.pinvh(np.diag([100, 5]), rcond=0.1),
        linalg.pinvh(np.diag([100, 1e-9])),
    )


def unknown_qhull_option():
    return spatial.ConvexHull(np.c_[X, Y], qhull_options="QJn Pp").volume
