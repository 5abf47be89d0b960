"""The common layers of `tf.contrib.layers`, for where tf-slim is not installed. Variables keep their names."""

import functools as _functools
from typing import Any, Dict, List, Optional, Tuple

import tensorflow.compat.v1 as tf
from tensorflow.python.framework.smart_cond import smart_cond as _smart_cond

from shims.patches.tensorflow.old.contrib.framework import add_arg_scope, model_variable
from shims.patches.tensorflow.old.contrib.layer_parts import (
    LinearLayer,
    collect_named_outputs,
    last_dimension,
)


def _per_axis(value: Any, rank: int) -> List[int]:
    sizes = list(map(int, value)) if hasattr(value, "__iter__") else [int(value)] * rank
    if len(sizes) != rank:
        raise ValueError(f"expected one size or {rank}, not {value!r}")
    return sizes


def _layout(inputs: Any, data_format: Any) -> Tuple[int, int, bool]:
    """The number of spatial axes, the number of channels, and whether the channels come first."""
    first = bool(data_format) and data_format.startswith("NC")
    return inputs.shape.rank - 2, last_dimension(inputs.shape[:2] if first else inputs.shape), first


def _strides(stride: Any, channels_first: bool) -> List[int]:
    return [1, 1, *_per_axis(stride, 2)] if channels_first else [1, *_per_axis(stride, 2), 1]


@add_arg_scope
def fully_connected(inputs: Any, num_outputs: int, *args: Any, **kwargs: Any) -> Any:
    layer = LinearLayer(*args, **kwargs)
    with layer.scope("fully_connected", inputs):
        inputs = tf.convert_to_tensor(inputs)
        weights = layer.weights([last_dimension(inputs.shape, 2), num_outputs], inputs)
        return layer.finish(tf.matmul(inputs, weights))


linear = _functools.partial(fully_connected, activation_fn=None)
relu = _functools.partial(fully_connected, activation_fn=tf.nn.relu)


def _convolution(
    inputs: Any,
    num_outputs: int,
    kernel_size: Any,
    stride: Any = 1,
    padding: str = "SAME",
    data_format: Any = None,
    rate: Any = 1,
    *args: Any,
    **kwargs: Any,
) -> Any:
    layer = LinearLayer(*args, **kwargs)
    with layer.scope("Conv", inputs):
        inputs = tf.convert_to_tensor(inputs)
        rank, channels, first = _layout(inputs, data_format)
        weights = layer.weights([*_per_axis(kernel_size, rank), channels, num_outputs], inputs)
        steps = _per_axis(stride, rank), _per_axis(rate, rank)
        outputs = tf.nn.convolution(inputs, weights, padding.upper(), *steps, data_format=data_format)
        return layer.finish(outputs, first)


def _convolution_called(name: str) -> Any:
    """Each is a function of its own for an argument scope, and `repeat` names its scopes after it."""
    function = add_arg_scope(lambda *args, **kwargs: _convolution(*args, **kwargs))
    function.__name__ = name
    return function


convolution, conv1d, conv2d, conv3d = (
    _convolution_called(f"convolution{rank}") for rank in ("", "1d", "2d", "3d")
)
convolution1d, convolution2d, convolution3d = conv1d, conv2d, conv3d


@add_arg_scope
def convolution2d_transpose(
    inputs: Any,
    num_outputs: int,
    kernel_size: Any,
    stride: Any = 1,
    padding: str = "SAME",
    data_format: str = "NHWC",
    *args: Any,
    **kwargs: Any,
) -> Any:
    layer = LinearLayer(*args, **kwargs)
    with layer.scope("Conv2d_transpose", inputs):
        inputs = tf.convert_to_tensor(inputs)
        _, channels, first = _layout(inputs, data_format)
        kernel, strides = _per_axis(kernel_size, 2), _strides(stride, first)
        weights = layer.weights([*kernel, num_outputs, channels], inputs)
        shape = [size or tf.shape(inputs)[axis] for axis, size in enumerate(inputs.shape.as_list())]
        shape[1 if first else 3] = num_outputs
        for axis, size in enumerate(kernel, 2 if first else 1):
            overhang = max(size - strides[axis], 0) if padding.upper() == "VALID" else 0
            shape[axis] = shape[axis] * strides[axis] + overhang
        outputs = tf.nn.conv2d_transpose(inputs, weights, shape, strides, padding.upper(), data_format)
        outputs.set_shape([None if tf.is_tensor(size) else size for size in shape])
        return layer.finish(outputs, first)


