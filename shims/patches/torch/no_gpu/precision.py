"""Mixed precision runs in full precision, and half precision works where the CPU has no kernel for it."""

from typing import Any

import torch

from shims.patches.torch.no_gpu.releases import present
from shims.patches.torch.no_gpu.sides import Gpu
from shims.support.torch_compilers import wrap_operator
from shims.tables import Edits, called_by_old_code

_HALVES = [getattr(torch, name) for name in present(torch, ["float16", "bfloat16"])]


def install(gpu: Gpu, edits: Edits) -> None:
    if edits.release >= (2, 3):
        _mixed_precision(gpu, edits)
    for name in "avg_pool3d", "multi_margin_loss", "multilabel_margin_loss", "pdist":
        wrap_operator(edits, torch.nn.functional, name, _by_way_of_float)
    for name in present(torch, ["cdist"]):
        wrap_operator(edits, torch, name, _by_way_of_float)
    edits.on_import("torchvision.ops.boxes", lambda boxes, edits: edits.wrap(boxes, "nms", _by_way_of_float))


def _mixed_precision(gpu: Gpu, edits: Edits) -> None:
    def autocast(
        original: Any,
        self: Any,
        device_type: Any,
        dtype: Any = None,
        enabled: Any = True,
        cache_enabled: Any = None,
    ) -> None:
        # `autocast(x.device.type)` means the GPU too. With float32 it is a checkpoint that repeats ours.
        means_the_gpu = (
            device_type == "cpu" and gpu.in_use and (dtype is torch.float32 or called_by_old_code())
        )
        if device_type != "cuda" and not means_the_gpu:
            return original(self, device_type, dtype, enabled, cache_enabled)
        # Casting to float32, and not just doing nothing, lets half inputs meet full weights as they did.
        original(self, "cpu", torch.float32, False, cache_enabled)
        self._enabled = enabled
        if enabled and not told:
            gpu.use()
            told.append(True)
            edits.tell("autocast runs in full precision")

    def scaler(original: Any, self: Any, device: Any = "cuda", *args: Any, **kwargs: Any) -> None:
        """The CPU's scaler keeps the state, and skips a step whose gradients are not finite."""
        original(self, "cpu" if str(device).startswith("cuda") else device, *args, **kwargs)

    told: Any = []
    edits.wrap(torch.amp.autocast, "__init__", autocast)
    edits.wrap(torch.amp.GradScaler, "__init__", scaler)


def _by_way_of_float(original: Any, *args: Any, **kwargs: Any) -> Any:
    def is_half(value: Any) -> bool:
        return isinstance(value, torch.Tensor) and value.dtype in _HALVES

    def widened(value: Any) -> Any:
        return value.float() if is_half(value) else value

    first = next(filter(is_half, (*args, *kwargs.values())), None)
    result = original(*map(widened, args), **{name: widened(value) for name, value in kwargs.items()})
    return result.to(first.dtype) if first is not None and result.is_floating_point() else result
