"""Subclasses of transforms that do not call `super().__init__`."""

from typing import Any

import shims
from shims.tables import Edits

# What later releases added to some transforms, with the values that keep the old behaviour.
_ADDED = {"max_size": None, "antialias": None, "center": None, "fill": 0, "inplace": False}


@shims.patch(
    "torchvision-plain-transforms",
    "torchvision",
    changed="0.8",
    symptoms=["transforms ... object has no attribute '_backward_hooks'"],
    cause="Transforms were plain objects until torchvision 0.8 made them modules, which must be initialized.",
    change="Such a transform is initialized at its first call.",
)
def plain_transforms(torchvision: Any, edits: Edits) -> None:
    """A subclass of a transform may skip `super().__init__`."""
    from torch.nn import Module

    def initialize(transform: Any) -> None:
        edits.fired(f"{type(transform).__name__} is initialized as a module")
        own = {name: value for name, value in _ADDED.items() if not hasattr(transform, name)}
        own.update(vars(transform))
        Module.__init__(transform)
        vars(transform).update(own)

    # `Module.__call__` fails on one of these attributes first. A transform that is initialized never comes here.
    def missing(original: Any, transform: Any, name: str) -> Any:
        if name not in ("_backward_hooks", "_forward_pre_hooks"):
            return original(transform, name)
        initialize(transform)
        return vars(transform)[name]

    for cls in vars(torchvision.transforms.transforms).values():
        if isinstance(cls, type) and Module in cls.__bases__:
            edits.wrap(cls, "__getattr__", missing)