@add_arg_scope
def separable_convolution2d(
    inputs: Any,
    num_outputs: Optional[int],
    kernel_size: Any,
    depth_multiplier: int = 1,
    stride: Any = 1,
    padding: str = "SAME",
    data_format: str = "NHWC",
    rate: Any = 1,
    *,
    pointwise_initializer: Any = None,
    **kwargs: Any,
) -> Any:
    layer = LinearLayer(**kwargs)
    with layer.scope("SeparableConv2d", inputs):
        inputs = tf.convert_to_tensor(inputs)
        _, channels, first = _layout(inputs, data_format)
        weights = layer.weights(
            [*_per_axis(kernel_size, 2), channels, depth_multiplier], inputs, "depthwise_weights"
        )
        outputs = tf.nn.depthwise_conv2d(
            inputs, weights, _strides(stride, first), padding.upper(), _per_axis(rate, 2), None, data_format
        )
        if num_outputs is not None:
            shape = [1, 1, channels * depth_multiplier, num_outputs]
            weights = layer.weights(shape, inputs, "pointwise_weights", pointwise_initializer)
            outputs = tf.nn.conv2d(outputs, weights, 1, "VALID", data_format=data_format)
        return layer.finish(outputs, first)


conv2d_transpose, separable_conv2d = convolution2d_transpose, separable_convolution2d


def _pooling(pool: Any, default_name: str) -> Any:
    def layer(
        inputs: Any,
        kernel_size: Any,
        stride: Any = 2,
        padding: str = "VALID",
        data_format: str = "NHWC",
        outputs_collections: Any = None,
        scope: Any = None,
    ) -> Any:
        with tf.name_scope(scope, default_name, [inputs]) as name:
            window, steps = (_strides(size, data_format == "NCHW") for size in (kernel_size, stride))
            outputs = pool(inputs, window, steps, padding.upper(), data_format)
            return collect_named_outputs(outputs_collections, name, outputs)

    return add_arg_scope(layer)


max_pool2d, avg_pool2d = _pooling(tf.nn.max_pool, "MaxPool2D"), _pooling(tf.nn.avg_pool, "AvgPool2D")


@add_arg_scope
def dropout(
    inputs: Any,
    keep_prob: Any = 0.5,
    noise_shape: Any = None,
    is_training: Any = True,
    outputs_collections: Any = None,
    scope: Any = None,
    seed: Any = None,
) -> Any:
    with tf.variable_scope(scope, "Dropout", [inputs]) as entered:
        outputs = _smart_cond(
            is_training,
            lambda: tf.nn.dropout(inputs, noise_shape=noise_shape, seed=seed, rate=1 - keep_prob),
            lambda: tf.identity(inputs),
        )
        return collect_named_outputs(outputs_collections, entered.name, outputs)


@add_arg_scope
def flatten(inputs: Any, outputs_collections: Any = None, scope: Any = None) -> Any:
    with tf.name_scope(scope, "Flatten", [inputs]) as name:
        inputs = tf.convert_to_tensor(inputs)
        width = inputs.shape[1:].num_elements()
        flat = tf.reshape(inputs, [-1, width] if width else [tf.shape(inputs)[0], -1])
        return collect_named_outputs(outputs_collections, name, flat)


@add_arg_scope
def softmax(logits: Any, scope: Any = None) -> Any:
    with tf.variable_scope(scope, "softmax", [logits]):
        return tf.nn.softmax(logits)


@add_arg_scope
def one_hot_encoding(
    labels: Any,
    num_classes: int,
    on_value: Any = 1.0,
    off_value: Any = 0.0,
    outputs_collections: Any = None,
    scope: Any = None,
) -> Any:
    with tf.name_scope(scope, "OneHotEncoding", [labels]) as name:
        outputs = tf.one_hot(labels, num_classes, on_value, off_value)
        return collect_named_outputs(outputs_collections, name, outputs)


def embed_sequence(
    ids: Any,
    vocab_size: Any = None,
    embed_dim: Any = None,
    unique: bool = False,  # only a way to look up faster
    initializer: Any = None,
    regularizer: Any = None,
    trainable: bool = True,
    scope: Any = None,
    reuse: Any = None,
) -> Any:
    shape = [vocab_size, embed_dim] if vocab_size and embed_dim else None
    with tf.variable_scope(scope, "EmbedSequence", [ids], reuse=reuse):
        table = model_variable("embeddings", shape, tf.float32, initializer, regularizer, trainable)
        return tf.nn.embedding_lookup(table, ids)


def _chain(default_name: str, inputs: Any, layer: Any, calls: Any, kwargs: Dict[str, Any]) -> Any:
    scope = kwargs.pop("scope", None)
    name = scope or getattr(getattr(layer, "func", layer), "__name__", default_name.lower())
    with tf.variable_scope(scope, default_name, [inputs]):
        for number, args in enumerate(calls, 1):
            inputs = layer(inputs, *args, scope=f"{name}_{number}", **kwargs)
        return inputs


def repeat(inputs: Any, repetitions: int, layer: Any, *args: Any, **kwargs: Any) -> Any:
    return _chain("Repeat", inputs, layer, [args] * repetitions, kwargs)


def stack(inputs: Any, layer: Any, stack_args: Any, **kwargs: Any) -> Any:
    calls = [args if isinstance(args, (list, tuple)) else [args] for args in stack_args]
    return _chain("Stack", inputs, layer, calls, kwargs)
