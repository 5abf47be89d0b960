"""Private helpers of TensorFlow that are gone, or that now take other arguments."""

from typing import Any

import tensorflow as tf


def scalar() -> Any:
    return tf.TensorShape([])


def vector(length: Any) -> Any:
    return tf.TensorShape([length])


def matrix(rows: Any, cols: Any) -> Any:
    return tf.TensorShape([rows, cols])


def try_evaluate_constant(graph: Any, output: Any) -> Any:
    from tensorflow.python.client.pywrap_tf_session import TF_TryEvaluateConstant_wrapper as evaluate

    if not hasattr(graph, "get"):  # it is the handle itself
        return evaluate(graph, output)
    with graph.get() as handle:
        return evaluate(handle, output)
