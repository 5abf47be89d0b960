"""How a learning rate scheduler is made: its base class, its arguments, and the epoch that it starts from."""

from typing import Any, Set, Tuple

import shims
from shims.patches.torch.tensors import Args, Kwargs, argument
from shims.support.torch_compilers import guard
from shims.tables import (
    ABSENT,
    Call,
    Edits,
    Meaning,
    called_by_old_code,
    table,
    wrap_module_getattr,
    written_before,
)

_HOME = "torch.optim.lr_scheduler"
_VERBOSE = 5


def _differs(scheduler: Any, release: Tuple[int, ...]) -> bool:
    from torch.optim import lr_scheduler

    if scheduler.last_epoch == -1:
        return written_before("torch", "1.1")
    if written_before("torch", "1.4"):
        return True
    if release >= (2, 8):
        return not isinstance(
            scheduler, (lr_scheduler.LambdaLR, lr_scheduler.StepLR, lr_scheduler.MultiStepLR)
        )
    is_cosine = isinstance(scheduler, lr_scheduler.CosineAnnealingLR)
    return is_cosine and release >= (1, 12) and written_before("torch", "1.12")


def _take_old_first_step(call: Call, scheduler: Any) -> None:
    call.fired(f"{type(scheduler).__name__} starts as it did in the period")
    last_epoch, uncounted = scheduler.last_epoch, written_before("torch", "1.1")
    if written_before("torch", "1.4") and not uncounted:
        scheduler.last_epoch -= 1
    # Since 1.12, CosineAnnealingLR takes its first step by another formula.
    scheduler._step_count = 2 if written_before("torch", "1.12") else 0
    scheduler.step()
    scheduler._step_count = 1
    if uncounted:
        scheduler.last_epoch, scheduler._step_count = last_epoch, 2  # and no warning about the order


def _initial_step(call: Call, scheduler: Any) -> None:
    if _differs(scheduler, call.release):
        _take_old_first_step(call, scheduler)
    else:
        call(scheduler)


def _catching_the_first_step(call: Call, scheduler: Any, *args: Any, **kwargs: Any) -> None:
    """Before 2.8 the first step is an ordinary one, so it is caught on the instance."""

    def first_step() -> None:
        del scheduler.step
        if _differs(scheduler, call.release):
            _take_old_first_step(call, scheduler)
        else:
            scheduler.step()

    scheduler.step = first_step
    try:
        call(scheduler, *args, **kwargs)
    finally:
        if vars(scheduler).get("step") is first_step:
            del scheduler.step


table(
    "torch-scheduler-start",
    "torch",
    [
        Meaning(f"{_HOME}:_LRScheduler.__init__", _catching_the_first_step, "torch.optim", versions="<2.0"),
        Meaning(
            f"{_HOME}:LRScheduler.__init__", _catching_the_first_step, "torch.optim", versions=">=2.0,<2.8"
        ),
        Meaning(f"{_HOME}:LRScheduler._initial_step", _initial_step, "torch.optim", versions=">=2.8"),
    ],
    ">=1.4",
    changed="2.8",
    function=guard,
    scan_rows=False,
    summary="A new or resumed scheduler starts at the epoch and rate that it used to.",
    cause="A new scheduler takes one step. Until torch 2.8 that step also decayed the rate of a resumed "
    "`ExponentialLR` or `CosineAnnealingLR`. From 1.1 to 1.3 it resumed at `last_epoch`, not after it. "
    "Before 1.1 the step did not count, since `step()` was called at the start of each epoch.",
    change="A scheduler that old code makes starts as it did in the period.",
    apis=[f"{_HOME}.ExponentialLR(last_epoch=)", f"{_HOME}.CosineAnnealingLR(last_epoch=)"],
)


