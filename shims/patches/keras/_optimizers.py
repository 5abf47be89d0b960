"""Hands out the standalone Keras's optimizers, by name and from saved models."""

from importlib import import_module

import tensorflow.compat.v1 as tf

from shims.patches.keras import _source, _standalone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

optimizers, training_v1 = _source.modules("optimizers engine.training_v1")
_NAMES = {name.lower(): name for name in "SGD RMSprop Adagrad Adadelta Adam Adamax Nadam".split()}


class _Classes:
    """The classes for the mode that TensorFlow is in, with their lower-case aliases."""

    def __getattr__(self, name: str) -> "Any":
        if name not in dir(self):
            raise AttributeError(name)
        eager = tf.executing_eagerly_outside_functions()
        module = import_module("._eager_optimizers" if eager else "._graph_optimizers", __package__)
        return getattr(module, _NAMES.get(name, name))

    def __dir__(self) -> "list[str]":
        graph_only = [] if tf.executing_eagerly_outside_functions() else ["Optimizer", "clip_norm"]
        return [*_NAMES, *_NAMES.values(), *graph_only]


CLASSES = _Classes()


def install(edits: "Edits") -> None:
    def deserialize(original: "Any", config: "Any", custom_objects: "Any" = None, **options: "Any") -> "Any":
        name = config["class_name"]
        is_standalone = _standalone.in_use() or _standalone.tf_keras_was_a_copy()
        if not is_standalone or name.lower() not in _NAMES or name in (custom_objects or ()):
            return original(config, custom_objects, **options)
        edits.fired(f"the optimizer {name!r} of the standalone Keras")
        return getattr(CLASSES, name.lower()).from_config(dict(config["config"]))

    def make_train_function(original: "Any", model: "Any") -> None:
        original(model)
        if hasattr(model.optimizer, "take_saved_weights"):
            model.optimizer.take_saved_weights()

    edits.wrap(optimizers, "deserialize", deserialize)
    edits.wrap(training_v1.Model, "_make_train_function", make_train_function)
