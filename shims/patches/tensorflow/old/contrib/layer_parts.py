"""What the layers of `tf.contrib.layers` have in common."""

from collections import OrderedDict
from typing import Any

import tensorflow.compat.v1 as tf

from shims.patches.tensorflow.old.contrib.framework import model_variable
from shims.patches.tensorflow.old.contrib.weights import xavier_initializer

_XAVIER = xavier_initializer()
_ZEROS = tf.zeros_initializer()


def collect_named_outputs(collections: Any, alias: str, outputs: Any) -> Any:
    if collections:
        outputs.aliases = [*getattr(outputs, "aliases", ()), alias.rstrip("/")]
        tf.add_to_collections(collections, outputs)
    return outputs


def convert_collection_to_dict(collection: str, clear_collection: bool = False) -> Any:
    named = OrderedDict(
        (alias, tensor)
        for tensor in tf.get_collection(collection)
        for alias in getattr(tensor, "aliases", [tensor.op.name])
    )
    if clear_collection:
        tf.get_default_graph().clear_collection(collection)
    return named


def last_dimension(shape: Any, min_rank: int = 1) -> int:
    sizes = shape.as_list()
    if len(sizes) < min_rank or sizes[-1] is None:
        raise ValueError(f"the shape {shape} needs at least {min_rank} axes, and a known last one")
    return int(sizes[-1])


class Layer:
    """The arguments that every layer with variables takes, in their old order."""

    def __init__(
        self,
        activation_fn: Any = None,
        reuse: Any = None,
        variables_collections: Any = None,
        outputs_collections: Any = None,
        trainable: bool = True,
        scope: Any = None,
    ) -> None:
        self._activation, self._reuse, self._trainable, self._scope = activation_fn, reuse, trainable, scope
        self._variables_collections, self._outputs_collections = variables_collections, outputs_collections

    def scope(self, default_name: str, inputs: Any) -> Any:
        return tf.variable_scope(self._scope, default_name, [inputs], reuse=self._reuse)

    def variable(self, name: str, shape: Any, like: Any, initializer: Any, **options: Any) -> Any:
        keys = self._variables_collections
        if isinstance(keys, dict):
            keys = keys.get("weights" if name.endswith("weights") else name)
        options = {"trainable": self._trainable, "initializer": initializer, **options}
        return model_variable(name, shape=shape, dtype=like.dtype.base_dtype, collections=keys, **options)

    def finish(self, outputs: Any) -> Any:
        outputs = self._activation(outputs) if self._activation else outputs
        return collect_named_outputs(self._outputs_collections, tf.get_variable_scope().name, outputs)


class LinearLayer(Layer):
    """A product with weights, then a normalizer or else biases, then an activation."""

    def __init__(
        self,
        activation_fn: Any = tf.nn.relu,
        normalizer_fn: Any = None,
        normalizer_params: Any = None,
        weights_initializer: Any = _XAVIER,
        weights_regularizer: Any = None,
        biases_initializer: Any = _ZEROS,
        biases_regularizer: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(activation_fn, *args, **kwargs)
        self._normalizer, self._normalizer_params = normalizer_fn, normalizer_params or {}
        self._weights_initializer, self._weights_regularizer = weights_initializer, weights_regularizer
        self._biases_initializer, self._biases_regularizer = biases_initializer, biases_regularizer

    def weights(self, shape: Any, like: Any, name: str = "weights", initializer: Any = None) -> Any:
        initializer = self._weights_initializer if initializer is None else initializer
        return self.variable(name, shape, like, initializer, regularizer=self._weights_regularizer)

    def finish(self, outputs: Any, channels_first: bool = False) -> Any:
        if self._normalizer:
            outputs = self._normalizer(outputs, **self._normalizer_params)
        elif self._biases_initializer is not None:
            shape = [outputs.shape[1 if channels_first else -1]]
            start, regularizer = self._biases_initializer, self._biases_regularizer
            biases = self.variable("biases", shape, outputs, start, regularizer=regularizer)
            outputs = tf.nn.bias_add(outputs, biases, "NCHW" if channels_first else None)
        return super().finish(outputs)
