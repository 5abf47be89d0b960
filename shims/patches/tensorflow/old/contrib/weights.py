"""The initializers and regularizers of `tf.contrib.layers`, for where tf-slim is not installed."""

from typing import Any

import tensorflow.compat.v1 as tf

# contrib widened a truncated normal's variance by 1.3; TensorFlow divides its deviation by this.
_TRUNCATED_DEVIATION = 0.87962566103423978


def variance_scaling_initializer(
    factor: float = 2.0,
    mode: str = "FAN_IN",
    uniform: bool = False,
    seed: Any = None,
    dtype: Any = tf.float32,
) -> Any:
    scale = factor if uniform else 1.3 * factor * _TRUNCATED_DEVIATION**2
    distribution = "uniform" if uniform else "truncated_normal"
    return tf.variance_scaling_initializer(scale, mode.lower(), distribution, seed, dtype)


def xavier_initializer(uniform: bool = True, seed: Any = None, dtype: Any = tf.float32) -> Any:
    return variance_scaling_initializer(1.0, "FAN_AVG", uniform, seed, dtype)


xavier_initializer_conv2d = xavier_initializer


def _regularizer(penalty: Any, scale: Any, scope: str) -> Any:
    if not tf.is_tensor(scale) and scale < 0:
        raise ValueError(f"a regularizer's scale cannot be negative: {scale}")
    if not tf.is_tensor(scale) and scale == 0:
        return lambda weights: None
    return lambda weights: tf.multiply(tf.cast(scale, weights.dtype.base_dtype), penalty(weights), name=scope)


def l1_regularizer(scale: Any, scope: Any = None) -> Any:
    return _regularizer(lambda weights: tf.reduce_sum(tf.abs(weights)), scale, scope or "l1_regularizer")


def l2_regularizer(scale: Any, scope: Any = None) -> Any:
    return _regularizer(tf.nn.l2_loss, scale, scope or "l2_regularizer")


def apply_regularization(regularizer: Any, weights_list: Any = None) -> Any:
    weights_list = weights_list or tf.get_collection(tf.GraphKeys.WEIGHTS)
    if not weights_list:
        raise ValueError("No weights to regularize.")
    penalties = [penalty for penalty in map(regularizer, weights_list) if penalty is not None]
    total = tf.add_n(penalties or [tf.constant(0.0)], name="get_regularization_penalty")
    tf.add_to_collection(tf.GraphKeys.REGULARIZATION_LOSSES, total)
    return total


def sum_regularizer(regularizer_list: Any, scope: Any = None) -> Any:
    regularizers = list(filter(None, regularizer_list))

    def total(weights: Any) -> Any:
        penalties = [penalty for penalty in (each(weights) for each in regularizers) if penalty is not None]
        return tf.add_n(penalties, name=scope or "sum_regularizer") if penalties else None

    return total if regularizers else None


def l1_l2_regularizer(scale_l1: Any = 1.0, scale_l2: Any = 1.0, scope: Any = None) -> Any:
    return sum_regularizer([l1_regularizer(scale_l1), l2_regularizer(scale_l2)], scope or "l1_l2_regularizer")
