"""Names that SciPy 1.2 had and today's lacks."""

import io

import numpy as np
import scipy
import scipy.misc
from scipy import integrate, interpolate, linalg, ndimage, signal, sparse, spatial, special, stats

RANDOM = np.random.RandomState(0)
X, Y = RANDOM.randn(2, 12)
MATRIX = RANDOM.randn(4, 4)
GRAY, COLOUR = RANDOM.rand(6, 8) * 3 - 1, RANDOM.rand(6, 8, 3)
TIMES = np.arange(12.0) ** 1.3


def _typed(array):
    return str(array.dtype), array


def _saved(image):
    file = io.BytesIO()
    scipy.misc.imsave(file, image, "png")
    return io.BytesIO(file.getvalue())


def numpy_names():
    return (
        scipy.zeros(2),
        scipy.mean(X),
        scipy.pi,
        scipy.mat([1]),
        scipy.random.RandomState(0).rand(),
        scipy.ifft(X),
    )


def complex_roots_and_logs():
    return scipy.sqrt(-4), scipy.log(-1), scipy.arccos(2), scipy.power(-2, 0.5)


def bytescale():
    return (
        scipy.misc.bytescale(GRAY),
        scipy.misc.bytescale(GRAY.astype("f"), 0, 1, 200, 10),
        scipy.misc.bytescale(GRAY * 0),
    )


def imresize_sizes():
    return [_typed(scipy.misc.imresize(GRAY, size)) for size in (50, 1.5, (3, 5))]


def imresize_filters():
    return [
        scipy.misc.imresize(COLOUR, (4, 5), interp)
        for interp in ("nearest", "bilinear", "bicubic", "lanczos")
    ]


def imresize_floats():
    return _typed(scipy.misc.imresize(GRAY, (3, 4), mode="F"))


def toimage():
    return [
        (image.mode, np.array(image))
        for image in (
            scipy.misc.toimage(COLOUR.T),
            scipy.misc.toimage(GRAY, cmin=0, cmax=1),
            scipy.misc.toimage(GRAY, mode="I"),
            scipy.misc.toimage(GRAY, mode="P"),
        )
    ]


def saved_and_read():
    return (
        scipy.misc.imread(_saved(GRAY)),
        scipy.misc.imread(_saved(GRAY), mode="RGB"),
        _typed(ndimage.imread(_saved(COLOUR), flatten=True)),
    )


def rotated_and_filtered():
    return scipy.misc.imrotate(GRAY, 30), scipy.misc.imfilter(COLOUR, "find_edges")


def moved_out_of_misc():
    return scipy.misc.logsumexp(X), scipy.misc.comb(5, 2), scipy.misc.factorial(4)


def derivative():
    return (
        scipy.misc.derivative(np.sin, X, 0.1),
        scipy.misc.derivative(np.power, 2.0, n=2, args=(5,), order=5),
        scipy.misc.central_diff_weights(7, 3),
    )


def simps():
    return (
        [integrate.simps(X, TIMES, even=even) for even in ("avg", "first", "last")],
        integrate.simps(GRAY, dx=2, axis=0, even="avg"),
        integrate.simps(X[:5]),
    )


def simps_by_default():
    return integrate.simps(X)


def trapezoids():
    return integrate.trapz(X, TIMES), integrate.cumtrapz(X, TIMES, initial=0)


def quadrature():
    return integrate.quadrature(np.power, 1, 2, (2.5,))[0], integrate.quadrature(
        np.sqrt, 0, 1, maxiter=4, vec_func=False
    )


def romberg():
    return integrate.romberg(np.exp, 0, 2), integrate.romberg(np.sqrt, 0, 1, divmax=3)


def interp2d_on_a_grid():
    return [
        interpolate.interp2d(np.arange(8), np.arange(6)[::-1], GRAY, kind)([3.3, 1.2, 9], [0.5, 2])
        for kind in ("linear", "cubic", "quintic")
    ]


def interp2d_outside_and_scattered():
    return interpolate.interp2d(range(8), range(6), GRAY, fill_value=7)([1, 9], 2), interpolate.interp2d(
        X, Y, 2 * X - Y
    )(0.1, 0.2)


def spline():
    return [interpolate.spline(TIMES, X, np.array([0.5, 7, 20, 99]), order) for order in (1, 2, 3)]


def triangles_and_products():
    return (
        _typed(linalg.tri(2, 3)),
        linalg.tril(MATRIX, -1),
        linalg.triu(MATRIX),
        linalg.kron(MATRIX, GRAY[:2]),
        linalg.pinv2(GRAY),
    )


