"""The optimizers that `tf.keras` had before they were rewritten for TensorFlow 2.11."""

import shims
from shims.tables import called_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_NAMES = "SGD RMSprop Adagrad Adadelta Adam Adamax Nadam Ftrl".split()
_PACKAGES = ("keras", "tensorflow.keras")


@shims.patch(
    "keras-legacy-optimizers",
    framework="keras",
    versions=">=2.13",
    kind="period",
    changed="2.11",
    date="2022-11-14",
    implied_by={"tensorflow": "2.11"},
    symptoms=[
        "object has no attribute '_set_hyper'",
        "object has no attribute 'lr'",
        "The optimizer cannot recognize variable",
        "This optimizer can only be called for the variables it was originally built with",
    ],
    apis=[f"{package}.optimizers.Optimizer" for package in _PACKAGES],
    cause="Keras 2.11 replaced its optimizers. The new ones have another base class, and RMSprop adds its "
    "epsilon in another place.",
    change="`keras.optimizers` and `tf.keras.optimizers` are the earlier classes, and so is an optimizer "
    "that old code names in `compile`. Before TensorFlow 2.3, a named Adagrad starts from an accumulator of zero.",
    limits="Needs the patch keras-2.",
)
def legacy_optimizers(keras: "Any", edits: "Edits") -> None:
    """The optimizers of Keras 2.10 and earlier."""
    from shims.patches.keras import _layout, _source

    for root in (_layout.STANDALONE, *_layout.IN_TENSORFLOW):
        _layout.show(edits, root, {"optimizers": f"{_source.PACKAGE}.optimizers.legacy"}, rank=1)
    _source.when_loaded(edits, _name_legacy_optimizers)


def _name_legacy_optimizers(source: "Any", edits: "Edits") -> None:
    from shims.patches.keras import _authors_tensorflow

    def compile(
        original: "Any", model: "Any", optimizer: "Any" = "rmsprop", *args: "Any", **kwargs: "Any"
    ) -> "Any":
        if isinstance(optimizer, str) and called_by_old_code():
            edits.fired(f"compile({optimizer!r}) takes the legacy optimizer")
            optimizer = source.optimizers.get(optimizer, use_legacy_optimizer=True)
        return original(model, optimizer, *args, **kwargs)

    def get(original: "Any", identifier: "Any", **kwargs: "Any") -> "Any":
        if isinstance(identifier, str) and called_by_old_code():
            edits.fired(f"get({identifier!r}) takes the legacy optimizer")
            kwargs.setdefault("use_legacy_optimizer", True)
        return original(identifier, **kwargs)

    def from_config(original: "Any", cls: "Any", config: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if "initial_accumulator_value" not in config:
            edits.fired("Adagrad by its name starts from an accumulator of zero")
        return original(cls, {"initial_accumulator_value": 0.0, **config}, *args, **kwargs)

    edits.wrap(source.Model, "compile", compile)
    edits.wrap(source.optimizers, "get", get)
    if _authors_tensorflow.was_before("2.3"):
        edits.wrap(source.optimizers.legacy.adagrad.Adagrad, "from_config", from_config)


@shims.patch(
    "keras-optimizer-lr",
    framework="keras",
    versions=">=2.13",
    kind="period",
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
        for package in _PACKAGES
        for name in _NAMES
        for keyword in ("lr", "decay")
    ],
    cause="The optimizers of Keras 2.11 and later ignore `lr=` and train at their default rate. "
    "They refuse `decay=`.",
    change="Old code that passes either to one of them gets what it asked for, and is told.",
    limits="A date up to TensorFlow 2.16 turns it on, although 2.11 to 2.15 already ignored `lr=`. "
    "To repeat a run that was made so, pin that release.",
)
def optimizer_lr(keras: "Any", edits: "Edits") -> None:
    """`lr=` and `decay=` count, even for the optimizers of Keras 2.11 and later."""
    from shims.patches.keras import _source

    _source.when_loaded(edits, _honour_old_keywords)


def _honour_old_keywords(source: "Any", edits: "Edits") -> None:
    def construct(original: "Any", optimizer: "Any", *args: "Any", **kwargs: "Any") -> None:
        if ("lr" in kwargs or "decay" in kwargs) and called_by_old_code():
            import inspect

            edits.tell("lr= and decay= are honoured, although Keras 2.11 stopped doing so")
            default = inspect.signature(original).parameters["learning_rate"].default
            rate = kwargs.pop("lr", args[0] if args else kwargs.pop("learning_rate", default))
            decay = kwargs.pop("decay", 0)
            if decay:
                rate = source.optimizers.schedules.learning_rate_schedule.InverseTimeDecay(rate, 1, decay)
            args = (rate, *args[1:])
        original(optimizer, *args, **kwargs)

    for name in _NAMES:
        edits.wrap(getattr(getattr(source.optimizers, name.lower()), name), "__init__", construct)
