"""Input that SciPy 1.5 took and today's refuses on purpose."""

import pickle

import numpy as np
from scipy import integrate, linalg, ndimage, optimize, signal, sparse, stats
from scipy.spatial import distance

RANDOM = np.random.RandomState(0)
X, Y = RANDOM.randn(2, 12)
POINTS = RANDOM.randn(6, 4)
SQUARE = POINTS.T.dot(POINTS)


def _bowl(point):
    return ((point - 1) ** 2).sum()


def cutoffs():
    return linalg.pinvh(SQUARE, cond=3), linalg.pinv2(POINTS, 1.5)


def relative_cutoffs():
    return linalg.pinv(POINTS, rcond=0.5), linalg.pinv(POINTS, 0.5)


def sparse_exponential():
    return linalg.expm(sparse.csc_matrix(SQUARE / 9)).toarray()


def start_with_two_axes():
    return optimize.minimize(_bowl, np.zeros((1, 2)), method="L-BFGS-B").x


def single_elements_for_numbers():
    return (
        optimize.brentq(lambda x, a: np.array([x - a]), 0, np.array([3.0]), (2,)),
        optimize.bisect(f=lambda x: np.array([[x]]), a=-1, b=2),
        integrate.quad(lambda x: np.array([x * x]), 0, 3)[0],
    )


def single_cutoff():
    return signal.butter(3, np.array([0.2])), signal.cheby1(2, 1, [0.3], "high")


def stack_of_any_iterable():
    matrix = sparse.csr_matrix(POINTS)
    return sparse.vstack(matrix).toarray(), sparse.vstack(matrix * n for n in (1, 2)).toarray()


def objects_in_a_mask():
    return ndimage.find_objects(POINTS > 1.4)


def unequal_sums():
    as_from_a_worker = pickle.loads(pickle.dumps(stats.chisquare([3, 4, 9], [1, 2, 3])))
    return as_from_a_worker, stats.chisquare(abs(POINTS), f_exp=abs(POINTS) + 1, ddof=1, axis=1)


def mode_of_labels():
    return stats.mode(["b", "a", "b"]), stats.mode(POINTS > 0), stats.mode(np.array([1, 2, 2], object))


def correlation_of_objects():
    return tuple(stats.pearsonr(X.astype(object), Y))


def options_that_a_metric_does_not_use():
    return distance.cdist(POINTS, POINTS, "euclidean", p=3), distance.pdist(POINTS, "cosine", 2, None)


def an_integrand_runs_once_for_each_point():
    points = []
    integrate.quad(lambda x: points.append(x) or np.array([x]), 0, 1)
    return len(points)
