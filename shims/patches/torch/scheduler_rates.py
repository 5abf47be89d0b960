"""The rates that learning rate schedulers compute."""

import math
from typing import Any, List

from shims.patches.torch.tensors import Args, Kwargs
from shims.support.torch_compilers import guard
from shims.tables import DECLINED, Call, Meaning, Retry, table, written_before

_HOME = "torch.optim.lr_scheduler"


def _current_rates(scheduler: Any) -> List[Any]:
    return [group["lr"] for group in scheduler.optimizer.param_groups]


def _at_epoch_zero(call: Call, scheduler: Any) -> Any:
    current = _current_rates(scheduler)
    rates = list(scheduler.base_lrs) if written_before("torch", "1.10") else current
    if rates != current or not getattr(scheduler, "_is_initial", True):
        call.fired(f"{type(scheduler).__name__} has its old rate at epoch 0")
    return rates


table(
    "torch-scheduler-epoch-zero",
    "torch",
    [
        Meaning(
            _HOME + ":{ExponentialLR,CosineAnnealingLR}.get_lr",
            _at_epoch_zero,
            "torch.optim",
            when=lambda args, kwargs: args[0].last_epoch == 0,
        )
    ],
    ">=1.10",
    changed="2.8",
    function=guard,
    summary="`ExponentialLR` and `CosineAnnealingLR` do not decay at epoch 0.",
    cause="At epoch 0, `get_lr()` gave the current rate, and until torch 1.10 the initial one. Since 2.8 it "
    "applies one step of the decay. Warm-up schedulers ask there, and hand the error on to every later epoch.",
    change="For old code it gives what it did in the period.",
    apis=[f"{_HOME}.ExponentialLR", f"{_HOME}.CosineAnnealingLR"],
)


def _had_formulas(args: Args, kwargs: Kwargs) -> bool:
    return written_before("torch", "1.1") or not written_before("torch", "1.2")


def _by_formula(call: Call, scheduler: Any) -> Any:
    rates = scheduler._get_closed_form_lr()
    in_a_step = getattr(scheduler, "_get_lr_called_within_step", False)
    scheduler._get_lr_called_within_step = True  # or else it warns
    try:
        todays = call(scheduler)
    finally:
        scheduler._get_lr_called_within_step = in_a_step
    if not all(math.isclose(old, new, abs_tol=1e-15) for old, new in zip(rates, todays)):
        call.fired(f"{type(scheduler).__name__} computes the rate from the epoch")
    return rates


_WITH_FORMULAS = ("StepLR", "MultiStepLR", "ExponentialLR", "CosineAnnealingLR")

table(
    "torch-scheduler-formulas",
    "torch",
    [Meaning(f"{_HOME}:{name}.get_lr", _by_formula, "torch.optim", _had_formulas) for name in _WITH_FORMULAS],
    changed="1.4",
    function=guard,
    summary="`StepLR`, `MultiStepLR`, `ExponentialLR` and `CosineAnnealingLR` compute the rate from the epoch.",
    symptoms=["To get the last learning rate computed by the scheduler, please use `get_last_lr()`"],
    cause="The rate was a function of the epoch and the initial rate. Since torch 1.4 each step scales the "
    "current rate, so a manual warm-up carries over, and `get_lr()` returns the wrong one at a milestone.",
    change="For old code, these four schedulers use their formula. torch 1.1 alone behaved like today's, and "
    "is left so.",
    apis=[f"{_HOME}.{name}" for name in _WITH_FORMULAS],
)


def _for_known_groups(call: Call, scheduler: Any) -> Any:
    optimizer, groups = scheduler.optimizer, scheduler.optimizer.param_groups
    optimizer.param_groups = groups[: len(scheduler.base_lrs)]
    try:
        return call(scheduler)
    finally:
        optimizer.param_groups = groups


def _leave_the_rest(call: Call, scheduler: Any, *args: Any, **kwargs: Any) -> Any:
    import traceback

    # Raised by that function's own loop, it comes after every rate that there is has been set.
    if traceback.extract_tb(call.error.__traceback__)[-1].name != "_update_lr":
        return DECLINED
    call.fired(f"{type(scheduler).__name__} has no rate for some groups")
    scheduler._last_lr = _current_rates(scheduler)
    return None


table(
    "torch-scheduler-groups",
    "torch",
    [
        Retry(f"{_HOME}:{place}", ValueError, "zip() argument", function, "2.10", through="torch.optim")
        for place, function in [
            ("LRScheduler._update_lr", _leave_the_rest),
            ("CosineAnnealingLR.get_lr", _for_known_groups),
        ]
    ],
    changed="2.10",
    summary="A scheduler passes over the groups that it has no rate for.",
    cause="A group added after the scheduler was made kept its rate. Schedulers now insist on a rate for each.",
    change="For old code, the groups beyond the scheduler's rates are left alone.",
)
