"""Calls that crash on today's NumPy, and need no period."""

import io
import pickle
import warnings

import numpy as np

VALUES = np.random.RandomState(0).randn(4, 5)
KINDS = [np.int8, np.uint16, np.float32, complex, bool, "f", "i8", object]
TABLE = "Size,Mass\n1,2.5\n3,\n"


def _typed(array):
    return str(array.dtype), array


def python_types():
    return [
        np.int is int,
        np.float is float,
        np.complex is complex,
        np.object is object,
        np.str is str,
        np.unicode is str,
    ]


def constants():
    return [str(value) for value in (np.Inf, np.NaN, np.NINF, np.PINF, np.infty, np.NZERO, np.PZERO)]


def scalar_aliases():
    return [
        np.dtype(kind).str
        for kind in (
            np.float_,
            np.complex_,
            np.cfloat,
            np.singlecomplex,
            np.longfloat,
            np.bool8,
            np.int0,
            np.uint0,
            np.string_,
            np.unicode_,
        )
    ]


def function_aliases():
    return (
        np.product(VALUES, 0),
        np.cumproduct(VALUES),
        np.alltrue(VALUES > 0),
        np.sometrue(VALUES > 0),
        np.round_(VALUES, 1),
        np.rank(VALUES),
    )


def later_aliases():
    return (
        np.trapz(VALUES, dx=2),
        np.row_stack([VALUES, VALUES]),
        np.mat("1 2; 3 4") ** 2,
        np.math.factorial(5),
    )


def exceptions():
    return [
        kind.__name__
        for kind in (np.AxisError, np.ComplexWarning, np.RankWarning, np.VisibleDeprecationWarning)
    ]


def small_functions():
    return (
        np.alen(3),
        np.alen(VALUES),
        np.asscalar(np.array([[2.5]])),
        np.msort(VALUES),
        np.fastCopyAndTranspose(VALUES),
    )


def asfarray():
    return _typed(np.asfarray([1, 2])), _typed(np.asfarray([1], "f")), _typed(np.asfarray([1], int))


def in1d_is_flat():
    return np.in1d([[1, 2], [3, 4]], [2, 3]), np.in1d([1, 2], [2], False, True)


def text_readers():
    records = np.recfromcsv(io.StringIO(TABLE))
    masked = np.mafromtxt(io.StringIO(TABLE), delimiter=",", skip_header=1)
    return records.dtype.names, records.mass, masked.mask, np.ndfromtxt(io.StringIO("1 2"))


def deprecate():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        results = np.deprecate(abs, "old", "new")(-1), np.deprecate_with_doc("Gone.")(len)("ab")
    return results, [str(warning.message) for warning in caught]


def disp():
    device = io.StringIO()
    np.disp("one", device)
    np.disp("two", device, False)
    return device.getvalue()


def tables_of_types():
    return (
        [np.dtype(kind).str for family in ("int", "uint", "float", "complex") for kind in np.sctypes[family]],
        _typed(np.cast["f"]([1])),
        np.nbytes[np.int16],
    )


def questions_about_types():
    return [
        (
            np.sctype2char(kind),
            np.issctype(kind),
            np.dtype(np.maximum_sctype(kind)).str,
            np.issubsctype(kind, np.floating),
            np.issubclass_(kind, np.integer),
        )
        for kind in KINDS
    ]


def find_common_type():
    return [
        str(np.find_common_type(*pair)) for a in KINDS for b in KINDS for pair in (([a], [b]), ([a, b], []))
    ]


def machine_limits():
    described = np.finfo(float).machar, np.finfo("f").machar, np.MachAr()
    return [
        [float(np.log2(float(getattr(one, name)))) for name in ("tiny", "eps", "huge", "epsneg", "it")]
        for one in described
    ]


def moved_inside_lib():
    from numpy.lib.arraysetops import in1d
    from numpy.lib.function_base import median
    from numpy.lib.stride_tricks import broadcast_to

    return np.lib.pad([1], 1, "edge"), median(VALUES), in1d([1], [1]), broadcast_to(1, 2)


def removed_modules():
    from numpy.core._methods import _mean
    from numpy.dual import inv
    from numpy.linalg.linalg import norm
    from numpy.matrixlib.defmatrix import mat

    return inv(VALUES[:, :4]), norm(VALUES), _mean(VALUES), mat([1])


def stacked_products():
    from numpy.core.umath_tests import inner1d, matrix_multiply

    return (
        _typed(inner1d(VALUES.astype("f"), VALUES[0].astype("f"))),
        _typed(inner1d([1, 2], [3, 4])),
        matrix_multiply(VALUES, VALUES.T),
    )


def compat():
    from numpy.compat import asbytes, asstr, basestring
    from numpy.compat.py3k import long

    return list(asbytes("\xe9")), asstr(b"\xe9"), basestring is str, long is int


def distutils_at_run_time():
    import numpy.distutils.system_info
    from numpy.distutils.misc_util import get_numpy_include_dirs

    return get_numpy_include_dirs() == [numpy.get_include()]


def test_helpers_at_import():
    from numpy.testing import Tester, dec

    return callable(Tester(np).test), dec.slow(lambda: 1).slow


def masked_tostring():
    return list(np.ma.array([1, 2], "u1", mask=[0, 1], fill_value=9).tostring())


def interpolation_keyword():
    return [
        function(VALUES, 0.3, interpolation=kind)
        for function in (np.percentile, np.quantile, np.nanpercentile, np.nanquantile)
        for kind in ("lower", "midpoint")
    ]


def normed_with_uneven_bins():
    return np.histogram(VALUES, [-3, 0, 1, 3], normed=True), np.histogram(VALUES, 3, normed=False)


def normed_in_more_dimensions():
    return np.histogram2d(*VALUES[:2], bins=2, normed=True)[0], np.histogramdd(VALUES[:, :2], 2, normed=True)[
        0
    ]


def ignored_keywords():
    file = io.BytesIO()
    np.save(file, VALUES, fix_imports=True)
    return np.corrcoef(VALUES, bias=1, ddof=0), np.load(io.BytesIO(file.getvalue()))


def float_count():
    return (
        np.linspace(0, 1, 8 / 2),
        np.linspace(0, 1, num=np.float32(3), endpoint=False),
        np.logspace(0, 1, 3.0),
    )


def stacks_of_iterables():
    return [
        stack(row for row in VALUES) for stack in (np.stack, np.vstack, np.hstack, np.dstack, np.column_stack)
    ], np.vstack({1: [1, 2]}.values())


def sum_of_a_generator():
    return np.sum(row for row in VALUES)


def newshape():
    return np.reshape(VALUES, newshape=(2, 10), order="F")


def fromstring_is_writable():
    values = np.fromstring(b"abcd", np.uint8, count=3)
    values[0] = 1
    return values, np.fromstring(VALUES.tobytes()), np.fromstring("ab", dtype="u1", sep="")


def name_in_an_old_pickle():
    return pickle.loads(b"cnumpy\nfloat_\n.")(2)


def long_delimiter():
    return np.loadtxt(io.StringIO("1, 2\n3, 4"), delimiter=", "), np.loadtxt(
        io.StringIO("1\n2"), delimiter="\n"
    )


def long_delimiter_in_a_file():
    with open("pairs.txt", "w") as file:
        file.write("a::b\n1::2 # note\n3::4\n")
    return np.loadtxt("pairs.txt", int, "#", "::", skiprows=1)
