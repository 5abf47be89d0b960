"""Wraps methods of `Tensor` with one frame and one test, since every tensor operation may pay for them."""

import sys

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from shims.core.edits import Edits


# By intercepting method: the dtypes that it or one right beneath it watches, and the method beneath them all.
_stacks: "dict[Any, tuple[frozenset[Any], Any]]" = {}


def _install(name: str, method: "Any", stock: "Any", edits: "Edits") -> None:
    method.__module__, method.__name__, method.__qualname__ = "torch", name, f"Tensor.{name}"
    method.__doc__, method.__wrapped__ = stock.__doc__, stock
    edits.set(sys.modules["torch"].Tensor, name, method)


def intercept(name: str, dtypes: "Iterable[Any]", wrapper: "Callable[..., Any]", edits: "Edits") -> None:
    """On tensors of these dtypes, call `wrapper(stock, tensor, ...)` instead of the method."""
    stock: "Any" = getattr(sys.modules["torch"].Tensor, name, None)
    if stock is None:  # older releases lack some reflected and in-place operators
        return
    watched = frozenset(dtypes)
    watched_below, bottom = _stacks.get(stock, (watched, stock))
    concerned = watched | watched_below

    @hidden_from_warnings
    def method(self: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if self.dtype not in concerned:
            return bottom(self, *args, **kwargs)
        if self.dtype in watched and edits.active:
            return wrapper(stock, self, *args, **kwargs)
        return stock(self, *args, **kwargs)

    @hidden_from_warnings
    def operator(self: "Any", other: "Any") -> "Any":
        if self.dtype not in concerned:
            return bottom(self, other)
        if self.dtype in watched and edits.active:
            return wrapper(stock, self, other)
        return stock(self, other)

    is_binary = name.startswith("__") and name not in ("__neg__", "__invert__", "__abs__", "__array__")
    installed: "Any" = operator if is_binary else method
    _install(name, installed, stock, edits)
    _stacks[installed] = concerned, bottom
    edits.on_undo(lambda: _stacks.pop(installed))


def on_error(name: str, text: str, retry: "Callable[..., Any]", edits: "Edits") -> None:
    """If old code's call of the method fails with this text, return `retry(stock, tensor, ...)`."""
    stock = getattr(sys.modules["torch"].Tensor, name)

    @hidden_from_warnings
    def method(*args: "Any", **kwargs: "Any") -> "Any":
        try:
            return stock(*args, **kwargs)
        except RuntimeError as error:
            if text not in str(error) or not (edits.active and called_by_old_code()):
                raise
        return retry(stock, *args, **kwargs)

    _install(name, method, stock, edits)


def whole_dtypes(torch: "Any") -> "set[Any]":
    """A set, since the dtype of a `torch.fx` proxy can be hashed but not compared."""
    return {torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64}


def float_dtypes(torch: "Any") -> "set[Any]":
    return {torch.float16, torch.bfloat16, torch.float32, torch.float64}
