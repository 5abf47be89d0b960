"""Calls that work today, and that no patch or period may change."""

import copy
import inspect
import io
import pickle

import numpy as np

VALUES = np.random.RandomState(0).randn(4, 3)


class _Duck:
    def __array_function__(self, function, types, args, kwargs):
        return function is getattr(np, function.__name__), function.__name__, sorted(kwargs)


class _Holder:
    convert = np.asarray


def _error(function, *args, **kwargs):
    try:
        function(*args, **kwargs)
    except Exception as error:
        return type(error).__name__, str(error)


def restored_names_stay_out_of_dir():
    return sorted({"float", "Inf", "product"} & set(dir(np)))


def other_arrays_still_get_their_calls():
    return [
        np.sum(_Duck()),
        np.percentile(_Duck(), 1, method="lower"),
        np.stack([_Duck()]),
        np.linspace(_Duck(), 1, 3),
        np.histogram2d(_Duck(), [1]),
        np.argsort(_Duck()),
        np.reshape(_Duck(), 1),
    ]


def fromstring_is_found_in_a_table_of_handlers():
    class Like:
        def __array_function__(self, function, types, args, kwargs):
            return {np.fromstring: "handled"}[function]

    return np.fromstring("1", sep=" ", like=Like())


def functions_pickle_and_copy_as_themselves():
    return [
        pickle.loads(pickle.dumps(function)) is function == copy.deepcopy(function)
        for function in (np.array, np.sum, np.load, np.fromstring, np.issubdtype, np.unique)
    ]


def signatures():
    return [
        str(inspect.signature(function)) for function in (np.load, np.cross, np.percentile, np.sum, np.array)
    ]


def a_class_attribute_takes_no_self():
    return _Holder().convert([1, 2])


def errors_that_were_always_errors():
    return [
        _error(np.array, ["a"], float),
        _error(np.percentile, VALUES),
        _error(np.sum, VALUES, 5),
        _error(np.cross, [1] * 4, [1] * 4),
        _error(np.vstack, 3),
        _error(getattr, np, "nothing"),
        _error(np.array, [[1], [2, 3]], float),
    ]


def explicit_arguments_win():
    return [
        np.unique([np.nan, np.nan], equal_nan=True),
        np.argsort([1.0, 0] * 30, kind="stable"),
        np.linalg.lstsq(np.diag([1] * 19 + [1e-15]), np.ones(20), rcond=None)[2],
    ]


def explicit_refusal_of_pickles():
    file = io.BytesIO()
    np.save(file, np.array([{}]))
    return _error(np.load, io.BytesIO(file.getvalue()), allow_pickle=False)


def plain_calls():
    return (
        np.histogram(VALUES, 3, density=True),
        np.cross(*VALUES[:2]),
        np.fromstring("1 2", sep=" "),
        np.delete(VALUES, [1], 0),
        np.corrcoef(VALUES),
        np.argsort(VALUES),
    )


def an_array_given_as_like_is_handed_loadtxt_itself():
    class Like:
        def __array_function__(self, function, types, args, kwargs):
            return function is np.loadtxt

    return np.loadtxt(["1"], like=Like())
