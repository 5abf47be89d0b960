"""What a scheduler printed when it was verbose."""

from typing import Any, List

from torch.optim import lr_scheduler

from shims.tables import Call, Edits

# Libraries imported this only to filter out a warning, which torch no longer gives.
SAVE_STATE_WARNING = ""
_printing: List[Edits] = []


def print_lr(scheduler: object, is_verbose: bool, group: int, lr: float, epoch: Any = None) -> None:
    if is_verbose:
        start = "Adjusting" if epoch is None else f"Epoch {epoch:5}: adjusting"
        print(f"{start} learning rate of group {group} to {float(lr):.4e}.")


def with_verbose(call: Call, scheduler: Any, *args: Any, verbose: object, **kwargs: Any) -> None:
    edits, scheduler.verbose = call.edits, verbose
    if verbose and edits not in _printing:  # until now, no step had to pay for it
        _printing.append(edits)
        edits.on_undo(lambda: _printing.remove(edits))
        edits.wrap(lr_scheduler.LRScheduler, "step", _step)
        edits.wrap(lr_scheduler.CosineAnnealingWarmRestarts, "step", _step_with_restarts)
        edits.wrap(lr_scheduler.ReduceLROnPlateau, "_reduce_lr", _reduce_lr)
    call(scheduler, *args, **kwargs)


def _print_rates(scheduler: Any, epoch: Any) -> None:
    for index, group in enumerate(scheduler.optimizer.param_groups):
        print_lr(scheduler, vars(scheduler).get("verbose", False), index, group["lr"], epoch)


def _step(original: Any, scheduler: Any, epoch: Any = None) -> None:
    original(scheduler, epoch)
    _print_rates(scheduler, epoch)


def _step_with_restarts(original: Any, scheduler: Any, epoch: Any = None) -> None:
    original(scheduler, epoch)
    _print_rates(scheduler, scheduler.last_epoch if epoch is None else epoch)


def _reduce_lr(original: Any, scheduler: Any, epoch: Any) -> None:
    groups = scheduler.optimizer.param_groups
    before = [float(group["lr"]) for group in groups]
    original(scheduler, epoch)
    for index, group in enumerate(groups):
        if vars(scheduler).get("verbose") and float(group["lr"]) != before[index]:
            print(f"Epoch {epoch:5}: reducing learning rate of group {index} to {float(group['lr']):.4e}.")
