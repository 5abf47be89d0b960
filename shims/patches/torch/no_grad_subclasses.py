"""Subclasses of `no_grad` and `enable_grad` that take arguments."""

from typing import Any

import shims
from shims.patches.torch.subclasses import on_subclasses
from shims.tables import Edits


@shims.patch(
    "torch-no-grad-subclasses",
    framework="torch",
    versions=">=2.1",
    kind="restore",
    symptoms=["_NoParamDecoratorContextManager.__new__() got an unexpected keyword argument"],
    cause="Since torch 2.1 these classes take their one argument for a function to decorate.",
    change="A subclass with an `__init__` of its own gets its arguments, unless they are one function.",
)
def no_grad_subclasses(torch: Any, edits: Edits) -> None:
    """A subclass of `torch.no_grad` may take arguments."""
    base = torch.utils._contextlib._NoParamDecoratorContextManager

    def new(original: Any, cls: Any, *args: Any, **kwargs: Any) -> Any:
        if not kwargs and len(args) < 2 and all(map(callable, args)):
            return original(cls, *args)
        edits.fired(f"{cls.__name__} takes arguments", "2.1")
        return object.__new__(cls)

    def wrap_if_it_takes_arguments(cls: Any) -> None:
        is_torchs = cls.__module__.startswith("torch.")
        if "__init__" in vars(cls) and cls.__new__ is base.__new__ and not is_torchs:
            edits.wrap(cls, "__new__", new)

    on_subclasses(base, wrap_if_it_takes_arguments, edits)
