from typing import Any

import torch

from . import LARC

__all__ = ["LARC", "DistributedDataParallel", "SyncBatchNorm", "convert_syncbn_model"]


class DistributedDataParallel(torch.nn.parallel.DistributedDataParallel):
    """Like apex's, it leaves each rank its own buffers and allows parameters that get no gradient.

    The other options only tune how gradients travel.
    """

    def __init__(self, module: Any, *tuning: Any, gradient_average: bool = True, **more_tuning: Any) -> None:
        if not gradient_average:
            raise NotImplementedError("DistributedDataParallel without gradient_average needs apex itself")
        device = next(module.parameters()).device
        devices = [device] if device.type == "cuda" else None  # an old torch would spread over all GPUs
        super().__init__(module, devices, broadcast_buffers=False, find_unused_parameters=True)


class SyncBatchNorm(torch.nn.SyncBatchNorm):
    def __init__(
        self, *args: Any, channel_last: bool = False, fuse_relu: bool = False, **options: Any
    ) -> None:
        if channel_last or fuse_relu or any(args[6:]):
            raise NotImplementedError("SyncBatchNorm with channel_last or fuse_relu needs apex itself")
        super().__init__(*args[:6], **options)


def convert_syncbn_model(module: Any, process_group: Any = None, channel_last: bool = False) -> Any:
    if channel_last:
        raise NotImplementedError("SyncBatchNorm with channel_last needs apex itself")
    return torch.nn.SyncBatchNorm.convert_sync_batchnorm(module, process_group)
