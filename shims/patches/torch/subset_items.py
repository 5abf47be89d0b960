"""Subclasses of `Subset` with a `__getitem__` of their own."""

import shims

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def _one_by_one(subset: "Any", indices: "list[int]") -> "list[Any]":
    return [subset[index] for index in indices]


@shims.patch(
    "torch-subset-items",
    framework="torch",
    versions=">=2.1",
    kind="restore",
    symptoms=["overrides __getitem__ but not __getitems__"],
    cause="Since torch 2.1 a loader fetches a whole batch from a `Subset`, which passes over a subclass's "
    "`__getitem__`, at first in silence and later with an error.",
    change="Such a subclass is read item by item again.",
    apis=["torch.utils.data.Subset"],
)
def subset_items(torch: "Any", edits: "Edits") -> None:
    """A subclass of `Subset` needs only `__getitem__`."""
    subset = torch.utils.data.Subset

    def init(stock: "Any", self: "Any", *args: "Any", **kwargs: "Any") -> None:
        mend(type(self))
        stock(self, *args, **kwargs)

    def get_items(stock: "Any", self: "Any", indices: "list[int]") -> "Any":
        """For a subclass that skips `__init__`, and for one that a worker has unpickled."""
        return _one_by_one(self, indices) if mend(type(self)) else stock(self, indices)

    def mend(cls: "Any") -> bool:
        if cls.__getitem__ is subset.__getitem__ or cls.__getitems__ is not subset.__getitems__:
            return False
        edits.fired(f"{cls.__name__} is read item by item", "2.1")
        edits.set(cls, "__getitems__", _one_by_one)
        return True

    edits.wrap(subset, "__init__", init)
    edits.wrap(subset, "__getitems__", get_items)
