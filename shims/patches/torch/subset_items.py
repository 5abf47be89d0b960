"""Subclasses of `Subset` with a `__getitem__` of their own."""

from typing import Any, List

import shims
from shims.patches.torch.subclasses import on_first_subclass
from shims.tables import Edits


def _one_by_one(subset: Any, indices: List[int]) -> List[Any]:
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
def subset_items(torch: Any, edits: Edits) -> None:
    """A subclass of `Subset` needs only `__getitem__`."""
    subset = torch.utils.data.Subset

    def init(original: Any, self: Any, *args: Any, **kwargs: Any) -> None:
        read_by_item(type(self))
        original(self, *args, **kwargs)

    def get_items(original: Any, self: Any, indices: List[int]) -> Any:
        """For a subclass that skips `__init__`, and for one that a worker has unpickled."""
        return _one_by_one(self, indices) if read_by_item(type(self)) else original(self, indices)

    def read_by_item(cls: Any) -> bool:
        if cls.__getitem__ is subset.__getitem__ or cls.__getitems__ is not subset.__getitems__:
            return False
        edits.fired(f"{cls.__name__} is read item by item", "2.1")
        edits.set(cls, "__getitems__", _one_by_one)
        return True

    def wrap() -> None:
        edits.wrap(subset, "__init__", init)
        edits.wrap(subset, "__getitems__", get_items)

    on_first_subclass(subset, lambda cls: True, wrap, edits)
