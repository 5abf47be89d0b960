"""The linear and dense Estimators of TensorFlow 1. Those of TensorFlow 2 had other losses and optimizers."""

from typing import Any

import tensorflow.compat.v1 as tf
from tensorflow.python.layers import core

from shims.patches.tensorflow.old.estimator import heads
from shims.patches.tensorflow.old.estimator.running import Estimator
from shims.patches.tensorflow.old.estimator.specs import ModeKeys

_SUM = tf.losses.Reduction.SUM
_OPTIMIZERS = {
    "Adagrad": "Adagrad",
    "Adam": "Adam",
    "Ftrl": "Ftrl",
    "RMSProp": "RMSProp",
    "SGD": "GradientDescent",
}


def _optimizer(given: Any, rate: float) -> Any:
    if not isinstance(given, str):
        return given() if callable(given) else given
    if given not in _OPTIMIZERS:
        raise ValueError(f"Unsupported optimizer name: {given}. The names are {', '.join(_OPTIMIZERS)}.")
    return getattr(tf.train, f"{_OPTIMIZERS[given]}Optimizer")(rate)


def _in_one_part(scope: str) -> Any:
    """A variable in one part has the same name in a checkpoint, but its optimizer's slots do not."""
    return tf.variable_scope(scope, partitioner=tf.fixed_size_partitioner(1))


def _dense_model(
    head: Any, widths: Any, columns: Any, optimizer: Any, activation: Any, dropout: Any, batch_norm: bool
) -> Any:
    def model_fn(features: Any, labels: Any, mode: str) -> Any:
        training = mode == ModeKeys.TRAIN
        with _in_one_part("dnn"):
            with tf.variable_scope("input_from_feature_columns"):
                net = tf.feature_column.input_layer(features, columns)
            for number, width in enumerate(widths):
                with tf.variable_scope(f"hiddenlayer_{number}") as scope:
                    net = core.dense(net, width, activation, name=scope)
                    net = tf.nn.dropout(net, rate=dropout) if dropout is not None and training else net
                    if batch_norm:
                        net = tf.layers.batch_normalization(
                            net, momentum=0.999, training=training, name=f"batchnorm_{number}"
                        )
            with tf.variable_scope("logits") as scope:
                logits = core.dense(net, head.units, name=scope)
            return head.spec(features, labels, mode, logits, _optimizer(optimizer, 0.05))

    return model_fn


def _linear_model(head: Any, columns: Any, optimizer: Any, combiner: str) -> Any:
    def model_fn(features: Any, labels: Any, mode: str) -> Any:
        with _in_one_part("linear"):
            logits = tf.feature_column.linear_model(features, columns, head.units, combiner)
            chosen = (
                _optimizer(optimizer, 0.2)
                if optimizer
                else _optimizer("Ftrl", min(0.2, len(columns) ** -0.5))
            )
            return head.spec(features, labels, mode, logits, chosen)

    return model_fn


class DNNClassifier(Estimator):
    def __init__(
        self,
        hidden_units: Any,
        feature_columns: Any,
        model_dir: Any = None,
        n_classes: int = 2,
        weight_column: Any = None,
        label_vocabulary: Any = None,
        optimizer: Any = "Adagrad",
        activation_fn: Any = tf.nn.relu,
        dropout: Any = None,
        input_layer_partitioner: Any = None,
        config: Any = None,
        warm_start_from: Any = None,
        loss_reduction: str = _SUM,
        batch_norm: bool = False,
    ) -> None:
        head = heads.Classification(n_classes, weight_column, label_vocabulary, loss_reduction)
        model = _dense_model(
            head, hidden_units, tuple(feature_columns), optimizer, activation_fn, dropout, batch_norm
        )
        super().__init__(model, model_dir, config, None, warm_start_from)


class DNNRegressor(Estimator):
    def __init__(
        self,
        hidden_units: Any,
        feature_columns: Any,
        model_dir: Any = None,
        label_dimension: int = 1,
        weight_column: Any = None,
        optimizer: Any = "Adagrad",
        activation_fn: Any = tf.nn.relu,
        dropout: Any = None,
        input_layer_partitioner: Any = None,
        config: Any = None,
        warm_start_from: Any = None,
        loss_reduction: str = _SUM,
        batch_norm: bool = False,
    ) -> None:
        head = heads.Regression(label_dimension, weight_column, loss_reduction)
        model = _dense_model(
            head, hidden_units, tuple(feature_columns), optimizer, activation_fn, dropout, batch_norm
        )
        super().__init__(model, model_dir, config, None, warm_start_from)


class LinearClassifier(Estimator):
    def __init__(
        self,
        feature_columns: Any,
        model_dir: Any = None,
        n_classes: int = 2,
        weight_column: Any = None,
        label_vocabulary: Any = None,
        optimizer: Any = "Ftrl",
        config: Any = None,
        partitioner: Any = None,
        warm_start_from: Any = None,
        loss_reduction: str = _SUM,
        sparse_combiner: str = "sum",
    ) -> None:
        head = heads.Classification(n_classes, weight_column, label_vocabulary, loss_reduction)
        model = _linear_model(head, tuple(feature_columns), optimizer, sparse_combiner)
        super().__init__(model, model_dir, config, None, warm_start_from)


class LinearRegressor(Estimator):
    def __init__(
        self,
        feature_columns: Any,
        model_dir: Any = None,
        label_dimension: int = 1,
        weight_column: Any = None,
        optimizer: Any = "Ftrl",
        config: Any = None,
        partitioner: Any = None,
        warm_start_from: Any = None,
        loss_reduction: str = _SUM,
        sparse_combiner: str = "sum",
    ) -> None:
        head = heads.Regression(label_dimension, weight_column, loss_reduction)
        model = _linear_model(head, tuple(feature_columns), optimizer, sparse_combiner)
        super().__init__(model, model_dir, config, None, warm_start_from)
