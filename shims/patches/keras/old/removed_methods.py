"""Methods that layers and models lost in the course of Keras 2."""

from typing import Any

from shims.patches.keras import source


def predict_proba(model: Any, x: Any, batch_size: int = 32, verbose: int = 0) -> Any:
    return model.predict(x, batch_size=batch_size, verbose=verbose)


def predict_classes(model: Any, x: Any, batch_size: int = 32, verbose: int = 0) -> Any:
    scores = predict_proba(model, x, batch_size, verbose)
    return scores.argmax(axis=-1) if scores.shape[-1] > 1 else (scores > 0.5).astype("int32")


def apply(layer: Any, inputs: Any, *args: Any, **kwargs: Any) -> Any:
    return layer(inputs, *args, **kwargs)


def _make_predict_function(model: Any) -> None:
    model.make_predict_function()


def get_updates_for(layer: Any, inputs: Any) -> Any:
    """In graph mode tf-keras still has its own."""
    return layer.updates


def get_losses_for(layer: Any, inputs: Any) -> Any:
    return layer.losses


def assert_input_compatibility(layer: Any, inputs: Any) -> None:
    source.module("engine.input_spec").assert_input_compatibility(layer.input_spec, inputs, layer.name)


_layers = property(lambda model: model._self_tracked_trackables)
