"""The rate of a scheduler at epoch 0."""

from shims.core.callers import called_by_old_code, written_before
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


_NAMES = ("ExponentialLR", "CosineAnnealingLR")


@period_patch(
    "torch-scheduler-epoch-zero",
    "2.8",
    versions=">=1.10",
    cause="At epoch 0, `get_lr()` gave the current rate, and until torch 1.10 the initial one. Since 2.8 it "
    "applies one step of the decay. Warm-up schedulers ask there, and hand the error on to every later epoch.",
    change="For old code it gives what it did in the period.",
    apis=[f"torch.optim.lr_scheduler.{name}" for name in _NAMES],
)
def scheduler_epoch_zero(torch: "Any", edits: "Edits") -> None:
    """`ExponentialLR` and `CosineAnnealingLR` do not decay at epoch 0."""

    @hidden_from_warnings
    def get_lr(stock: "Any", scheduler: "Any") -> "Any":
        if scheduler.last_epoch != 0 or not called_by_old_code("torch.optim."):
            return stock(scheduler)
        current = [group["lr"] for group in scheduler.optimizer.param_groups]
        rates = list(scheduler.base_lrs) if written_before("torch", "1.10") else current
        if rates != current or not getattr(scheduler, "_is_initial", True):
            edits.fired(f"{type(scheduler).__name__} has its old rate at epoch 0")
        return rates

    for name in _NAMES:
        edits.wrap(getattr(torch.optim.lr_scheduler, name), "get_lr", get_lr)
