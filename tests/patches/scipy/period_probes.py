"""Calls that meant something else in both SciPy 1.2 and 1.5."""

import numpy as np
import scipy
from scipy import integrate, linalg, ndimage, optimize, signal, sparse, spatial, special, stats
from scipy.cluster import hierarchy
from scipy.sparse.linalg import lsqr

RANDOM = np.random.RandomState(0)
X, Y = RANDOM.randn(2, 30)
IMAGE = RANDOM.rand(5, 6)
POINTS = RANDOM.randn(2, 40) * 9
TIED = RANDOM.randint(0, 5, 12)
SPARSE = sparse.csr_matrix(IMAGE * (IMAGE > 0.4))
BORDERS = [{"mode": mode, "order": order} for mode in ("nearest", "reflect") for order in (0, 1, 3)]


def _typed(array):
    return str(array.dtype), array


def _bowl(point):
    return ((point - [1, 2]) ** 2).sum() + np.sin(point[0])


def mode_keeps_the_axis():
    return (
        stats.mode(TIED),
        stats.mode(TIED.reshape(3, 4), 1),
        stats.mode(TIED.reshape(3, 4), axis=None),
        stats.mode([]),
    )


def mode_handed_to_numpy():
    return np.apply_along_axis(stats.mode, 1, TIED.reshape(3, 4))


def mannwhitneyu():
    return (
        stats.mannwhitneyu([1, 4], [2, 3]),
        stats.mannwhitneyu(X, Y),
        stats.mannwhitneyu(Y[:6], X[:5], False),
        tuple(stats.mannwhitneyu(X[:6], Y[:5], alternative="greater")),
    )


def wilcoxon():
    return [
        tuple(stats.wilcoxon(*samples)) for samples in ((X, Y), (X[:9], Y[:9]), (TIED - 2,), (TIED - 1.5,))
    ]


def constant_moments():
    return stats.skew([2, 2, 2]), stats.kurtosis(np.c_[X, X * 0]), stats.kurtosis([1, 1], fisher=False)


def nan_ranks_last():
    return [stats.rankdata([3, np.nan, 1, 3], method) for method in ("average", "min", "dense")]


def ranks_can_index():
    return [
        _typed(stats.rankdata(TIED.astype("f"), method))
        for method in ("average", "min", "max", "dense", "ordinal")
    ]


def distances_squeeze():
    return (
        spatial.distance.cosine(X[None], Y[:, None]),
        spatial.distance.euclidean(1, 3),
        spatial.distance.minkowski(X[None], Y, 3),
    )


def tree_jobs():
    tree = spatial.cKDTree(POINTS.T)
    return (
        tree.query([0, 0], 2, n_jobs=1),
        sorted(tree.query_ball_point([0, 0], 5, n_jobs=1)),
        isinstance(tree, spatial.cKDTree),
    )


def double_factorial():
    return special.factorial2(-1)


def exact_comb():
    return special.comb(5.5, 2, exact=True)


def exact_factorial():
    return special.factorial(4.0, exact=True), special.factorial(TIED * 1.0, True)


def toeplitz_flattens():
    return linalg.toeplitz(IMAGE[:2, :2])


def circulant_flattens():
    return linalg.circulant(IMAGE[:1])


def pinv_cutoffs():
    return linalg.pinv(IMAGE, rcond=0.2), linalg.pinv(IMAGE, cond=0.3)


def simps_of_an_even_number():
    return integrate.simps(X), integrate.simps(IMAGE, dx=2)


def yates_overshoots():
    tables = [[10, 10], [10, 11]], [[3, 9], [8, 2]], [[4, 4], [4, 4]]
    return [tuple(stats.chi2_contingency(table, lambda_=power)) for table in tables for power in (None, 0)]


def medfilt_returns_floats():
    return _typed(signal.medfilt(TIED))


def tnc_obeys_maxiter():
    return optimize.minimize(
        optimize.rosen, [-1, 2], method="TNC", jac=optimize.rosen_der, options={"maxiter": 3}
    ).x


def minimum_keeps_its_shape():
    results = [
        optimize.minimize(lambda x: np.array([_bowl(x)]), [0, 0], bounds=[(0, 3)] * 2, method=method)
        for method in (None, "TNC")
    ]
    return [result.fun for result in results], optimize.fmin_l_bfgs_b(
        lambda x: (x[None] ** 2 + 1, 2 * x), [3.0]
    )[1]


def float32_start():
    return [
        _typed(optimize.minimize(_bowl, np.zeros(2, "f"), method=method).x.round(2))
        for method in ("BFGS", "L-BFGS-B")
    ]


def nelder_mead_ignores_bounds():
    return optimize.minimize(_bowl, [0, 0], method="Nelder-Mead", bounds=[(0, 0.2), (0, 1)]).x


def brent_ignores_bounds():
    return optimize.minimize_scalar(lambda x: (x - 1) ** 2, bounds=(2, 3)).x


def linprog_default():
    return optimize.linprog([1, 1, 1], [[-1, -1, -1], [1, 0, 0]], [-3, 2]).x, optimize.linprog(
        [1], bounds=(1, 2)
    ).message[:37]


def lsqr_tolerance():
    return lsqr(np.diag(np.linspace(1, 3, 30)), X)[2]


def least_squares_scale():
    return optimize.least_squares(
        lambda x: [1e3 * (x[1] - x[0] ** 2), 1 - x[0], x[1]],
        [-3.0, 1],
        lambda x: [[-2e3 * x[0], 1e3], [-1, 0], [0, 1]],
        method="lm",
        max_nfev=5,
    ).x


def borders_of_map_coordinates():
    return [ndimage.map_coordinates(IMAGE, POINTS, **border) for border in BORDERS], ndimage.map_coordinates(
        IMAGE, POINTS, None, 2, "reflect"
    )


def borders_of_shift_and_zoom():
    return [
        (ndimage.shift(IMAGE, [1.3, -7.6], **border), ndimage.zoom(IMAGE, 1.6, **border))
        for border in BORDERS
    ]


def borders_of_affine_transform():
    return [
        ndimage.affine_transform(IMAGE, matrix, -1.23, (7, 4), **border)
        for border in BORDERS
        for matrix in ([[1, 0.21], [0.13, 1]], [1.31, 0.77], [[1, 0.21, 2.01], [0.13, 1, -3.03]])
    ]


def borders_of_rotate():
    return [ndimage.rotate(np.dstack([IMAGE, IMAGE]), 20, reshape=False, **border) for border in BORDERS]


def sparse_over_dense():
    quotient = SPARSE / SPARSE.sum(1)
    return type(quotient).__name__, quotient.toarray() if sparse.issparse(quotient) else quotient


def find_by_column():
    return sparse.find(SPARSE)


def dendrogram_order():
    return hierarchy.dendrogram(hierarchy.linkage(POINTS.T[:9]), no_plot=True, count_sort="descending")[
        "leaves"
    ]


def star_import():
    names = {"__name__": "old_script"}
    exec("from scipy import *", names)
    return names["sqrt"](-1), names["zeros"](2), [name in names for name in ("io", "signal", "max", "sum")]


def fft_is_a_function():
    return scipy.fft(X)
