"""Removed helpers of `torch.utils.data`."""

from typing import Any

import torch
from torch.utils.data import DataLoader

from shims import UnsupportedError

# Its value when imported, which is outside a worker. It only ever saved a copy.
use_shared_memory = False
numpy_type_map = {
    "float16": torch.HalfTensor,
    "float32": torch.FloatTensor,
    "float64": torch.DoubleTensor,
    "uint8": torch.ByteTensor,
    "int8": torch.CharTensor,
    "int16": torch.ShortTensor,
    "int32": torch.IntTensor,
    "int64": torch.LongTensor,
}


def next_batch(batches: Any) -> Any:
    return next(batches)


class DataLoaderIter:
    def __new__(cls, loader: Any) -> Any:
        if cls is not DataLoaderIter:
            raise UnsupportedError(
                f"{cls.__name__} extends _DataLoaderIter, whose workings were replaced in torch 1.2. "
                "Use a plain DataLoader with a collate_fn or a batch_sampler."
            )
        # Not `iter(loader)`: a subclass of the loader calls this from its own `__iter__`.
        return getattr(DataLoader, "_get_iterator", DataLoader.__iter__)(loader)
