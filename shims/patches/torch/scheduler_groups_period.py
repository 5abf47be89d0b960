"""A scheduler with fewer rates than its optimizer has groups."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-scheduler-groups",
    "2.10",
    silent=False,
    symptoms=["_update_lr ... zip() argument 2 is shorter than argument 1"],
    cause="A group added after the scheduler was made kept its rate. Schedulers now insist on a rate for each.",
    change="For old code, the groups beyond the scheduler's rates are left alone.",
    limits="`CosineAnnealingLR` still raises.",
)
def scheduler_groups(torch: "Any", edits: "Edits") -> None:
    """A scheduler passes over the groups that it has no rate for."""

    @hidden_from_warnings
    def update(stock: "Any", scheduler: "Any", *args: "Any", **kwargs: "Any") -> None:
        try:
            stock(scheduler, *args, **kwargs)
        except ValueError as error:
            import traceback

            # Raised by that function's own loop, it comes after every rate that there is has been set.
            innermost = traceback.extract_tb(error.__traceback__)[-1].name
            if (
                innermost != "_update_lr"
                or "zip()" not in str(error)
                or not called_by_old_code("torch.optim.")
            ):
                raise
            edits.fired(f"{type(scheduler).__name__} has no rate for some groups")
            scheduler._last_lr = [group["lr"] for group in scheduler.optimizer.param_groups]

    edits.wrap(torch.optim.lr_scheduler.LRScheduler, "_update_lr", update)
