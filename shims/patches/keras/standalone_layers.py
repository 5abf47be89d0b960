"""Gives tf-keras's layers the names, defaults and habits that they had in the standalone Keras."""

import inspect
from importlib import import_module
from typing import Any

import shims
from shims.patches.keras import custom_layers, layout, source, standalone
from shims.tables import Edits, Name, called_by_old_code

# The classes whose instances Keras marked, and the releases in which they are there.
_MARKED = {
    "tensorflow.python.framework.tensor:Tensor": ">=2.14",
    "tensorflow.python.framework.ops:Tensor": "<2.14",
    "tensorflow.python.ops.variables:Variable": "",
    **{f"{home}.engine.keras_tensor:KerasTensor": versions for home, versions in source.HOMES.items()},
}
_MARKS = {
    "_keras_shape": property(lambda tensor: tuple(tensor.shape.as_list())),
    "_uses_learning_phase": False,
}


@shims.patch(
    "keras-standalone-layers",
    **standalone.UNTIL_2_4,
    rows=[
        Name(f"{owner}.{name}", value, "2.4", versions=versions)
        for owner, versions in _MARKED.items()
        for name, value in _MARKS.items()
    ],
    symptoms=[
        "The following Variables were created within a Lambda layer",
        "object has no attribute '_keras_shape'",
        'Can\'t set the attribute "trainable_weights"',
    ],
    apis=["keras.layers.LSTM(!recurrent_activation)", "keras.layers.GRU(!reset_after)"],
    cause="The standalone Keras numbered layers from `dense_1`, handed shapes over as tuples, trusted "
    "`compute_output_shape`, initialized every variable in the graph, let a Lambda make variables, "
    "and had other defaults for RNNs.",
    change="Layers taken from `keras` behave so again, and so do the program's own subclasses.",
    limits=standalone.LIMITS,
)
def layers(keras: Any, edits: Edits) -> None:
    """The names, shapes and defaults of the standalone Keras's layers."""
    layout.show(edits, layout.STANDALONE, {"": source.v1_api()}, rank=1)
    source.when_loaded(edits, _install)


