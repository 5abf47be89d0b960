"""The `verbose` argument of learning rate schedulers, and their removed methods."""

from shims.tables import Argument, Name, Positional, table

_HOME = "torch.optim.lr_scheduler"
# How many parameters came before `verbose`.
_BEFORE_VERBOSE = {
    "LRScheduler": 2,
    "LambdaLR": 3,
    "MultiplicativeLR": 3,
    "ExponentialLR": 3,
    "StepLR": 4,
    "MultiStepLR": 4,
    "ConstantLR": 4,
    "PolynomialLR": 4,
    "CosineAnnealingLR": 4,
    "SequentialLR": 4,
    "LinearLR": 5,
    "CosineAnnealingWarmRestarts": 5,
    "ReduceLROnPlateau": 9,
    "CyclicLR": 13,
    "OneCycleLR": 14,
}

table(
    "torch-scheduler-names",
    "torch",
    [
        Name(f"{_HOME}:SAVE_STATE_WARNING", ".old.schedulers:SAVE_STATE_WARNING", removed="1.8"),
        Name(f"{_HOME}:LRScheduler.verbose", False, removed="2.7"),
        Name(f"{_HOME}:LRScheduler.print_lr", ".old.schedulers:print_lr", removed="2.7"),
        Name(f"{_HOME}:ReduceLROnPlateau.is_better", f"{_HOME}:ReduceLROnPlateau._is_better", removed="2.9"),
        *(
            Argument(
                f"{_HOME}:{name}.__init__", "verbose", removed="2.7", adapt=".old.schedulers:with_verbose"
            )
            for name in _BEFORE_VERBOSE
        ),
        *(
            Positional(f"{_HOME}:{name}.__init__", "_ " * count + "verbose", removed="2.7")
            for name, count in _BEFORE_VERBOSE.items()
        ),
    ],
    summary="`verbose=` of the learning rate schedulers, `print_lr` and `is_better`",
    cause="torch 2.7 removed the argument in favour of `get_last_lr()`.",
    change="Every scheduler takes it again, and prints the lines that torch 1.7 printed.",
)
