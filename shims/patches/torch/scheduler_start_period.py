"""The epoch that a learning rate scheduler starts from."""

from shims.core.callers import called_by_old_code, written_before
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-scheduler-start",
    "2.8",
    versions=">=1.4",
    cause="A new scheduler takes one step. Until torch 2.8 that step also decayed the rate of a resumed "
    "`ExponentialLR` or `CosineAnnealingLR`. From 1.1 to 1.3 it resumed at `last_epoch`, not after it. "
    "Before 1.1 the step did not count, since `step()` was called at the start of each epoch.",
    change="A scheduler that old code makes starts as it did in the period.",
    apis=[
        "torch.optim.lr_scheduler.ExponentialLR(last_epoch=)",
        "torch.optim.lr_scheduler.CosineAnnealingLR(last_epoch=)",
    ],
)
def scheduler_start(torch: "Any", edits: "Edits") -> None:
    """A new or resumed scheduler starts at the epoch and rate that it used to."""
    schedulers = torch.optim.lr_scheduler

    def differs(scheduler: "Any") -> bool:
        if scheduler.last_epoch == -1:
            return written_before("torch", "1.1")
        if edits.release >= (2, 8) or written_before("torch", "1.4"):
            return True
        is_cosine = isinstance(scheduler, schedulers.CosineAnnealingLR)
        return is_cosine and edits.release >= (1, 12) and written_before("torch", "1.12")

    @hidden_from_warnings
    def initial_step(stock: "Any", scheduler: "Any") -> None:
        if not (differs(scheduler) and called_by_old_code("torch.optim.")):
            stock(scheduler)
            return
        edits.fired(f"{type(scheduler).__name__} starts as it did in the period")
        last_epoch, uncounted = scheduler.last_epoch, written_before("torch", "1.1")
        if written_before("torch", "1.4") and not uncounted:
            scheduler.last_epoch -= 1
        # Since 1.12, CosineAnnealingLR takes its first step by another formula.
        scheduler._step_count = 2 if written_before("torch", "1.12") else 0
        scheduler.step()
        scheduler._step_count = 1
        if uncounted:
            scheduler.last_epoch, scheduler._step_count = last_epoch, 2  # and no warning about the order

    @hidden_from_warnings
    def init(stock: "Any", scheduler: "Any", *args: "Any", **kwargs: "Any") -> None:
        """Before 2.8 the first step is an ordinary one, so it is caught on the instance."""

        def first_step() -> None:
            del scheduler.step
            initial_step(type(scheduler).step, scheduler)

        scheduler.step = first_step
        try:
            stock(scheduler, *args, **kwargs)
        finally:
            if vars(scheduler).get("step") is first_step:
                del scheduler.step

    if edits.release >= (2, 8):
        edits.wrap(schedulers.LRScheduler, "_initial_step", initial_step)
    else:
        edits.wrap(vars(schedulers).get("LRScheduler", schedulers._LRScheduler), "__init__", init)