def _at_the_old_place_in_the_cycle(call: Call, scheduler: Any, *args: Any, **kwargs: Any) -> None:
    call(scheduler, *args, **kwargs)
    last_epoch = argument(args, kwargs, 4, "last_epoch")
    if last_epoch not in (None, -1):
        scheduler.step(last_epoch)
        scheduler.T_cur = last_epoch
    elif written_before("torch", "1.2"):
        scheduler.T_cur = -1
    else:
        return
    call.fired("CosineAnnealingWarmRestarts starts its cycle as it did in the period")


table(
    "torch-warm-restarts",
    "torch",
    [Meaning(f"{_HOME}:CosineAnnealingWarmRestarts.__init__", _at_the_old_place_in_the_cycle)],
    ">=1.2",
    changed="1.4",
    summary="`CosineAnnealingWarmRestarts` starts its cycle where it used to.",
    cause="In torch 1.1 its first `step()` repeated the initial rate, so today's schedule is one epoch ahead. "
    "Until 1.4 a resumed one took `last_epoch` for its place in the cycle.",
    change="A scheduler that old code makes starts as it did in the period.",
)


def _has_a_bool_for_a_threshold(args: Args, kwargs: Kwargs) -> bool:
    return len(args) > _VERBOSE and isinstance(args[_VERBOSE], bool)


def _with_verbose_by_name(call: Call, *args: Any, **kwargs: Any) -> None:
    call.fired("the fifth argument of ReduceLROnPlateau is verbose")
    call.again(*args[:_VERBOSE], *args[_VERBOSE + 1 :], verbose=args[_VERBOSE], **kwargs)


table(
    "torch-plateau-arguments",
    "torch",
    [Meaning(f"{_HOME}:ReduceLROnPlateau.__init__", _with_verbose_by_name, when=_has_a_bool_for_a_threshold)],
    changed="1.7",
    function=guard,
    summary="The fifth argument of `ReduceLROnPlateau` is `verbose`.",
    cause="`verbose` came before `threshold` until torch 1.7, so a positional True is now the threshold.",
    change="For old code, a bool in that place is `verbose`.",
)


@shims.patch(
    "torch-scheduler-base",
    "torch",
    changed="2.0",
    symptoms=["should be a subclass of torch.optim.lr_scheduler._LRScheduler"],
    cause="torch 2.0 made `LRScheduler` the base class, and `_LRScheduler` a sibling of the others.",
    change="The built-in schedulers derive from `_LRScheduler` again, but for `ReduceLROnPlateau`, as then.",
    limits="All code sees this, today's libraries too. It is logged if old code names the class and makes one "
    "of those schedulers.",
    apis=[f"{_HOME}._LRScheduler"],
)
def scheduler_base(torch: Any, edits: Edits) -> None:
    """`isinstance(scheduler, _LRScheduler)` holds for the built-in schedulers."""
    module = torch.optim.lr_scheduler
    old_base, todays_bases = module._LRScheduler, (module.LRScheduler,)
    moved = tuple(
        cls
        for cls in module.LRScheduler.__subclasses__()
        if cls.__module__.startswith("torch.optim.")
        and cls.__bases__ == todays_bases
        and cls not in (old_base, module.ReduceLROnPlateau)
    )
    seen: Set[str] = set()

    def rebase(bases: Tuple[type, ...]) -> None:
        for cls in moved:
            cls.__bases__ = bases

    def note(event: str) -> None:
        seen.add(event)
        if seen == {"named", "made"}:
            edits.fired("a built-in scheduler is an _LRScheduler")

    def look_up(original: Any, name: str) -> Any:
        if name != "_LRScheduler":
            return original(name)
        if called_by_old_code():
            note("named")
        return old_base

    def init(original: Any, scheduler: Any, *args: Any, **kwargs: Any) -> None:
        if isinstance(scheduler, moved):
            note("made")
        original(scheduler, *args, **kwargs)

    edits.on_undo(lambda: rebase(todays_bases))
    rebase((old_base,))
    edits.wrap(old_base, "__init__", init)
    wrap_module_getattr(edits, module, look_up)
    edits.set(module, "_LRScheduler", ABSENT)
