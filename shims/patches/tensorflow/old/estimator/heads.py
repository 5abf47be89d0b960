"""From a canned Estimator's logits to its predictions, loss and metrics."""

from typing import Any, Dict

import tensorflow.compat.v1 as tf
from tensorflow.python.ops import lookup_ops
from tensorflow.python.saved_model.model_utils import export_output

from shims.patches.tensorflow.old.estimator.specs import EstimatorSpec, ModeKeys


class Regression:
    def __init__(self, units: int, weight_column: Any, loss_reduction: str) -> None:
        self.units, self.weight_column, self.loss_reduction = units, weight_column, loss_reduction

    def predictions(self, logits: Any) -> Dict[str, Any]:
        return {"predictions": logits}

    def served(self, predictions: Any) -> Dict[str, Any]:
        values = export_output.RegressionOutput(predictions["predictions"])
        return {"serving_default": values, "regression": values}

    def targets(self, labels: Any) -> Any:
        return tf.cast(tf.reshape(labels, [tf.shape(labels)[0], self.units]), tf.float32)

    def losses(self, targets: Any, logits: Any) -> Any:
        return tf.squared_difference(targets, logits)

    def metrics(self, targets: Any, predictions: Any, weights: Any) -> Dict[str, Any]:
        guesses = predictions["predictions"]
        return {
            "label/mean": tf.metrics.mean(targets, weights),
            "prediction/mean": tf.metrics.mean(guesses, weights),
        }

    def _weights(self, features: Any) -> Any:
        column = self.weight_column
        if column is None:
            return 1.0
        weights = features[getattr(column, "key", column)]
        weights = (getattr(column, "normalizer_fn", None) or tf.identity)(weights)
        return tf.cast(tf.reshape(weights, [tf.shape(weights)[0], -1]), tf.float32)

    def spec(self, features: Any, labels: Any, mode: str, logits: Any, optimizer: Any) -> Any:
        predictions = self.predictions(logits)
        if mode == ModeKeys.PREDICT:
            served = {**self.served(predictions), "predict": export_output.PredictOutput(predictions)}
            return EstimatorSpec(mode, predictions, export_outputs=served)
        targets, weights = self.targets(labels), self._weights(features)
        losses = self.losses(targets, logits)
        loss = tf.losses.compute_weighted_loss(losses, weights, reduction=self.loss_reduction)
        if mode == ModeKeys.EVAL:
            metrics = {
                "average_loss": tf.metrics.mean(losses, weights),
                **self.metrics(targets, predictions, weights),
            }
            return EstimatorSpec(mode, predictions, loss, eval_metric_ops=metrics)
        step = optimizer.minimize(loss, tf.train.get_global_step())
        return EstimatorSpec(
            mode, predictions, loss, tf.group(step, *tf.get_collection(tf.GraphKeys.UPDATE_OPS))
        )


class Classification(Regression):
    """Two classes have one logit."""

    def __init__(self, classes: int, weight_column: Any, vocabulary: Any, loss_reduction: str) -> None:
        if classes < 2:
            raise ValueError(f"n_classes must be at least 2, not {classes}")
        super().__init__(classes if classes > 2 else 1, weight_column, loss_reduction)
        self.classes, self.vocabulary = classes, vocabulary

    def predictions(self, logits: Any) -> Dict[str, Any]:
        scores = logits if self.units > 1 else tf.concat([tf.zeros_like(logits), logits], 1)
        ids, names = (
            tf.argmax(scores, 1)[:, None],
            tf.constant(list(self.vocabulary or map(str, range(self.classes)))),
        )
        all_ids = tf.zeros_like(scores, tf.int32) + tf.range(self.classes)
        return {
            "logits": logits,
            **({} if self.units > 1 else {"logistic": tf.sigmoid(logits)}),
            "probabilities": tf.nn.softmax(scores),
            "class_ids": ids,
            "classes": tf.gather(names, ids),
            "all_class_ids": all_ids,
            "all_classes": tf.gather(names, all_ids),
        }

    def served(self, predictions: Any) -> Dict[str, Any]:
        scores = export_output.ClassificationOutput(predictions["probabilities"], predictions["all_classes"])
        values = (
            {} if self.units > 1 else {"regression": export_output.RegressionOutput(predictions["logistic"])}
        )
        return {"serving_default": scores, "classification": scores, **values}

    def targets(self, labels: Any) -> Any:
        labels = tf.reshape(labels, [tf.shape(labels)[0], 1])
        if self.vocabulary:
            labels = lookup_ops.index_table_from_tensor(tuple(self.vocabulary)).lookup(labels)
        inside = tf.reduce_all((labels >= 0) & (labels <= self.classes - 1))
        with tf.control_dependencies([tf.Assert(inside, ["Labels must be from 0 to n_classes - 1", labels])]):
            return tf.identity(labels if self.units > 1 else tf.cast(labels, tf.float32))

    def losses(self, targets: Any, logits: Any) -> Any:
        if self.units == 1:
            return tf.nn.sigmoid_cross_entropy_with_logits(labels=targets, logits=logits)
        return tf.nn.sparse_softmax_cross_entropy_with_logits(labels=targets[:, 0], logits=logits)[:, None]

    def metrics(self, targets: Any, predictions: Any, weights: Any) -> Dict[str, Any]:
        chosen = targets, predictions["class_ids"], weights
        if self.units > 1:
            return {"accuracy": tf.metrics.accuracy(*chosen)}
        share, update = tf.metrics.mean(targets, weights)
        scored = targets, predictions["logistic"], weights
        return {
            "accuracy": tf.metrics.accuracy(*chosen),
            "precision": tf.metrics.precision(*chosen),
            "recall": tf.metrics.recall(*chosen),
            "accuracy_baseline": (tf.maximum(share, 1 - share), update),
            "label/mean": (share, update),
            "prediction/mean": tf.metrics.mean(*scored[1:]),
            "auc": tf.metrics.auc(*scored),
            "auc_precision_recall": tf.metrics.auc(*scored, curve="PR"),
        }
