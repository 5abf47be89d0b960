"""Builds the objects that count as plain data. A file only picks a builder from a table."""

import argparse
import collections
import datetime
import decimal
import pathlib
import re
import types
from functools import partial
from typing import Any, Callable, Dict, List

# What `__reduce__` gave when the file was written: args, state, listitems and dictitems.
Fields = Dict[str, Any]

_TYPES = (bool, int, float, complex, str, list, tuple, dict, set, frozenset)
_NUMPY_TYPE = re.compile(r"(u?int|float|complex)\d+|bool_?|ndarray")
_NUMPY_CODE = re.compile(r"[<>|=][biufcSU]\d{1,6}")


class NotPlain(Exception):
    pass


class _Name(str):
    """Stands for `numpy.ndarray`, which a saved array names but the program must not be handed."""


def named(name: str) -> Any:
    """A type that a config names as a value, such as a dtype or the factory of a defaultdict."""
    module, _, attribute = _modern(name).rpartition(".")
    for known in _TYPES:
        if (module, attribute) == ("builtins", known.__name__):
            return known
    if module != "numpy" or not _NUMPY_TYPE.fullmatch(attribute):
        raise NotPlain
    import numpy

    return _Name(name) if attribute == "ndarray" else numpy.dtype(attribute).type


def _modern(name: str) -> str:
    for old, new in ("__builtin__.", "builtins."), ("numpy.core.", "numpy._core."), ("._local.", "."):
        name = name.replace(old, new)
    return name


def _arguments(fields: Fields) -> List[Any]:
    arguments = list(fields.get("args", ()))
    # A range is small in the file, and may be endless once it is copied into a container.
    if any(isinstance(argument, range) for argument in arguments):
        raise NotPlain
    return arguments


def _value(cls: Any, fields: Fields) -> Any:
    return cls(*_arguments(fields))


def _mapping(cls: Any, fields: Fields) -> Any:
    mapping = _value(cls, fields)
    for key, value in dict(fields.get("dictitems", {})).items():
        mapping[key] = value
    return mapping


def _deque(fields: Fields) -> Any:
    items = _value(collections.deque, fields)
    if not isinstance(fields.get("listitems", []), list):
        raise NotPlain
    items.extend(fields.get("listitems", []))
    return items


def _namespace(cls: Any, fields: Fields) -> Any:
    state = dict(fields.get("state", {}))
    if any(str(key).startswith("__") for key in state):
        raise NotPlain
    namespace = cls()
    vars(namespace).update(state)
    return namespace


def _dtype(fields: Fields) -> Any:
    import numpy

    code = f"{fields['state'][1]}{fields['args'][0]}"
    if not _NUMPY_CODE.fullmatch(code):  # objects and records hold pointers
        raise NotPlain
    return numpy.dtype(code)


def _from_bytes(dtype: Any, data: Any) -> Any:
    import numpy

    if not isinstance(dtype, numpy.dtype) or not isinstance(data, bytes):
        raise NotPlain
    return numpy.frombuffer(data, dtype)


def _scalar(fields: Fields) -> Any:
    return _from_bytes(*fields["args"])[0]


def _array(fields: Fields) -> Any:
    _, shape, dtype, fortran, data = fields["state"]
    return _from_bytes(dtype, data).reshape(shape, order="F" if fortran else "C").copy(order="K")


_VALUES = (set, frozenset, range, slice, complex, datetime.timedelta, decimal.Decimal)
_MAPPINGS = (collections.OrderedDict, collections.defaultdict, collections.Counter)
_PATHS = ("PosixPath", "WindowsPath", "PurePosixPath", "PureWindowsPath")
_BUILDERS: Dict[str, Callable[[Fields], Any]] = {
    **{f"{cls.__module__}.{cls.__name__}": partial(_value, cls) for cls in _VALUES},
    **{f"collections.{cls.__name__}": partial(_mapping, cls) for cls in _MAPPINGS},
    **{f"pathlib.{name}": partial(_value, getattr(pathlib, name)) for name in _PATHS},
    "collections.deque": _deque,
    "argparse.Namespace": partial(_namespace, argparse.Namespace),
    "types.SimpleNamespace": partial(_namespace, types.SimpleNamespace),
    "numpy.dtype": _dtype,
    "numpy._core.multiarray.scalar": _scalar,
    "numpy._core.multiarray._reconstruct": _array,
}


def builder(name: str) -> Callable[[Fields], Any]:
    if _modern(name) not in _BUILDERS:
        raise NotPlain
    return _BUILDERS[_modern(name)]
