"""What the period patches for torch and torchvision are written with."""

import shims
from shims.support.releases import release_day, released_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from shims.core.edits import Edits
    from shims.core.record import PatchFunction


def period_patch(
    name: str, changed: str, operators: "Sequence[str]" = (), silent: bool = True, **details: "Any"
) -> "Callable[[PatchFunction], PatchFunction]":
    """Register a period patch, and keep TorchScript and `torch.compile` from undoing it in silence.

    operators  the operators that it changes, by the names of their `ast` classes
    silent     False if the calls that it changes would raise, not give other numbers
    """
    framework = name.split("-")[0]

    def register(function: "PatchFunction") -> "PatchFunction":
        def with_guards(module: "Any", edits: "Edits") -> None:
            from shims.support import torch_compilers

            function(module, edits)
            torch_compilers.guard(edits, operators, silent)

        with_guards.__doc__ = function.__doc__
        shims.patch(
            name,
            framework,
            kind="period",
            changed=changed,
            date=release_day(framework, changed),
            implied_by=released_with(framework, changed),
            **details,
        )(with_guards)
        return function

    return register


def argument(args: "Sequence[Any]", kwargs: "dict[str, Any]", position: int, name: str) -> "Any":
    """The value passed for a parameter, or None."""
    return args[position] if len(args) > position else kwargs.get(name)
