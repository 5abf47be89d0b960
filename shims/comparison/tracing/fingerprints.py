"""A few numbers that stand for a tensor. The distance between two fingerprints is close to that of their tensors.

They are the tensor's products with fixed vectors of random signs, which keep distances on average.
"""

import functools
import numbers
from typing import Any, Callable, Dict, List, Optional

import numpy

Fingerprint = Dict[str, Any]
#: Gives the NumPy array for one of a framework's tensors, and None for anything else.
ToArray = Callable[[Any], Any]

PRODUCTS = 12
MAX_TENSORS = 24
_WIDTH, _ROWS = 2048, 256
_MAX_VISITS, _MAX_DEPTH = 5000, 5


@functools.lru_cache(maxsize=64)
def _signs(seed: int, rows: int) -> Any:
    # NumPy promises that RandomState's stream stays the same in every release.
    return numpy.where(numpy.random.RandomState(seed).random_sample((rows, PRODUCTS)) < 0.5, -1.0, 1.0)


def of_array(array: Any, salt: int = 0) -> Fingerprint:
    """Fingerprints with different salts can be added up."""
    flat = array.reshape(-1)
    if flat.dtype.kind == "c":
        flat = numpy.ascontiguousarray(flat).view(flat.real.dtype)
    products, squares, not_finite = numpy.zeros(PRODUCTS), 0.0, 0
    with numpy.errstate(all="ignore"):
        for block, start in enumerate(range(0, flat.size, _WIDTH * _ROWS)):
            part = flat[start : start + _WIDTH * _ROWS]
            values = numpy.zeros(-(-part.size // _WIDTH) * _WIDTH)
            values[: part.size] = part
            if not numpy.isfinite(values.dot(values)):
                wild = ~(abs(values) < 1e100)
                not_finite += int(wild.sum())
                values[wild] = 0
            squares += float(values.dot(values))
            rows = values.reshape(-1, _WIDTH).dot(_signs(0, _WIDTH))
            products += (rows * _signs(block + 1, _ROWS)[: len(rows)]).sum(axis=0)
    if salt:
        products *= _signs(1, _ROWS)[salt % _ROWS]
    norm, is_float = squares**0.5, flat.dtype.kind == "f"
    return {
        "shape": [int(size) for size in array.shape if size != 1],
        "norm": norm,
        "products": products.tolist(),
        "not_finite": not_finite,
        "exact": not is_float,
        # A smaller distance is rounding.
        "floor": 2 * float(numpy.finfo(flat.dtype).eps) * norm if is_float else 0.0,
    }


def joined(parts: List[Fingerprint], floor: float) -> Fingerprint:
    """One fingerprint for several tensors, which were given different salts."""
    return {
        "shape": [],
        "norm": length(parts),
        "products": [sum(part["products"][index] for part in parts) for index in range(PRODUCTS)],
        "not_finite": sum(part["not_finite"] for part in parts),
        "exact": False,
        "floor": floor,
    }


def length(parts: List[Fingerprint]) -> float:
    return float(sum(part["norm"] ** 2 for part in parts) ** 0.5)


def of(value: Any, to_array: Optional[ToArray] = None, with_numbers: bool = False) -> List[Fingerprint]:
    """Those of the tensors in a value. `with_numbers` adds one for all its plain numbers."""
    found: List[Fingerprint] = []
    plain: List[float] = []
    pending = [(value, 0)]
    for _ in range(_MAX_VISITS):
        if not pending or len(found) == MAX_TENSORS:
            break
        item, depth = pending.pop()
        array = numpy.asarray(item) if isinstance(item, (numpy.ndarray, numpy.generic)) else None
        array = to_array(item) if array is None and to_array else array
        if array is not None:
            found += [of_array(array)] if array.dtype.kind in "biufc" else []
        elif isinstance(item, numbers.Real):
            plain.append(float(item))
        elif depth < _MAX_DEPTH:
            pending += [(part, depth + 1) for part in reversed(_parts(item, to_array))]
    return found + ([of_array(numpy.array(plain))] if plain and with_numbers else [])


def _parts(item: Any, to_array: Optional[ToArray]) -> List[Any]:
    if isinstance(item, (list, tuple)):
        return list(item[:_MAX_VISITS])
    fields = item if isinstance(item, dict) else getattr(item, "__dict__", {})
    parts = [part for _, part in sorted(list(fields.items())[:_MAX_VISITS], key=lambda pair: str(pair[0]))]
    if isinstance(item, dict):
        return parts
    # Of another object only the tensors count: its other fields may lead to a whole data set.
    parts += [each for part in parts if type(part) is dict for each in list(part.values())[:MAX_TENSORS]]
    return [part for part in parts if to_array and hasattr(type(part), "shape")]
