"""Calls that SciPy 1.5 took and today's refuses."""

import copy

import numpy as np
from scipy import linalg, optimize, signal, stats
from scipy.sparse import linalg as solvers
from scipy.spatial import distance

RANDOM = np.random.RandomState(0)
X, Y = RANDOM.randn(2, 12)
POINTS = RANDOM.randn(6, 4)
SQUARE = POINTS.T.dot(POINTS)


def _bowl(point):
    return ((point - 1) ** 2).sum()


def eigenvalue_ranges():
    return (
        linalg.eigh(SQUARE, eigvals=(1, 2), turbo=False)[0],
        linalg.eigvalsh(SQUARE, eigvals=(0, 0)),
        linalg.eigh(SQUARE, None, True, True),
    )


def cutoffs_that_mean_the_same_either_way():
    return (
        linalg.pinv(POINTS, rcond=1e-12),
        linalg.pinvh(SQUARE, cond=1e-12),
        linalg.pinv2(POINTS, 1e-12, None, True),
    )


def solve_options():
    return linalg.solve(np.triu(SQUARE), X[:4], sym_pos=True, debug=None), linalg.solve_triangular(
        SQUARE, X[:4], debug=None
    )


def error_estimates():
    return (
        linalg.sqrtm(SQUARE, disp=False),
        linalg.sqrtm(SQUARE, True, 2),
        linalg.logm(SQUARE, disp=False),
        linalg.signm(SQUARE, disp=True),
    )


def solver_tolerances():
    return [
        getattr(solvers, name)(SQUARE, X[:4], tol=1e-10)[0]
        for name in "bicg bicgstab cg cgs gcrotmk gmres lgmres minres qmr".split()
    ]


def loose_tolerance_by_position():
    return solvers.cg(SQUARE, X[:4], None, 0.3)[0], solvers.gmres(SQUARE, X[:4], restrt=4)[0]


def optimizer_keywords():
    return (
        optimize.fmin_l_bfgs_b(_bowl, X[:2], approx_grad=True, iprint=-1, disp=0)[0],
        optimize.dual_annealing(
            _bowl, [(0, 3)], maxiter=3, seed=0, local_search_options={"method": "BFGS"}
        ).x,
        optimize.nnls(POINTS, X[:6], 50),
    )


def nyquist():
    return (
        signal.firwin(7, 10, nyq=50),
        signal.firwin(7, 0.3, None, "hann"),
        signal.firwin2(7, [0, 5, 10], [1, 1, 0], nyq=10),
        signal.firls(7, [0, 2, 4, 10], [1, 1, 0, 0], nyq=10),
        signal.remez(7, [0, 1, 2, 5], [1, 0], Hz=10),
    )


def hanning_by_name():
    return (
        signal.get_window("hanning", 5),
        signal.get_window(("hanning",), 5),
        signal.welch(X, window="hanning", nperseg=6),
    )


def numbers_for_flags():
    return signal.get_window("hann", 5, 0), signal.firwin(7, 0.3, pass_zero=0)


def morlet2():
    return signal.cwt(X, signal.morlet2, [1, 2], w=4)


def operator_without_init():
    class Doubling(solvers.LinearOperator):
        def __init__(self):
            self.shape, self.dtype = (3, 3), np.dtype(float)

        def _matvec(self, x):
            return 2 * x

    return copy.deepcopy(Doubling()) * X[:3], solvers.cg(Doubling(), X[:3])[0], Doubling().ndim


def removed_metrics():
    return (
        distance.cdist(POINTS, POINTS, "wminkowski", p=3, w=abs(X[:4])),
        distance.pdist(POINTS > 0, "kulsinski"),
        distance.pdist(POINTS > 0, "sokalmichener"),
    )


def metric_options():
    return distance.pdist(POINTS, "minkowski", 3), distance.cdist(POINTS, POINTS, "minkowski", 1)


def spreads():
    return (
        stats.iqr(X, scale="raw"),
        stats.median_absolute_deviation(POINTS),
        stats.median_absolute_deviation(X, scale=2),
    )


def both_samples_in_one():
    return tuple(stats.linregress(np.c_[X, Y])), tuple(stats.linregress([X, Y]))


def test_options():
    return tuple(stats.ttest_ind(X, Y[:5], 0, False)), tuple(stats.kendalltau(X, Y, initial_lexsort=True))


def first_arguments():
    return (
        stats.t.interval(alpha=0.9, df=3),
        stats.norm(1, 2).interval(alpha=0.5),
        stats.norm.moment(n=4),
        stats.expon().moment(n=2),
    )


def extradoc():
    return stats.rv_continuous(a=1, name="mine", extradoc="Text.").a


def product_helper():
    from scipy._lib._util import prod

    return prod([2, 3])
