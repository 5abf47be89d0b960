"""Gives old code the old version of a transform."""

from importlib import import_module

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def old_code_transforms() -> bool:
    """Between old code and its transforms stand a loader, a data set and a `Compose`."""
    return called_by_old_code("torchvision.", "torch.nn.", "torch.utils.data.")


def image_size(img: "Any") -> "list[int]":
    """Width and height. torchvision's own function for this has had two names."""
    return [img.shape[-1], img.shape[-2]] if hasattr(img, "shape") else list(img.size)


def use_old_draws(owner: type, name: str, old: str, edits: "Edits") -> None:
    """For old code, the method is the function `old` of `_draws`."""

    @hidden_from_warnings
    def method(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if not old_code_transforms():
            return stock(*args, **kwargs)
        edits.fired(f"{owner.__name__} draws as it did in the period")
        return getattr(import_module("._draws", __package__), old)(*args, **kwargs)

    edits.wrap(owner, name, method, in_place=True)
