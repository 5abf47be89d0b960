"""A metric could be a layer with `stateful` set. Until 2.2 its last value counted, and in 2.3 the mean."""

from typing import Any

import tensorflow.compat.v1 as tf
from tensorflow.python.ops import op_selector

from shims.patches.keras import source, standalone
from shims.tables import Edits

base_layer, training_utils_v1 = source.modules("engine.base_layer engine.training_utils_v1")
metrics: Any = source.module("metrics")


class _LastValue(metrics.Metric):
    def __init__(self, layer: Any) -> None:
        super().__init__(getattr(layer, "name", None) or layer.__name__)
        object.__setattr__(self, "_counter", layer)

    def __call__(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> Any:
        earlier = list(map(id, self._counter.updates))
        value = tf.convert_to_tensor(self._counter(y_true, y_pred))
        updates = [getattr(each, "op", each) for each in self._counter.updates if id(each) not in earlier]
        # A value adds this batch to the counts so far, so it must read them before they are updated.
        needed = set(op_selector.get_backward_walk_ops(value, control_inputs=True))
        for update in set(updates) - needed:
            update._add_control_input(value.op)
        with tf.control_dependencies(updates):
            self._call_result = tf.reduce_mean(value)
        return self._call_result

    def update_state(self, y_true: Any, y_pred: Any) -> None:
        """Keras would trace this into a graph of its own, so it only calls the metric."""
        self(y_true, y_pred)

    def result(self) -> Any:
        return self._call_result

    def reset_state(self) -> None:
        self._counter.reset_states()


def _mean_of(layer: Any) -> Any:
    mean = metrics.MeanMetricWrapper(layer, layer.name)
    reset_mean = mean.reset_state

    def reset_state() -> None:
        reset_mean()
        layer.reset_states()

    mean.reset_state = reset_state
    return mean


def install(edits: Edits) -> None:
    def get_metric_function(original: Any, metric: Any, *args: Any, **kwargs: Any) -> Any:
        if (
            isinstance(metric, base_layer.Layer)
            and not isinstance(metric, metrics.Metric)
            and metric.stateful
        ):
            edits.fired("a layer as a stateful metric")
            return _LastValue(metric) if standalone.before_2_3 else _mean_of(metric)
        return original(metric, *args, **kwargs)

    edits.wrap(training_utils_v1, "get_metric_function", get_metric_function)
