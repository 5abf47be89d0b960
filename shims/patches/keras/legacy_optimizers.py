"""The optimizers that `tf.keras` had before they were rewritten for TensorFlow 2.11."""

from typing import Any

import shims
from shims.patches.keras import layout, source
from shims.support import keras_age
from shims.tables import Call, Edits, Meaning


def _compile(call: Call, model: Any, optimizer: Any = "rmsprop", *args: Any, **kwargs: Any) -> Any:
    if isinstance(optimizer, str):
        call.fired(f"compile({optimizer!r}) takes the legacy optimizer")
        optimizer = source.module("optimizers").get(optimizer, use_legacy_optimizer=True)
    return call(model, optimizer, *args, **kwargs)


def _get(call: Call, identifier: Any, **kwargs: Any) -> Any:
    if isinstance(identifier, str) and "use_legacy_optimizer" not in kwargs:
        call.fired(f"get({identifier!r}) takes the legacy optimizer")
        kwargs["use_legacy_optimizer"] = True
    return call(identifier, **kwargs)


@shims.patch(
    "keras-legacy-optimizers",
    framework="keras",
    versions=">=2.13",
    changed="2.11",
    implied_by={"tensorflow": "2.11"},
    rows=[
        Meaning(f"{home}.{place}", function, public=public, versions=versions)
        for home, versions in source.HOMES.items()
        for place, function, public in (
            ("engine.training:Model.compile", _compile, "keras.Model.compile"),
            ("optimizers:get", _get, "keras.optimizers.get"),
        )
    ],
    symptoms=[
        "object has no attribute '_set_hyper'",
        "object has no attribute 'lr'",
        "The optimizer cannot recognize variable",
        "This optimizer can only be called for the variables it was originally built with",
    ],
    apis=[f"{package}.optimizers.Optimizer" for package in ("keras", "tensorflow.keras")],
    cause="Keras 2.11 replaced its optimizers. The new ones have another base class, and RMSprop adds its "
    "epsilon in another place.",
    change="`keras.optimizers` and `tf.keras.optimizers` are the earlier classes, and so is an optimizer "
    "that old code names in `compile`. Before TensorFlow 2.3, a named Adagrad starts from an accumulator of zero.",
    limits="Needs the patch keras-2.",
)
def legacy_optimizers(keras: Any, edits: Edits) -> None:
    """The optimizers of Keras 2.10 and earlier."""
    for root in (layout.STANDALONE, *layout.IN_TENSORFLOW):
        layout.show(edits, root, {"optimizers": "$.optimizers.legacy"}, rank=1)
    if keras_age.tensorflow_was_before("2.3"):
        source.when_loaded(edits, _start_adagrad_from_zero)


def _start_adagrad_from_zero(edits: Edits) -> None:
    def from_config(original: Any, cls: Any, config: Any, *args: Any, **kwargs: Any) -> Any:
        if "initial_accumulator_value" not in config:
            edits.fired("Adagrad by its name starts from an accumulator of zero")
        return original(cls, {"initial_accumulator_value": 0.0, **config}, *args, **kwargs)

    edits.wrap(source.module("optimizers.legacy.adagrad").Adagrad, "from_config", from_config)
