"""What differs between torch's releases, for the other files here."""

import operator
from typing import Any, Callable, Iterable, List

import torch
from torch.multiprocessing.reductions import SharedCache, StorageWeakRef

TensorBase: Any = torch.Tensor.__base__
true_device = TensorBase.device.__get__
is_cpu: Callable[[Any], bool] = (
    operator.attrgetter("is_cpu") if hasattr(TensorBase, "is_cpu") else lambda x: true_device(x).type == "cpu"
)
storage_of = getattr(TensorBase, "untyped_storage", None) or torch.Tensor.storage


class _Notes(StorageWeakRef):
    """It lets the memory go, and keeps the storage's address from being used again."""


_notes = SharedCache()


def _notes_by_address(storage: Any) -> Any:
    notes = _notes.get(storage._cdata)
    if notes is None:
        notes = _notes[storage._cdata] = _Notes(storage)
    return notes


def _keeps_its_storage_object() -> bool:
    tensor = torch.empty(1, device="cpu")
    return storage_of(tensor) is storage_of(tensor)


#: The object whose attributes hold what is known of a storage. Old releases make a new storage object each time.
notes_on: Callable[[Any], Any] = (
    (lambda storage: storage) if _keeps_its_storage_object() else _notes_by_address
)


def present(owner: Any, names: Iterable[str]) -> List[str]:
    return [name for name in names if hasattr(owner, name)]
