"""Schedulers that compute the rate from the epoch alone."""

from shims.core.callers import called_by_old_code, written_before
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


_NAMES = ("StepLR", "MultiStepLR", "ExponentialLR", "CosineAnnealingLR")


@period_patch(
    "torch-scheduler-formulas",
    "1.4",
    symptoms=["To get the last learning rate computed by the scheduler, please use `get_last_lr()`"],
    cause="The rate was a function of the epoch and the initial rate. Since torch 1.4 each step scales the "
    "current rate, so a manual warm-up carries over, and `get_lr()` returns the wrong one at a milestone.",
    change="For old code, these four schedulers use their formula. torch 1.1 alone behaved like today's, and "
    "is left so.",
    apis=[f"torch.optim.lr_scheduler.{name}" for name in _NAMES],
)
def scheduler_formulas(torch: "Any", edits: "Edits") -> None:
    """`StepLR`, `MultiStepLR`, `ExponentialLR` and `CosineAnnealingLR` compute the rate from the epoch."""

    @hidden_from_warnings
    def get_lr(stock: "Any", scheduler: "Any") -> "Any":
        is_1_1 = written_before("torch", "1.2") and not written_before("torch", "1.1")
        if is_1_1 or not called_by_old_code("torch.optim."):
            return stock(scheduler)
        edits.fired(f"{type(scheduler).__name__} computes the rate from the epoch")
        return scheduler._get_closed_form_lr()

    for name in _NAMES:
        edits.wrap(getattr(torch.optim.lr_scheduler, name), "get_lr", get_lr)
