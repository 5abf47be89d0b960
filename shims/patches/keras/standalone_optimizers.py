"""Hands out the standalone Keras's optimizers, by name and from saved models."""

from importlib import import_module
from typing import Any, List

import shims
from shims.patches.keras import layout, source, standalone
from shims.support import keras_age
from shims.tables import Edits

_NAMES = {name.lower(): name for name in "SGD RMSprop Adagrad Adadelta Adam Adamax Nadam".split()}


@shims.patch(
    "keras-standalone-optimizers",
    **standalone.UNTIL_2_4,
    symptoms=["object has no attribute 'get_updates'", "module 'keras.optimizers' has no attribute"],
    apis=[
        *(f"keras.optimizers.{name}" for name in "Optimizer Adadelta Adagrad Adamax Nadam adam sgd".split()),
        *(f"keras.optimizers.{name}(clipnorm=)" for name in ("SGD", "RMSprop", "Adam")),
    ],
    cause="In the standalone Keras `clipnorm` bounded the norm of all gradients together, Adadelta, Adagrad, "
    "Adamax and Nadam had larger learning rates, and an optimizer was a class with `get_updates`.",
    change="`keras.optimizers`, and the names of optimizers in `compile`, have those meanings again. "
    "`tf.keras` had them too before TensorFlow 1.14, but always clipped each gradient by itself.",
    limits=standalone.LIMITS
    + " A custom optimizer needs graph mode, so a period before TensorFlow 2.0. Old Keras read "
    "its step counter in a race with the increment; here a step always reads it first.",
)
def optimizers(keras: Any, edits: Edits) -> None:
    """The optimizers of the standalone Keras, with `clipnorm` as a global norm."""
    copies = (*layout.IN_TENSORFLOW, layout.V1) if keras_age.tf_keras_was_a_copy() else ()
    for root in (layout.STANDALONE, *copies):
        layout.show(edits, root, {"optimizers": f"{__name__}:CLASSES"}, rank=2)
    source.when_loaded(edits, _install)


class _Classes:
    """The classes for the mode that TensorFlow is in, with their lower-case aliases."""

    def __getattr__(self, name: str) -> Any:
        if name not in dir(self):
            raise AttributeError(name)
        eager = _is_eager()
        module = import_module(".old.eager_optimizers" if eager else ".old.graph_optimizers", __package__)
        return getattr(module, _NAMES.get(name, name))

    def __dir__(self) -> List[str]:
        graph_only = [] if _is_eager() else ["Optimizer", "clip_norm"]
        return [*_NAMES, *_NAMES.values(), *graph_only]


CLASSES = _Classes()


def _install(edits: Edits) -> None:
    optimizers, training_v1 = source.modules("optimizers engine.training_v1")

    def deserialize(original: Any, config: Any, custom_objects: Any = None, **options: Any) -> Any:
        name = config["class_name"]
        is_standalone = standalone.in_use() or keras_age.tf_keras_was_a_copy()
        if not is_standalone or name.lower() not in _NAMES or name in (custom_objects or ()):
            return original(config, custom_objects, **options)
        edits.fired(f"the optimizer {name!r} of the standalone Keras")
        return getattr(CLASSES, name.lower()).from_config(dict(config["config"]))

    def make_train_function(original: Any, model: Any) -> None:
        original(model)
        if hasattr(model.optimizer, "take_saved_weights"):
            model.optimizer.take_saved_weights()

    edits.wrap(optimizers, "deserialize", deserialize)
    edits.wrap(training_v1.Model, "_make_train_function", make_train_function)


def _is_eager() -> bool:
    return bool(import_module("tensorflow.compat.v1").executing_eagerly_outside_functions())
