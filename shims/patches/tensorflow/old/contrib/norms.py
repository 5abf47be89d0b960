"""The normalizations of `tf.contrib.layers`, for where tf-slim is not installed."""

from typing import Any, Optional

import tensorflow.compat.v1 as tf
from tensorflow.python.framework.smart_cond import smart_cond as _smart_cond
from tensorflow.python.framework.smart_cond import smart_constant_value as _constant_value
from tensorflow.python.training.moving_averages import assign_moving_average as _assign_moving_average

from shims.patches.tensorflow.old.contrib.framework import add_arg_scope
from shims.patches.tensorflow.old.contrib.layer_parts import Layer as _Layer
from shims.support import tf1_extra as _tf1_extra

_ONES, _ZEROS = tf.ones_initializer(), tf.zeros_initializer()
_STARTS = {"beta": _ZEROS, "gamma": _ONES, "moving_mean": _ZEROS, "moving_variance": _ONES}
_LEAST_FUSED_EPSILON = 1.001e-5


def _normalize(inputs: Any, axis: int, epsilon: float, *statistics: Any) -> Any:
    """The mean, variance, offset and scale are each None, a vector along `axis`, or of the inputs' rank."""
    shape = [-1, *[1] * (inputs.shape.rank - 1 - axis)]
    aligned = [
        each if each is None or each.shape.rank > 1 else tf.reshape(each, shape) for each in statistics
    ]
    # AutoGraph converts these functions inside a cell, and in 2.0 it moves a starred argument to the end.
    outputs = tf.nn.batch_normalization(inputs, *aligned, variance_epsilon=epsilon)
    outputs.set_shape(inputs.shape)
    return outputs


@add_arg_scope
def batch_norm(
    inputs: Any,
    decay: Any = 0.999,
    center: bool = True,
    scale: bool = False,
    epsilon: float = 0.001,
    activation_fn: Any = None,
    param_initializers: Any = None,
    param_regularizers: Any = None,
    updates_collections: Any = tf.GraphKeys.UPDATE_OPS,
    is_training: Any = True,
    *,
    fused: Optional[bool] = None,
    data_format: str = "NHWC",
    zero_debias_moving_mean: bool = False,
    renorm: bool = False,
    renorm_clipping: Any = None,
    renorm_decay: float = 0.99,
    batch_weights: Any = None,
    adjustment: Any = None,
    **kwargs: Any,
) -> Any:
    if renorm or batch_weights is not None or adjustment is not None:
        raise _tf1_extra.missing("tf_slim")
    layer, inputs = _Layer(activation_fn, **kwargs), tf.convert_to_tensor(inputs)
    rank = inputs.shape.rank
    axis = 1 if data_format == "NCHW" else rank - 1
    fused = fused in (None, True) and rank in (2, 4)
    # contrib handed this case to `tf.layers`, which makes gamma first. Weights are often loaded by position.
    handed_on = (
        updates_collections is tf.GraphKeys.UPDATE_OPS
        and not zero_debias_moving_mean
        and not (fused and rank == 2)
    )
    wanted = {"beta": center, "gamma": scale, "moving_mean": True, "moving_variance": True}
    with layer.scope("BatchNorm", inputs):
        made = {}
        for name in filter(wanted.get, sorted(wanted, key=lambda name: not (handed_on and name == "gamma"))):
            start = (param_initializers or {}).get(name, _STARTS[name])
            regularizer = (param_regularizers or {}).get(name) if fused or handed_on else None
            options = {"trainable": False} if name.startswith("moving") else {"regularizer": regularizer}
            made[name] = layer.variable(name, [inputs.shape[axis]], inputs, start, **options)
        averages = made["moving_mean"], made["moving_variance"]
        mean, variance = _smart_cond(
            is_training,
            lambda: tuple(tf.nn.moments(inputs, [each for each in range(rank) if each != axis])),
            lambda: tuple(map(tf.identity, averages)),
        )
        epsilon = max(epsilon, _LEAST_FUSED_EPSILON) if fused else epsilon
        outputs = _normalize(inputs, axis, epsilon, mean, variance, made.get("beta"), made.get("gamma"))
        if _constant_value(is_training) in (None, True):
            count = tf.cast(tf.size(inputs) // tf.size(mean), inputs.dtype)
            unbiased = variance * count / tf.maximum(count - 1, 1) if fused else variance
            updates = _smart_cond(
                is_training,
                lambda: (
                    _assign_moving_average(averages[0], mean, decay, zero_debias_moving_mean),
                    _assign_moving_average(averages[1], unbiased, decay, False),
                ),
                lambda: averages,
            )
            outputs = _with_updates(outputs, updates, updates_collections)
        return layer.finish(outputs)


def _with_updates(outputs: Any, updates: Any, collections: Any) -> Any:
    if collections is None:
        with tf.control_dependencies(updates):
            return tf.identity(outputs)
    for update in updates:
        tf.add_to_collections(collections, update)
    return outputs


@add_arg_scope
def layer_norm(
    inputs: Any,
    center: bool = True,
    scale: bool = True,
    *args: Any,
    begin_norm_axis: int = 1,
    begin_params_axis: int = -1,
    **kwargs: Any,
) -> Any:
    layer, inputs = _Layer(*args, **kwargs), tf.convert_to_tensor(inputs)
    with layer.scope("LayerNorm", inputs):
        shape, rank = inputs.shape[begin_params_axis:], inputs.shape.rank
        beta = layer.variable("beta", shape, inputs, _ZEROS) if center else None
        gamma = layer.variable("gamma", shape, inputs, _ONES) if scale else None
        mean, variance = tf.nn.moments(inputs, list(range(rank))[begin_norm_axis:], keepdims=True)
        epsilon = 1e-3 if inputs.dtype == tf.float16 else 1e-12
        return layer.finish(_normalize(inputs, rank - 1, epsilon, mean, variance, beta, gamma))


@add_arg_scope
def instance_norm(
    inputs: Any,
    center: bool = True,
    scale: bool = True,
    epsilon: float = 1e-6,
    activation_fn: Any = None,
    param_initializers: Any = None,
    *,
    data_format: str = "NHWC",
    **kwargs: Any,
) -> Any:
    layer, inputs = _Layer(activation_fn, **kwargs), tf.convert_to_tensor(inputs)
    axis = 1 if data_format == "NCHW" else inputs.shape.rank - 1
    starts = {**_STARTS, **(param_initializers or {})}
    with layer.scope("InstanceNorm", inputs):
        beta = layer.variable("beta", [inputs.shape[axis]], inputs, starts["beta"]) if center else None
        gamma = layer.variable("gamma", [inputs.shape[axis]], inputs, starts["gamma"]) if scale else None
        mean, variance = tf.nn.moments(
            inputs, [each for each in range(1, inputs.shape.rank) if each != axis], keepdims=True
        )
        return layer.finish(_normalize(inputs, axis, epsilon, mean, variance, beta, gamma))
