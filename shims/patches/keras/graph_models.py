"""What tf-keras lost in graph mode, which it hardly uses any more."""

import functools
import inspect
import io
from typing import Any

from shims.patches.keras import source
from shims.tables import Edits


def install(edits: Edits) -> None:
    import tensorflow.compat.v1 as tf

    training, training_utils_v1 = source.modules("engine.training engine.training_utils_v1")

    def get_metric_function(original: Any, *args: Any, **kwargs: Any) -> Any:
        """Keras sets an attribute on it, which a bound method refuses."""
        function = original(*args, **kwargs)
        if not inspect.ismethod(function):
            return function
        edits.fired("a method as a metric")
        return functools.wraps(function)(lambda *args, **kwargs: function(*args, **kwargs))

    def in_graph_mode(replacement: Any) -> Any:
        def method(original: Any, model: Any, *args: Any) -> Any:
            if not model.built or tf.executing_eagerly_outside_functions():
                return original(model, *args)
            edits.fired("a model is copied through HDF5")
            return replacement(_to_bytes(model))

        return method

    edits.wrap(training_utils_v1, "get_metric_function", get_metric_function)
    edits.wrap(training.Model, "__reduce__", in_graph_mode(lambda saved: (from_bytes, (saved,))))
    edits.wrap(training.Model, "__deepcopy__", in_graph_mode(from_bytes))


def _to_bytes(model: Any) -> bytes:
    import h5py

    hdf5_format = source.module("saving.legacy.hdf5_format")
    buffer = io.BytesIO()
    with h5py.File(buffer, "w") as file:
        hdf5_format.save_model_to_hdf5(model, file)
    return buffer.getvalue()


def from_bytes(saved: bytes) -> Any:
    import h5py

    hdf5_format = source.module("saving.legacy.hdf5_format")
    with h5py.File(io.BytesIO(saved), "r") as file:
        return hdf5_format.load_model_from_hdf5(file)
