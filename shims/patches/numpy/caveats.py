"""Changes in NumPy's C code, which no patch can undo."""

from typing import Any

from shims.tables import Notice, caveat


def chooses_bins(args: Any, kwargs: Any) -> bool:
    bins = args[1] if len(args) > 1 else kwargs.get("bins")
    return isinstance(bins, str) and bins == "auto"


caveat(
    "numpy",
    "1.23",
    summary="A list of slices or of index arrays no longer indexes one axis each, and since 1.12 a float is no index",
    advice="For a float, write `//` or `int()`. For a list, write `a[tuple(indices)]`: one of slices raises, and "
    "one of arrays silently indexes the first axis.",
    symptoms=[
        "only integers, slices (`:`), ellipsis (`...`), numpy.newaxis (`None`) and integer or boolean arrays"
    ],
)
caveat(
    "numpy",
    "1.24",
    summary="Sequences of unequal length no longer make an object array",
    advice="Convert them with `np.array(rows, dtype=object)`. A period does so for old code, but not in ufuncs, "
    "in other functions that are written in C, or inside today's libraries.",
    symptoms=["The requested array has an inhomogeneous shape"],
)
caveat(
    "numpy",
    "1.25",
    summary="The array methods `argsort` and `argpartition` use vector instructions, "
    "and order equal values differently",
    advice="Call `np.argsort(a)`, or name the CPU's AVX2 and AVX-512 features in NPY_DISABLE_CPU_FEATURES.",
    apis=["numpy.ndarray.argsort(!kind)", "numpy.ndarray.argpartition"],
)
caveat(
    "numpy",
    "1.25",
    summary="`==` between arrays that cannot be compared raises or compares each element, where it gave `False`",
    advice="Use `np.array_equal`, or test the type first.",
)
caveat(
    "numpy",
    "2.0",
    summary="The type of a result no longer depends on a scalar's value: `np.uint8(200) + 100` wraps, "
    "`np.float32(1) + 1e-9` stays float32, and `uint8_array + 300` raises",
    advice="Convert narrow values with `int()`, `float()` or `astype` before the arithmetic, or install numpy<2. "
    "For `np.uint8(-2)`, write `np.int64(-2).astype(np.uint8)`.",
    symptoms=["Python integer ... out of bounds for"],
)
caveat(
    "numpy",
    "2.0",
    summary="`np.bool` and `np.long` are NumPy's scalar types, not Python's `bool` and `int`",
    advice="As a `dtype` they mean the same. In `isinstance` and conversions, write `bool` and `int`.",
    apis=["numpy.bool", "numpy.long"],
)
caveat(
    "numpy",
    "2.0",
    summary="Arrays lost the methods `ptp`, `itemset` and `newbyteorder`, and in 2.3 `tostring`",
    advice="Use `np.ptp(a)`, `a[i] = x`, `a.view(a.dtype.newbyteorder())` and `a.tobytes()`.",
    apis=["numpy.ndarray." + name for name in ("ptp", "itemset", "newbyteorder", "tostring")],
    gone=True,
    symptoms=[
        *(f"'numpy.ndarray' object has no attribute '{name}'" for name in ("ptp", "itemset", "tostring")),
        "was removed from the ndarray class in NumPy 2.0",
    ],
)
caveat(
    "numpy",
    "2.0",
    summary="`np.sign` of a complex number is `z / abs(z)`, not the sign of its real part",
    advice="Write `np.sign(z.real)`.",
)
caveat(
    "numpy",
    "2.0",
    summary="Type names such as `'float_'`, `'bool8'` and `'Float32'` are refused, "
    "and later `np.floating` as a `dtype`",
    advice="Name the exact type, such as `'float64'`.",
    symptoms=[
        "to a dtype not allowed",
        "to a dtype is not allowed",
        "was removed in NumPy 2.0. Use a name without a digit",
    ],
)
caveat(
    "numpy",
    "2.1",
    summary="`floor`, `ceil`, `trunc` and `fix` of integers return integers, not floats",
    advice="Convert with `astype(float)` where the type matters, as before `/=`.",
)
caveat(
    "numpy",
    "2.2",
    summary="The truth of an empty array is an error, where it was `False`",
    advice="Test `a.size`.",
    symptoms=["The truth value of an empty array is ambiguous"],
)
caveat(
    "numpy",
    "2.3",
    summary="`histogram(bins='auto')` may choose fewer bins; since 2.1, none is narrower than 1 for integers",
    advice="Pass the number of bins or their edges.",
    apis=["numpy.histogram_bin_edges"],
    name="numpy-caveat-auto-bins",
    rows=[Notice("numpy:{histogram,histogram_bin_edges}", chooses_bins, through="matplotlib", in_place=True)],
)
caveat(
    "numpy",
    "2.4",
    summary="An array of one element no longer passes for a number, as in `float(a)` or `b[0] = a`",
    advice="Write `a.item()`.",
    symptoms=["only 0-dimensional arrays can be converted to Python scalars"],
)
