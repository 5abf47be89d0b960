"""Tells whether a variable holds the same in two processes, without sending it."""

import hashlib
import os
import types
from typing import Any, Dict, Tuple

from shims.support.pickling.script import DEFINITIONS

_SCALARS = (type(None), bool, int, float, complex, str)


def fingerprint(value: object) -> bytes:
    """Unlike a pickle, it ignores the order of sets, and takes a part that cannot be pickled by its type."""
    try:
        return _digest(value, {})
    except RecursionError:
        return os.urandom(32)


def _digest(value: Any, seen: Dict[int, Tuple[bytes, object]]) -> bytes:
    kind = type(value)
    if kind in _SCALARS or kind is bytes:
        return hashlib.sha256(b"b" + value if kind is bytes else ascii(value).encode()).digest()
    if id(value) not in seen:  # which holds the value, so that its id stays unique
        seen[id(value)] = b"a circle", value
        parts = [_digest(part, seen) for part in _parts(value)]
        ordered = sorted(parts) if kind in (set, frozenset) else parts
        seen[id(value)] = hashlib.sha256(kind.__qualname__.encode() + b"".join(ordered)).digest(), value
    return seen[id(value)][0]


def _parts(value: Any) -> Any:
    kind = type(value)
    if kind in (list, tuple, set, frozenset):
        return list(value)
    if kind is dict:
        return list(value.items())
    if issubclass(kind, (*DEFINITIONS, types.BuiltinFunctionType)):
        code = getattr(value, "__code__", None) if kind is types.FunctionType else None
        return [value.__qualname__, code and code.co_filename, code and code.co_firstlineno]
    if issubclass(kind, types.ModuleType):
        return [vars(value).get("__name__")]
    try:
        reduced = value.__reduce_ex__(2)
        return (
            [reduced]
            if type(reduced) is str
            else [*reduced[:3], *(list(items or ()) for items in reduced[3:5])]
        )
    except Exception:
        return []
