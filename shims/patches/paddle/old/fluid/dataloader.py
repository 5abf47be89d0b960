from typing import Any

from paddle import io
from paddle.base import reader
from paddle.io import BatchSampler, Dataset, IterableDataset  # noqa: F401
from paddle.io.dataloader.collate import default_collate_fn  # noqa: F401


class DataLoader(io.DataLoader):
    """fluid had one class for today's two."""

    def __init__(
        self,
        dataset: Any,
        feed_list: Any = None,
        places: Any = None,
        return_list: bool = False,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(dataset, feed_list, places, return_list, *args, **kwargs)

    @staticmethod
    def from_generator(*args: Any, **kwargs: Any) -> Any:
        return reader.DataLoader.from_generator(*args, **kwargs)
