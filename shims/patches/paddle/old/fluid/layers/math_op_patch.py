"""The operators of a static `Variable`. Today's promote types, broadcast otherwise and give scalars."""

from typing import Any, Callable, Dict, Tuple

import numpy as np
from paddle.base.framework import Variable

from shims.patches.paddle.fluid_api import current_edits

from .._operators import INTEGERS, Tensor, at_least_1d, constant, is_paddle_1, op, reshaped
from . import _arithmetic
from .tensor import _is_array, cast

_ARITHMETIC = {
    "add": "add",
    "sub": "sub",
    "mul": "mul",
    "truediv": "div",
    "pow": "pow",
    "floordiv": "floordiv",
    "mod": "mod",
}
_COMPARISONS = {
    "eq": "equal",
    "ne": "not_equal",
    "lt": "less_than",
    "le": "less_equal",
    "gt": "greater_than",
    "ge": "greater_equal",
}
# With a number, these are one `scale`: its factor and its bias.
_SCALED: Dict[str, Callable[[float], Tuple[float, float]]] = {
    "add": lambda number: (1.0, number),
    "radd": lambda number: (1.0, number),
    "sub": lambda number: (1.0, -number),
    "rsub": lambda number: (-1.0, number),
    "mul": lambda number: (number, 0.0),
    "rmul": lambda number: (number, 0.0),
    "truediv": lambda number: (1.0 / number, 0.0),
}


def _method(name: str, kind: str, reflected: bool = False) -> Callable[[Tensor, Any], Tensor]:
    def method(self: Tensor, other: Any) -> Tensor:
        divides = kind == "elementwise_div"
        if not isinstance(other, (Variable, int, float, np.number)):
            if name in ("eq", "ne") or np.size(other) != 1:
                return NotImplemented
            other = float(np.asarray(other).item())
        if (
            not is_paddle_1()
            and self.dtype in INTEGERS
            and (isinstance(other, float) or (divides and isinstance(other, int)))
        ):
            self = cast(self, "float32")
        if isinstance(other, (int, float)) and name in _SCALED and not (divides and self.dtype in INTEGERS):
            factor, bias = _SCALED[name](float(other))
            return op("scale", {"X": self}, {"scale": factor, "bias": bias})
        if not isinstance(other, Variable):
            other = constant(other, self.dtype) if self.shape else reshaped(constant(other, self.dtype), [])
        elif other.dtype != self.dtype:
            other = cast(other, self.dtype)
        x, y = (other, self) if reflected else (self, other)
        # In Paddle 1, batches were lined up with each other.
        axis = 0 if is_paddle_1() and y.shape[:1] == (-1,) and len(x.shape) > len(y.shape) else -1
        if name in _COMPARISONS:
            return op(kind, {"X": x, "Y": y}, {"axis": axis}, dtype="bool")
        return getattr(_arithmetic, kind)(x, y, axis)

    return method


def _item(original: Any, self: Tensor, index: Any) -> Tensor:
    """A variable of shape [1] counts as a number, and the result has at least one dimension."""
    if _is_array(self):
        return original(self, index)

    def as_number(part: Any) -> Any:
        is_number = isinstance(part, Variable) and part.shape == (1,) and part.dtype in INTEGERS
        return reshaped(part, []) if is_number else part

    return at_least_1d(
        original(self, tuple(map(as_number, index)) if isinstance(index, tuple) else as_number(index))
    )


def arithmetic_methods() -> Dict[str, Callable[[Tensor, Any], Tensor]]:
    methods = {f"__{name}__": _method(name, kind) for name, kind in _COMPARISONS.items()}
    for name, kind in _ARITHMETIC.items():
        methods[f"__{name}__"] = _method(name, "elementwise_" + kind)
        methods[f"__r{name}__"] = _method("r" + name, "elementwise_" + kind, reflected=True)
    return methods


def _install() -> None:
    edits = current_edits()
    for name, method in arithmetic_methods().items():
        edits.set(Variable, name, method)
    edits.set(Variable, "astype", cast)
    edits.wrap(Variable, "__getitem__", _item)


_install()
