"""NumPy 1's tables of scalar types, and the functions that asked about them."""

from typing import Any, Callable, Dict, List, Sequence

import numpy as np

sctypes: Dict[str, List[Any]] = {
    "int": [np.int8, np.int16, np.int32, np.int64],
    "uint": [np.uint8, np.uint16, np.uint32, np.uint64],
    "float": [np.float16, np.float32, np.float64, np.longdouble],
    "complex": [np.complex64, np.complex128, np.clongdouble],
    "others": [bool, object, bytes, str, np.void],
}
_FAMILIES = {"i": "int", "u": "uint", "f": "float", "c": "complex"}
# From the lowest kind to the highest.
_KINDS = "buifcSUVOMm"


class _ByScalarType(dict):  # type: ignore[type-arg]
    """Looks up anything that names a type, such as "f" or `float`."""

    def __init__(self, value_of: Callable[[Any], object]) -> None:
        super().__init__({kind: value_of(kind) for kind in np.sctypeDict.values()})

    def __getitem__(self, key: object) -> Any:
        return super().__getitem__(obj2sctype(key))


def _caster(kind: Any) -> Callable[[Any], Any]:
    return lambda values: np.asarray(values).astype(kind)


cast = _ByScalarType(_caster)
nbytes = _ByScalarType(lambda kind: np.dtype(kind).itemsize)


def obj2sctype(rep: Any, default: Any = None) -> Any:
    if isinstance(rep, type) and issubclass(rep, np.generic):
        return rep
    try:
        return (rep.dtype if isinstance(rep, np.ndarray) else np.dtype(rep)).type
    except (TypeError, ValueError):
        return default


def sctype2char(sctype: Any) -> str:
    kind = obj2sctype(sctype)
    if kind is None:
        raise ValueError(f"{sctype!r} does not name a scalar type")
    return np.dtype(kind).char


def issctype(rep: Any) -> bool:
    return isinstance(rep, (type, np.dtype)) and obj2sctype(rep) not in (None, np.object_)


def issubsctype(arg1: Any, arg2: Any) -> bool:
    return issubclass(obj2sctype(arg1), obj2sctype(arg2))


def issubclass_(arg1: Any, arg2: Any) -> bool:
    try:
        return issubclass(arg1, arg2)
    except TypeError:
        return False


def maximum_sctype(t: Any) -> Any:
    kind = obj2sctype(t)
    if kind is None:
        return t
    family = _FAMILIES.get(np.dtype(kind).kind)
    return sctypes[family][-1] if family else kind


def find_common_type(array_types: Sequence[Any], scalar_types: Sequence[Any]) -> Any:
    """Scalars count only if they are of a higher kind than the arrays."""
    of_arrays, of_scalars = _common(array_types), _common(scalar_types)
    if of_arrays is None or of_scalars is None:
        return of_scalars if of_arrays is None else of_arrays
    if _KINDS.index(of_scalars.kind) > _KINDS.index(of_arrays.kind):
        return _common([of_arrays, of_scalars])
    return of_arrays


def _common(types: Sequence[Any]) -> Any:
    dtypes = [np.dtype(kind) for kind in types]
    if len(dtypes) < 2:
        return dtypes[0] if dtypes else None
    # Only these were tried, so numbers and text have `object` in common, where `result_type` gives text.
    for code in "?" + np.typecodes["AllInteger"][:-2] + np.typecodes["AllFloat"] + "O":
        if all(np.can_cast(dtype, code) for dtype in dtypes):
            return np.dtype(code)
    return None
