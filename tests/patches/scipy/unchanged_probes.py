"""Calls that work today, and that no patch or period may change."""

import inspect
import pickle

import numpy as np
import scipy
from scipy import integrate, linalg, ndimage, optimize, signal, sparse, spatial, stats

RANDOM = np.random.RandomState(0)
X, Y = RANDOM.randn(2, 12)
IMAGE = RANDOM.rand(5, 6)


def _error(function, *args, **kwargs):
    try:
        function(*args, **kwargs)
    except Exception as error:
        return type(error).__name__, str(error)


def restored_names_stay_out_of_dir():
    return "array" in dir(scipy), "hann" in dir(signal), "A" in dir(sparse.csr_matrix(IMAGE))


def explicit_arguments_win():
    return [
        stats.mode(X.round(), keepdims=False),
        tuple(stats.mannwhitneyu(X, Y, method="exact")),
        tuple(stats.wilcoxon(X, method="exact")),
        stats.rankdata([1, np.nan], nan_policy="propagate"),
        optimize.linprog([1, 1], [[-1, -1]], [-3], method="highs").x,
    ]


def shape_parameters_named_like_old_keywords():
    return stats.binom.interval(0.9, n=5, p=0.3), stats.binom.moment(2, n=5, p=0.3)


def todays_modes():
    return (
        ndimage.shift(IMAGE, 1.3, mode="grid-wrap"),
        ndimage.zoom(IMAGE, 1.6, mode="nearest", grid_mode=True),
        ndimage.rotate(IMAGE, 20),
    )


def sparse_arrays_stay_sparse():
    return sparse.issparse(sparse.csr_array(IMAGE) / IMAGE), sparse.issparse(sparse.csr_matrix(IMAGE) / 2)


def scipy_calling_itself():
    return tuple(stats.spearmanr(np.r_[X, np.nan], np.r_[Y, 0])), optimize.basinhopping(
        optimize.rosen, np.zeros(2, "f"), 1, rng=0
    ).x


def functions_pickle_as_themselves():
    return [
        pickle.loads(pickle.dumps(function)) is function
        for function in (optimize.minimize, stats.mode, linalg.eigh, spatial.distance.cosine)
    ]


def trees_pickle():
    return pickle.loads(pickle.dumps(spatial.cKDTree(IMAGE))).query(IMAGE[1]), isinstance(
        spatial.KDTree(IMAGE), spatial.cKDTree
    )


def signatures():
    return [
        list(inspect.signature(function).parameters)
        for function in (optimize.minimize, linalg.eigh, integrate.quad)
    ]


def errors_that_were_always_errors():
    return [
        _error(signal.get_window, "none", 3),
        _error(integrate.quad, lambda x: X, 0, 1),
        _error(spatial.distance.cdist, IMAGE, IMAGE, "none"),
        _error(getattr, optimize.optimize, "nothing"),
        _error(ndimage.map_coordinates, IMAGE, [[1]], mode="reflect"),
        _error(ndimage.shift, IMAGE, [1, 2, 3], mode="reflect")[0],
        _error(linalg.solve, IMAGE, X),
    ]


def an_inner_module_whose_successor_is_gone_lacks_a_name_as_before():
    from scipy.stats import mvn

    return hasattr(mvn, "nothing")