def windows():
    return (
        signal.hann(5),
        signal.hanning(5),
        signal.windows.hanning(4),
        signal.gaussian(5, 2),
        signal.kaiser(5, 3),
        signal.tukey(6),
    )


def wavelets():
    return (
        signal.ricker(9, 2),
        signal.morlet(7, 3, 0.5),
        signal.cwt(X, signal.ricker, [1, 2]),
        signal.qmf(X),
        signal.cmplx_sort([3, 1j, -2]),
    )


def b_splines():
    return signal.bspline(X, 4), signal.cubic(X), signal.quadratic(X)


def sparse_attributes():
    matrix = sparse.dok_matrix((2, 2), dtype=complex)
    matrix._update({(0, 1): 2j})
    return matrix.tocsr().A, matrix.tocoo().H.A


def distances():
    return (
        spatial.distance.wminkowski(X, Y, 3, abs(X)),
        spatial.distance.kulsinski(X > 0, Y > 0),
        spatial.distance.sokalmichener(X > 0, Y > 0),
        spatial.distance.matching(X > 0, Y > 0),
    )


def delaunay_vertices():
    return sorted(map(sorted, spatial.Delaunay(np.c_[X, Y]).vertices.tolist()))


def rotation_dcm():
    from scipy.spatial.transform import Rotation

    return Rotation.from_dcm(Rotation.from_rotvec(X[:3]).as_dcm()).as_rotvec()


def spherical_harmonics():
    return special.sph_harm([[-2], [1]], 3, X, 3 * Y), special.sph_harm(0, 0, 1, 1)


def legendre():
    return special.lpn(3, 0.4), special.lpmn(2, 3, 0.4), special.lpmn(-2, 3, 0.4), special.lpmn(1, 2, 1.5)


def beta_integrals():
    return special.btdtr(2, 3, 0.4), special.btdtri(2, 3, 0.4)


def counts():
    return stats.itemfreq([1, 2, 2]), stats.find_repeats([1, 2, 2, 3, 3])


def binom_test():
    return stats.binom_test(3, 10), stats.binom_test([3, 9], p=0.4, alternative="less")


def renamed_distributions():
    return (
        stats.gilbrat.pdf(1.5),
        stats.frechet_r.cdf(1, 2),
        stats.frechet_l.cdf(-1, 2),
        stats.trapz.pdf(0.1, 0.2, 0.8),
    )


def ratio_of_uniforms():
    return stats.rvs_ratio_uniforms(lambda x: np.exp(-x * x / 2), 1, -0.86, 0.86, 4, random_state=0)


def normal_box_leaves_the_global_stream():
    np.random.seed(0)
    return stats.mvn.mvnun([-1, -2], [1, 0.5], [0, 0.2], [[1, 0.3], [0.3, 2]]), np.random.rand()


def solver_packages():
    from scipy.sparse.linalg.dsolve.linsolve import spsolve
    from scipy.sparse.linalg.eigen.arpack import eigsh
    from scipy.sparse.linalg.isolve.iterative import cg

    square = sparse.csc_matrix(MATRIX.dot(MATRIX.T))
    return eigsh(square, 1)[0], spsolve(square, X[:4]), cg(square, X[:4])


def helpers_of_inner_modules():
    from scipy.ndimage.filters import _gaussian_kernel1d
    from scipy.optimize.optimize import vecnorm
    from scipy.signal.ltisys import _default_response_times
    from scipy.sparse.sputils import isdense
    from scipy.stats.stats import distributions

    return (
        _gaussian_kernel1d(1, 0, 2),
        vecnorm(X),
        _default_response_times(-np.eye(2), 3),
        isdense(X),
        distributions.norm.cdf(1),
    )


def helpers_that_are_gone():
    from scipy._lib._util import _lazywhere, _valarray, getargspec_no_self
    from scipy.stats.stats import _chk_asarray, _square_of_sums, _sum_of_squares

    return (
        _lazywhere(X > 0, (X,), np.log, -1),
        _valarray(2, 3),
        getargspec_no_self(_saved),
        _chk_asarray(GRAY, None),
        _square_of_sums(GRAY),
        _sum_of_squares(GRAY, 1),
    )


def modules_that_are_gone():
    from scipy._lib._numpy_compat import broadcast_to
    from scipy._lib.six import string_types, xrange
    from scipy.optimize._hungarian import linear_sum_assignment

    return isinstance("", string_types), list(xrange(2)), broadcast_to(1, 2), linear_sum_assignment(MATRIX)
