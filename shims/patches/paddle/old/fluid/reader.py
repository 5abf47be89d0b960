from paddle.base import reader

from ._exports import fall_back_on
from .dataloader import DataLoader, default_collate_fn  # noqa: F401

fall_back_on(__name__, reader)
