"""The keywords that the optimizers of Keras 2.11 stopped reading."""

from typing import Any

import shims
from shims.patches.keras import source
from shims.tables import Edits, called_by_old_code

_NAMES = "SGD RMSprop Adagrad Adadelta Adam Adamax Nadam Ftrl".split()


@shims.patch(
    "keras-optimizer-lr",
    framework="keras",
    versions=">=2.13",
    changed="2.11",
    date="2024-03-09",  # later than 2.11, since code of those days may have run on either side of it
    implied_by={"tensorflow": "2.11"},
    symptoms=[
        "Argument(s) not recognized: {'lr'",
        "`lr` is deprecated in TF-Keras optimizer",
        "decay is deprecated in the new TF-Keras optimizer",
        "Argument `decay` is no longer supported",
    ],
    apis=[
        f"{package}.optimizers.{name}({keyword}=)"
        for package in ("keras", "tensorflow.keras")
        for name in _NAMES
        for keyword in ("lr", "decay")
    ],
    cause="The optimizers of Keras 2.11 and later ignore `lr=` and train at their default rate. "
    "They refuse `decay=`.",
    change="Old code that passes either to one of them gets what it asked for, and is told.",
    limits="A date up to TensorFlow 2.16 turns it on, although 2.11 to 2.15 already ignored `lr=`. "
    "To repeat a run that was made so, pin that release.",
)
def optimizer_lr(keras: Any, edits: Edits) -> None:
    """`lr=` and `decay=` count, even for the optimizers of Keras 2.11 and later."""
    source.when_loaded(edits, _honour_old_keywords)


def _honour_old_keywords(edits: Edits) -> None:
    def construct(original: Any, optimizer: Any, *args: Any, **kwargs: Any) -> None:
        if ("lr" in kwargs or "decay" in kwargs) and called_by_old_code():
            import inspect

            edits.tell("lr= and decay= are honoured, although Keras 2.11 stopped doing so")
            default = inspect.signature(original).parameters["learning_rate"].default
            rate = kwargs.pop("lr", args[0] if args else kwargs.pop("learning_rate", default))
            decay = kwargs.pop("decay", 0)
            if decay:
                rate = source.module("optimizers.schedules.learning_rate_schedule").InverseTimeDecay(
                    rate, 1, decay
                )
            args = (rate, *args[1:])
        original(optimizer, *args, **kwargs)

    for name in _NAMES:
        edits.wrap(getattr(source.module(f"optimizers.{name.lower()}"), name), "__init__", construct)
