"""What an imperative tensor did in Paddle 1, for old code."""

import functools
import weakref
from typing import Any, Callable, Dict, List

import paddle
from paddle.base import core, framework

from shims.patches.paddle.fluid_api import current_edits
from shims.tables import called_by_old_code

from .._imperative_operators import keeping_gradient
from .._operators import Tensor, at_least_1d
from .._single_numbers import as_number
from ..layers import math_op_patch

_FLOATS = (paddle.float32, paddle.float64)
_leaves: "weakref.WeakValueDictionary[int, Tensor]" = weakref.WeakValueDictionary()


def note_leaf(tensor: Tensor) -> Tensor:
    _leaves[id(tensor)] = tensor
    return tensor


def _new_parameter(original: Any, self: Tensor, *args: Any, **kwargs: Any) -> None:
    original(self, *args, **kwargs)
    note_leaf(self)


def _backward(original: Any, self: Tensor, backward_strategy: Any = None, *args: Any, **kwargs: Any) -> None:
    """A gradient replaced that of an earlier `backward`, where today they add up."""
    if not called_by_old_code():
        return original(
            self, *([backward_strategy] if backward_strategy is not None or args else []), *args, **kwargs
        )
    held = [leaf for leaf in _leaves.values() if not leaf.stop_gradient and leaf._grad_ivar() is not None]
    hooks = [leaf.register_hook(functools.partial(_forget_gradient, leaf)) for leaf in held]
    try:
        original(self, None, *args, **kwargs)
    finally:
        for hook in hooks:
            hook.remove()


def _forget_gradient(leaf: Tensor, arriving: Tensor) -> None:
    leaf.clear_gradient()


def _gradient(original: Any, self: Tensor) -> Any:
    """Today's warns that it is deprecated."""
    gradient = self._grad_ivar()
    if gradient is None:
        return None
    return original(self) if gradient.is_selected_rows() else gradient.numpy()


def _arithmetic(old: Callable[[Tensor, Any], Tensor], original: Any, self: Tensor, other: Any) -> Tensor:
    """The result had the type of the left side, so integers stayed integers."""
    is_alike = type(other) in (int, float) or (
        isinstance(other, core.eager.Tensor) and other.dtype == self.dtype
    )
    if (is_alike and self.dtype in _FLOATS) or not called_by_old_code():
        return keeping_gradient(original(self, other))
    return old(self, other)


def _item(original: Any, self: Tensor, index: Any) -> Tensor:
    if not called_by_old_code():
        return original(self, index)
    parts: List[Any] = list(index) if isinstance(index, tuple) else [index]
    if isinstance(parts[0], int) and self.shape and not -self.shape[0] <= parts[0] < self.shape[0]:
        raise IndexError(f"index {parts[0]} is out of range for the shape {self.shape}")  # it ends a loop
    return keeping_gradient(at_least_1d(original(self, index)))


def _detach(original: Any, self: Tensor) -> Tensor:
    """It was a copy."""
    return original(self).clone() if called_by_old_code() else original(self)


def _numpy(original: Any, self: Tensor, *args: Any) -> Any:
    array = original(self, *args)
    return as_number(array) if array.size == 1 and called_by_old_code() else array


def _number(kind: type, original: Any, self: Tensor) -> Any:
    """Paddle leaves this to NumPy."""
    return kind(self.item()) if self.size == 1 else original(self)


@functools.lru_cache(maxsize=None)
def install() -> None:
    edits, tensor = current_edits(), core.eager.Tensor
    edits.wrap(framework.EagerParamBase, "__init__", _new_parameter)
    methods: Dict[str, Callable[..., Any]] = {
        "backward": _backward,
        "gradient": _gradient,
        "detach": _detach,
        "numpy": _numpy,
        "__getitem__": _item,
    }
    for name, kind in ("float", float), ("int", int), ("index", int):
        methods[f"__{name}__"] = functools.partial(_number, kind)
    for name, old in math_op_patch.arithmetic_methods().items():
        if hasattr(tensor, name):
            methods[name] = functools.partial(_arithmetic, old)
    for name, method in methods.items():
        edits.wrap(tensor, name, method)
    edits.fired(
        "the tensors of Paddle 1: `backward` replaces gradients, and results have at least one dimension"
    )
