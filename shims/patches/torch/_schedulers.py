"""What a scheduler printed when it was verbose."""

from torch.optim import lr_scheduler

from shims.core.hook import hidden_from_warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

# Libraries imported this only to filter out a warning, which torch no longer gives.
SAVE_STATE_WARNING = ""
_printing: "list[Edits]" = []


def print_lr(scheduler: object, is_verbose: bool, group: int, lr: float, epoch: "Any" = None) -> None:
    if is_verbose:
        start = "Adjusting" if epoch is None else f"Epoch {epoch:5}: adjusting"
        print(f"{start} learning rate of group {group} to {float(lr):.4e}.")


def set_verbose(scheduler: "Any", verbose: object, edits: "Edits") -> None:
    edits.fired(f"{type(scheduler).__name__}(verbose=...)", "2.7")
    scheduler.verbose = verbose
    if verbose and edits not in _printing:  # until now, no step had to pay for it
        _printing.append(edits)
        edits.on_undo(lambda: _printing.remove(edits))
        edits.wrap(lr_scheduler.LRScheduler, "step", _step)
        edits.wrap(lr_scheduler.CosineAnnealingWarmRestarts, "step", _step_with_restarts)
        edits.wrap(lr_scheduler.ReduceLROnPlateau, "_reduce_lr", _reduce_lr)


def _print_rates(scheduler: "Any", epoch: "Any") -> None:
    for index, group in enumerate(scheduler.optimizer.param_groups):
        print_lr(scheduler, vars(scheduler).get("verbose", False), index, group["lr"], epoch)


@hidden_from_warnings
def _step(stock: "Any", scheduler: "Any", epoch: "Any" = None) -> None:
    stock(scheduler, epoch)
    _print_rates(scheduler, epoch)


@hidden_from_warnings
def _step_with_restarts(stock: "Any", scheduler: "Any", epoch: "Any" = None) -> None:
    stock(scheduler, epoch)
    _print_rates(scheduler, scheduler.last_epoch if epoch is None else epoch)


def _reduce_lr(stock: "Any", scheduler: "Any", epoch: "Any") -> None:
    groups = scheduler.optimizer.param_groups
    before = [float(group["lr"]) for group in groups]
    stock(scheduler, epoch)
    for index, group in enumerate(groups):
        if vars(scheduler).get("verbose") and float(group["lr"]) != before[index]:
            print(f"Epoch {epoch:5}: reducing learning rate of group {index} to {float(group['lr']):.4e}.")