def _install(edits: Edits) -> None:
    import tensorflow.compat.v1 as tf

    backend, layers, sequential = source.modules("backend layers engine.sequential")
    training_utils_v1, batch_normalization = source.modules(
        "engine.training_utils_v1 layers.normalization.batch_normalization"
    )
    _number_from_one(edits)
    _recurrent_defaults(edits)
    _lists_in_nodes(edits)
    custom_layers.install(edits)
    import_module(".old.stateful_metrics", __package__).install(edits)

    def all_variables(original: Any, graph: Any = None) -> Any:
        tracked = original(graph)
        if not standalone.in_use():
            return tracked
        return {*tracked, *graph.get_collection(tf.GraphKeys.GLOBAL_VARIABLES)}

    def metric_name(original: Any, metric: Any, weighted: bool = False) -> Any:
        if isinstance(metric, str) and standalone.in_use() and not standalone.before_2_3:
            edits.fired(f"the metric {metric!r} keeps its name")
            return metric  # 2.3 stopped renaming "accuracy" to "acc"
        return original(metric, weighted)

    def normalize(original: Any, layer: Any, inputs: Any, training: Any = None, mask: Any = None) -> Any:
        inference = not tf.is_tensor(training) and training is not None and not training
        if inference or not standalone.made(layer) or tf.executing_eagerly_outside_functions():
            return original(layer, inputs, training=training)
        edits.fired("the moving averages of batch normalization")
        trained = _normalize_batch(layer, inputs)
        return backend.in_train_phase(trained, lambda: original(layer, inputs, training=False), training)

    def call_lambda(original: Any, layer: Any, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        outputs = original(layer, inputs, *args, **kwargs)
        declared = layer._output_shape is not None and standalone.in_use()
        return custom_layers.with_declared_shapes(layer, inputs, outputs) if declared else outputs

    def check_variables(original: Any, layer: Any, created: Any, accessed: Any) -> None:
        """A Lambda could make variables. They were initialized, and neither trained nor saved."""
        if created and standalone.in_use():
            edits.fired("a variable made inside a Lambda")
        else:
            original(layer, created, accessed)

    def sequential_config(original: Any, model: Any) -> Any:
        """It did not list the input layer that it had made by itself."""
        config = original(model)
        listed = config["layers"]
        if standalone.in_use() and len(listed) > len(model.layers) > 0:
            if listed[1]["config"].get("batch_input_shape"):
                edits.fired("a Sequential's config lists no input layer")
                del listed[0]
        return config

    edits.wrap(sequential.Sequential, "get_config", sequential_config)
    edits.wrap(backend, "_get_variables", all_variables)
    edits.wrap(training_utils_v1, "get_metric_name", metric_name)
    edits.wrap(batch_normalization.BatchNormalizationBase, "call", normalize)
    edits.wrap(layers.Lambda, "call", call_lambda)
    edits.wrap(layers.Lambda, "_check_variables", check_variables)


def _number_from_one(edits: Edits) -> None:
    base_layer, base_layer_v1 = source.modules("engine.base_layer engine.base_layer_v1")

    def set_name(original: Any, layer: Any, name: Any, zero_based: bool = True) -> None:
        if not name and standalone.made(layer):
            edits.fired("layer names are numbered from 1")
            zero_based = False
        original(layer, name, zero_based=zero_based)

    def rename(layer: Any, name: str) -> None:
        layer._name = name

    for cls in (base_layer.Layer, base_layer_v1.Layer):
        edits.wrap(cls, "_init_set_name", set_name)
        edits.set(cls, "name", cls.name.setter(rename))


def _recurrent_defaults(edits: Edits) -> None:
    gru_v1, lstm_v1 = source.modules("layers.rnn.gru_v1 layers.rnn.lstm_v1")

    def construct(original: Any, layer: Any, *args: Any, **kwargs: Any) -> None:
        if standalone.in_use() and len(args) < 3 and called_by_old_code():
            gate = "hard_sigmoid" if standalone.before_2_3 else "sigmoid"
            defaults = {"recurrent_activation": gate, "implementation": 1 if standalone.before_2_3 else 2}
            if "reset_after" in inspect.signature(original).parameters:
                defaults["reset_after"] = False
            edits.fired(f"the defaults of {type(layer).__name__}")
            kwargs = {**defaults, **kwargs}
        original(layer, *args, **kwargs)

    for cls in (lstm_v1.LSTM, lstm_v1.LSTMCell, gru_v1.GRU, gru_v1.GRUCell):
        edits.wrap(cls, "__init__", construct)


def _lists_in_nodes(edits: Edits) -> None:
    """A node of the graph of layers held lists even for one input, and code that walks models relies on it."""
    import tensorflow.compat.v1 as tf

    generic_utils, node = source.modules("utils.generic_utils engine.node")

    def listed(original: Any) -> property:
        def get(self: Any) -> Any:
            value = original.fget(self)
            return generic_utils.to_list(value) if standalone.in_use() and called_by_old_code() else value

        return property(get)

    def masks(tensors: str) -> property:
        return property(
            lambda self: [
                getattr(each, "_keras_mask", None) for each in tf.nest.flatten(getattr(self, tensors))
            ]
        )

    def inbound(column: int) -> property:
        return property(lambda self: [source[column] for source in self.iterate_inbound()])

    for name in ("inbound_layers", "input_tensors", "output_tensors", "input_shapes", "output_shapes"):
        edits.set(node.Node, name, listed(getattr(node.Node, name)))
    for name, column in (("node_indices", 1), ("tensor_indices", 2)):
        edits.set(node.Node, name, inbound(column))
    for side in ("input", "output"):
        edits.set(node.Node, f"{side}_masks", masks(f"{side}_tensors"))


def _normalize_batch(layer: Any, inputs: Any) -> Any:
    import tensorflow.compat.v1 as tf

    backend = source.module("backend")
    axes = [axis for axis in range(inputs.shape.rank) if axis not in layer.axis]
    normalized, mean, variance = backend.normalize_batch_in_training(
        inputs, layer.gamma, layer.beta, axes, layer.epsilon
    )
    count = tf.cast(tf.size(inputs) // tf.size(mean), inputs.dtype)
    variance *= count / (count - 1 - layer.epsilon)
    for average, value in ((layer.moving_mean, mean), (layer.moving_variance, variance)):
        if standalone.before_2_3:  # this one corrects the average for its start
            layer.add_update(backend.moving_average_update(average, value, layer.momentum))
        else:
            layer.add_update(tf.assign_sub(average, (average - value) * (1 - layer.momentum)))
    return normalized
