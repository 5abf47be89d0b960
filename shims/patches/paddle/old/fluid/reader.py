from paddle.base import reader
from paddle.io.dataloader.collate import default_collate_fn  # noqa: F401

from ._exports import fall_back_on
from .dataloader import DataLoader  # noqa: F401

fall_back_on(__name__, reader)
