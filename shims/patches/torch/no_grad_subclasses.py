"""Subclasses of `no_grad` and `enable_grad` that take arguments."""

import shims

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@shims.patch(
    "torch-no-grad-subclasses",
    framework="torch",
    versions=">=2.1",
    kind="restore",
    symptoms=["_NoParamDecoratorContextManager.__new__() got an unexpected keyword argument"],
    cause="Since torch 2.1 these classes take their one argument for a function to decorate.",
    change="A subclass with an `__init__` of its own gets its arguments, unless they are one function.",
)
def no_grad_subclasses(torch: "Any", edits: "Edits") -> None:
    """A subclass of `torch.no_grad` may take arguments."""
    base = torch.utils._contextlib._NoParamDecoratorContextManager

    def new(cls: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        is_todays_call = not kwargs and len(args) < 2 and all(map(callable, args))
        if is_todays_call or not edits.active:
            return base.__new__(cls, *args, **kwargs)
        edits.fired(f"{cls.__name__} takes arguments", "2.1")
        return object.__new__(cls)

    def init_subclass(cls: "Any", **options: "Any") -> None:
        """Only such subclasses get a wrapper, so `no_grad` itself pays nothing."""
        super(base, cls).__init_subclass__(**options)
        if "__init__" in vars(cls) and cls.__new__ is base.__new__:
            edits.set(cls, "__new__", staticmethod(new))

    edits.set(base, "__init_subclass__", classmethod(init_subclass))  # type: ignore[arg-type]
