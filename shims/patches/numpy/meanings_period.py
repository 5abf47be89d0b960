"""NumPy's period patches. The code of each is loaded only if it applies."""

from shims.support.releases import changed_in
from shims.tables import Default, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

PROCESS_WIDE = (
    "Printing is one setting for the whole process, so it is logged once, as applied, and not per call."
)


def period(name: str, changed: str, code: str, summary: str, **details: "Any") -> None:
    """`code` is "file.function" in this folder."""

    def apply(numpy: "Any", edits: "Edits") -> None:
        file, function = code.split(".")
        getattr(__import__(file, globals(), level=1), function)(numpy, edits)

    table(name, "numpy", [], function=apply, summary=summary, **changed_in("numpy", changed), **details)


period(
    "numpy-ragged-arrays",
    "1.24",
    "_conversions.allow_ragged",
    "Sequences of unequal length make an object array",
    symptoms=["setting an array element with a sequence. The requested array has an inhomogeneous shape"],
    cause="NumPy 1.24 began to ask for `dtype=object`.",
    limits=(
        "It covers `array`, `asarray`, `shape`, `sum`, `mean`, `hstack`, `save`, `random.choice` and their kin, "
        "and not ufuncs, `concatenate`, `delete` or other functions that convert their arguments in C."
    ),
)
period(
    "numpy-array-copy",
    "2.0",
    "_conversions.copy_if_needed",
    "`np.array(..., copy=False)` copies when it has to",
    symptoms=["Unable to avoid copy while creating an array as requested"],
    cause="In NumPy 2 `copy=False` forbids a copy.",
    apis=["numpy.array(copy=)"],
)
period(
    "numpy-integer-wraparound",
    "2.0",
    "_conversions.wrap_integers",
    "`np.array([-1], np.uint8)` wraps around",
    symptoms=["array ... Python integer ... out of bounds for"],
    cause="NumPy 2 refuses a Python integer that does not fit the type.",
    limits="It covers `array`, `asarray` and `asanyarray`, and not `np.uint8(-1)`, assignment or arithmetic.",
)
period(
    "numpy-scalar-repr",
    "2.0",
    "_printing.plain_scalars",
    "A scalar prints as `0.5`, not as `np.float64(0.5)`",
    cause="NumPy 2 changed the `repr` of scalars, which shows in printed lists and in files written with `%r`.",
    limits=PROCESS_WIDE,
)
period(
    "numpy-array-spacing",
    "1.14",
    "_printing.spacing_of_1_13",
    "Arrays print as `[ 1.  2.]`, and floats with 12 digits",
    limits=PROCESS_WIDE,
)
period(
    "numpy-print-threshold",
    "1.16",
    "_printing.nan_threshold",
    "`set_printoptions(threshold=np.nan)` prints arrays whole",
    symptoms=["threshold must be non-NAN, try sys.maxsize for untruncated representation"],
)
period(
    "numpy-star-import",
    "2.0",
    "_meanings.star_import",
    "`from numpy import *` gives `mat` and `Inf`, and leaves Python's `max`, `min` and `round` alone",
    cause="NumPy 2 exports `max`, `min`, `round`, `abs`, `pow` and `bool`, so `min(3, 0)` takes 0 for an axis.",
)
period(
    "numpy-issubdtype",
    "1.19",
    "_meanings.issubdtype",
    "`np.issubdtype(np.float32, float)` is true",
    cause="Until 1.19 a second argument such as `float`, `np.int` or `'f'` stood for its whole family.",
    apis=["numpy.issubdtype"],
)
period(
    "numpy-delete",
    "1.19",
    "_meanings.delete",
    "`np.delete` ignores listed indices that are negative or too large, and reads booleans as 0 and 1",
    apis=["numpy.delete"],
)
period(
    "numpy-linspace-integers",
    "1.20",
    "_meanings.linspace",
    "`np.linspace(..., dtype=int)` rounds toward zero",
    apis=["numpy.linspace(dtype=)"],
)
period(
    "numpy-sort-ties",
    "2.0",
    "_sorting.scalar_order",
    "`np.argsort` orders equal values, and `np.argpartition` all values, as they did without vector instructions",
    versions=">=1.25",  # the first with such instructions, on a processor with AVX-512
    limits="The methods of arrays with these names belong to a C type, and keep today's order.",
    apis=["numpy.argsort(!kind)", "numpy.argpartition"],
)
period("numpy-unique-nan", "1.21", "_meanings.unique_nans", "`np.unique` keeps every NaN")
period(
    "numpy-unique-inverse",
    "2.0",
    "_meanings.unique_inverse",
    "The inverse that `np.unique` returns is flat",
    apis=["numpy.unique(return_inverse=)"],
)
period(
    "numpy-loadtxt-delimiter",
    "1.23",
    "_meanings.loadtxt_delimiter",
    "`np.loadtxt` takes a newline, or several characters, as its delimiter",
    symptoms=[
        "Text reading control character must be a single unicode character or None",
        "control character 'delimiter' cannot be a newline",
    ],
)
period(
    "numpy-lists-of-arrays",
    "2.0",
    "_meanings.lists_of_arrays",
    "`meshgrid`, `gradient` and `broadcast_arrays` return lists, not tuples",
)
period(
    "numpy-fft-double",
    "2.0",
    "_linear_algebra.fft_in_double",
    "`np.fft` computes in double precision whatever its input",
)
period(
    "numpy-solve-vectors",
    "2.0",
    "_linear_algebra.solve_vectors",
    "`np.linalg.solve` reads a `b` with one axis fewer than `a` as a stack of vectors",
    apis=["numpy.linalg.solve"],
)
period(
    "numpy-real-eigenvalues",
    "2.5",
    "_linear_algebra.real_eigenvalues",
    "`np.linalg.eig` and `eigvals` return real arrays when all eigenvalues are real",
    apis=["numpy.linalg.eig", "numpy.linalg.eigvals"],
)
table(
    "numpy-2-defaults",
    "numpy",
    [
        Default("numpy.linalg:lstsq", "rcond", -1, in_place=True),
        Default("numpy:loadtxt", "encoding", "bytes", in_place=True),
        Default("numpy:genfromtxt", "encoding", "bytes", in_place=True),
    ],
    **changed_in("numpy", "2.0"),
    summary="`lstsq` cuts off at machine precision, and text readers hand bytes to converters",
)
