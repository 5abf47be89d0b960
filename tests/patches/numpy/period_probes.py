"""Calls that meant something else in NumPy 1.16."""

import io

import numpy as np

RANDOM = np.random.RandomState(0)
VALUES = RANDOM.randn(3, 3)
TIED = RANDOM.randint(0, 4, 60)
RANDOM_PICKS = RANDOM.randint(0, 8, 90)
RAGGED = [[1], [2, 3], [4]]


def _typed(array):
    return str(array.dtype), array


def ragged_arrays():
    return [
        _typed(convert(RAGGED)) for convert in (np.array, np.asarray, np.asanyarray, np.ravel, np.atleast_1d)
    ]


def ragged_arguments():
    return (
        np.shape(RAGGED),
        np.sum(RAGGED),
        np.take(RAGGED, [1]),
        np.append(RAGGED, [5]),
        np.mean([np.ones(2), 3.0]),
        np.argmax([np.ones(1), 3.0]),
    )


def ragged_rows_deleted_and_inserted():
    return np.delete(RAGGED, 0), np.delete(RAGGED, [0, 2], 0), np.insert(RAGGED, 1, 0)


def ragged_rows_rearranged():
    return np.roll(RAGGED, 1), np.flip(RAGGED), np.tile(RAGGED, 2), np.zeros_like(RAGGED), np.copy(RAGGED)


def ragged_draws():
    np.random.seed(0)
    return np.random.choice(RAGGED), np.random.permutation(RAGGED)


def ragged_saved():
    file = io.BytesIO()
    np.save(file, RAGGED)
    return np.load(io.BytesIO(file.getvalue()), allow_pickle=True)


def numbers_among_single_elements():
    return _typed(np.array([1.5, np.array([2.0])], dtype=float))


def copy_if_needed():
    return (
        np.array([1, 2], copy=False),
        np.array(VALUES, "f", copy=False),
        np.array(VALUES, copy=False) is VALUES,
    )


def integers_wrap():
    return np.array([-1, 300], np.uint8), np.asarray([-1, 2.5], dtype="u2"), np.array(200, "i1")


def scalars_print_plainly():
    return repr([np.float64(0.5), np.int32(1), np.bool_(True), np.str_("a")])


def star_import():
    names = {"__name__": "old_script"}
    exec("from numpy import *", names)
    return [name in names for name in "mat Inf array product max min round abs bool float".split()]


def copied_module_hook_does_not_lend_its_exports():
    # As autograd does, with every function in NumPy's namespace.
    copy = type(np)("copy")
    for name, stock in vars(np).items():
        if type(stock) is type(_typed):
            setattr(copy, name, lambda *args, stock=stock: stock(*args))
    return hasattr(copy, "__all__"), np.issubdtype(np.float32, float)


def issubdtype():
    return [
        np.issubdtype(kind, family)
        for kind in (np.float32, np.int8, np.uint8, bool)
        for family in (float, int, "f", np.float64)
    ]


def delete_ignores_bad_indices():
    return (
        np.delete(np.arange(5), [1, -1, 9]),
        np.delete(np.arange(3), np.array([True, True, True])),
        np.delete(VALUES, [0.0], 1),
    )


def linspace_truncates():
    return np.linspace(-3, 1, 8, dtype=int)


def ties_in_argsort():
    return (
        np.argsort(TIED),
        np.argsort(-1.0 * TIED),
        np.argsort(list(TIED)),
        np.argsort(TIED.reshape(2, 30)),
        np.argsort(TIED.reshape(30, 2), 0),
        np.argsort(TIED.reshape(2, 30), axis=None),
    )


def ties_among_special_values():
    floats = np.array([0.0, -0.0, np.nan, np.inf, -np.inf, -1.5, 1.5, -5e-324])[RANDOM_PICKS]
    integers = np.array([-(2**63), 2**63 - 1, 0, 1, -1, 2, 3, 4])[RANDOM_PICKS]
    return [
        np.argsort(values)
        for values in (floats, floats.astype("f"), integers, integers.astype("u8"), integers.astype("i4"))
    ]


def order_in_argpartition():
    return np.argpartition(np.sin(np.arange(300.0)), 5), np.argpartition(TIED, -3)


def unique_keeps_nans():
    return np.unique([1, np.nan, np.nan]), np.unique([np.nan, 2, 1, np.nan, 2], True, True, True)


def unique_inverse_is_flat():
    return np.unique(TIED.reshape(6, 10), return_inverse=True)


def lists_of_arrays():
    return np.meshgrid([1], [2]) + np.gradient(VALUES) + np.broadcast_arrays(1, [2]) + [0]


def fft_in_double():
    return _typed(np.fft.rfft(VALUES.astype("f"))), _typed(np.fft.ifft2(VALUES.astype("F")))


def solve_a_stack_of_vectors():
    return np.linalg.solve([VALUES, VALUES.T, VALUES + 1], VALUES)


def real_eigenvalues():
    return _typed(np.linalg.eigvals(np.triu(VALUES))), str(np.linalg.eig(np.triu(VALUES))[1].dtype)


def lstsq_cutoff():
    return np.linalg.lstsq(np.diag([1] * 19 + [1e-15]), np.ones(20))[2]


def converters_get_bytes():
    return np.loadtxt(io.StringIO("a 1"), converters={0: lambda text: text == b"a"})


def axis_past_the_end():
    return np.expand_dims(VALUES, 4).shape


def cross_in_the_plane():
    return (
        np.cross([1, 2], [3, 4]),
        np.cross(VALUES[:, :2], VALUES.T),
        np.cross(VALUES[:2], VALUES[1:], axis=0),
    )


def count_with_a_fraction():
    return np.linspace(0, 1, 4.7), np.logspace(0, 1, num=2.5), np.linspace(-3, 1, 8.5, dtype=int)
