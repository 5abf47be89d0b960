"""Data parallelism, in a group of one process."""

import os
from typing import Any

from .._operators import Tensor, refuse
from .layers import Layer

__all__ = ["DataParallel", "ParallelEnv", "prepare_context"]


class ParallelEnv:
    def __init__(self) -> None:
        self.nranks = self.world_size = int(os.environ.get("PADDLE_TRAINERS_NUM", 1))
        self.local_rank = self.rank = int(os.environ.get("PADDLE_TRAINER_ID", 0))
        self.dev_id = self.device_id = int(os.environ.get("FLAGS_selected_gpus", 0))
        self.trainer_endpoints = os.environ.get("PADDLE_TRAINER_ENDPOINTS", "").split(",")
        self.current_endpoint = os.environ.get("PADDLE_CURRENT_ENDPOINT", "")


Env = ParallelStrategy = ParallelEnv


def require_one_process(what: str) -> None:
    count = ParallelEnv().nranks
    if count > 1:
        refuse(f"{what} over {count} processes", "their gradients would not be added up. Start one process")


def prepare_context(strategy: Any = None) -> None:
    require_one_process("prepare_context")


class DataParallel(Layer):
    def __init__(self, layers: Any, strategy: Any = None) -> None:
        require_one_process("DataParallel")
        super().__init__(layers.full_name() + "_data_parallel")
        self._layers = layers

    def forward(self, *inputs: Any, **kwargs: Any) -> Any:
        return self._layers(*inputs, **kwargs)

    def scale_loss(self, loss: Tensor) -> Tensor:
        return loss

    def apply_collective_grads(self) -> None:
        """There are no others to add."""

    def state_dict(self, *args: Any, **kwargs: Any) -> Any:
        return self._layers.state_dict(*args, **kwargs)

    def set_dict(self, *args: Any, **kwargs: Any) -> None:
        self._layers.set_dict(*args, **kwargs)

    load_dict = set_state_dict = set_dict
