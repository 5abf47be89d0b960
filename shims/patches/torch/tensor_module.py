"""`from torch.tensor import Tensor`."""

from typing import Any

import shims
from shims.tables import Edits, show_names_of


@shims.patch(
    "torch-tensor-module",
    framework="torch",
    versions=">=1.9",
    kind="restore",
    symptoms=["No module named 'torch.tensor'"],
    cause="The module was renamed to `torch._tensor`, since the function `torch.tensor` hid it.",
    change="It can be imported again, and `torch.tensor` stays the function.",
)
def tensor_module(torch: Any, edits: Edits) -> None:
    """The module `torch.tensor`, which also stands in old pickles."""

    def fill(module: Any) -> None:
        edits.fired("torch.tensor", "1.9")
        show_names_of([torch._tensor], module, edits)
        _decline_binding(torch, module)

    edits.provide_module(
        "torch.tensor", lambda name: fill if edits.serves(ModuleNotFoundError, "1.9") else None
    )


def _decline_binding(torch: Any, module: object) -> None:
    """An import ends by setting the module on its parent, which here would replace the function."""
    original_class: Any = type(torch)

    def set_attribute(self: object, name: str, value: object) -> None:
        if value is module:
            original_class.__setattr__(self, "__class__", original_class)
        else:
            original_class.__setattr__(self, name, value)

    torch.__class__ = type("module", (original_class,), {"__setattr__": set_attribute})
