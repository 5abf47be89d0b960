"""Mixed precision on torch 1.6 to 2.2, which has no `GradScaler` for the CPU, and no cast to float32."""

from typing import Any

import torch

from shims.patches.torch.no_gpu.releases import present
from shims.patches.torch.no_gpu.sides import Gpu
from shims.tables import Edits, called_by_old_code


def install(gpu: Gpu, edits: Edits) -> None:
    def note(enabled: Any) -> None:
        if enabled:
            gpu.use()
            edits.tell("autocast runs in full precision")

    def cuda_autocast(original: Any, self: Any, enabled: Any = True) -> None:
        note(enabled)
        original(self, False)

    def autocast(original: Any, self: Any, device_type: Any, *args: Any, **kwargs: Any) -> None:
        if device_type != "cuda" and not (device_type == "cpu" and gpu.in_use and called_by_old_code()):
            return original(self, device_type, *args, **kwargs)
        order = ["enabled"] if edits.release < (1, 11) else ["dtype", "enabled"]
        note(dict(zip(order, args), **kwargs).get("enabled", True))
        original(self, "cpu", enabled=False)

    if edits.release < (1, 10):
        edits.wrap(torch.cuda.amp.autocast, "__init__", cuda_autocast)
    else:
        edits.wrap(torch.autocast, "__init__", autocast)
    for name in present(torch.cuda.amp.grad_scaler, ["amp_definitely_not_available"]):
        edits.set(torch.cuda.amp.grad_scaler, name, lambda: False)
    for name in present(torch, _KERNELS):
        edits.set(torch, name, _KERNELS[name])


def _unscale(gradients: Any, found_inf: Any, inverse_scale: Any) -> None:
    for gradient in gradients:
        if not torch.isfinite(gradient).all():
            found_inf.fill_(1)
        gradient.detach().mul_(inverse_scale.item())


def _update(scale: Any, good_steps: Any, found_inf: Any, growth: float, backoff: float, interval: int) -> Any:
    if found_inf.item():
        good_steps.zero_()
        scale.mul_(backoff)
    elif good_steps.add_(1).item() == interval:
        good_steps.zero_()
        if torch.isfinite(scale * growth):
            scale.mul_(growth)
    return scale


# The scaler's CUDA kernels, under the names that they have had.
_KERNELS = {
    "_amp_non_finite_check_and_unscale_": lambda gradient, *rest: _unscale([gradient], *rest),
    "_amp_foreach_non_finite_check_and_unscale_": _unscale,
    "_amp_update_scale": lambda good_steps, scale, *rest: _update(scale.clone(), good_steps, *rest),
    "_amp_update_scale_": _update,
}
