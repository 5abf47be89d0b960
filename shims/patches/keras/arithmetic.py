"""Batch normalization, losses and `batch_dot` as Keras 2.2 computed them."""

from typing import Any

import shims
from shims.patches.keras import source, standalone
from shims.support import keras_age
from shims.tables import Edits, called_by_old_code


@shims.patch(
    "keras-2.2-arithmetic",
    **{**standalone.UNTIL_2_4, "changed": "2.3", "implied_by": {"tensorflow": "2.0"}},
    apis=["keras.layers.BatchNormalization", "keras.backend.batch_dot"],
    cause="Until 2.2, batch normalization corrected its moving averages for their start, cross-entropies "
    "clipped probabilities, samples of weight zero did not count in the mean loss, and `batch_dot` "
    "treated all leading axes as the batch (until 2.2.4). A stateful layer as a metric gave its last value.",
    change="These give their old values.",
    limits=standalone.LIMITS + " `train_on_batch` resets a stateful metric.",
)
def arithmetic(keras: Any, edits: Edits) -> None:
    """Batch normalization, losses, metrics and `batch_dot` as Keras 2.2 computed them."""
    edits.set(standalone, "before_2_3", True)
    source.when_loaded(edits, _install)


def _install(edits: Edits) -> None:
    import tensorflow.compat.v1 as tf

    backend, losses_utils = source.modules("backend utils.losses_utils")

    def get_logits(original: Any, output: Any, from_logits: bool, *names: str) -> Any:
        if from_logits or not (standalone.in_use() or keras_age.tf_keras_was_a_copy()):
            return original(output, from_logits, *names)
        edits.fired("a cross-entropy of clipped probabilities")
        if names[0] != "Sigmoid":
            return output, False
        clipped = tf.clip_by_value(output, backend.epsilon(), 1 - backend.epsilon())
        return tf.log(clipped / (1 - clipped)), True

    def apply_valid_mask(original: Any, losses: Any, weights: Any, mask: Any, *rest: Any) -> Any:
        if standalone.in_use() and weights is not None and weights is not mask:
            edits.fired("a mean loss over the samples whose weight is not zero")
            weights = weights / tf.reduce_mean(tf.cast(tf.not_equal(weights, 0), weights.dtype))
        return original(losses, weights, mask, *rest)

    def batch_dot(original: Any, x: Any, y: Any, axes: Any = None) -> Any:
        if not (standalone.in_use() and max(map(backend.ndim, (x, y))) > 3 and called_by_old_code()):
            return original(x, y, axes)
        edits.fired("batch_dot over several batch axes")
        return _batched_product(x, y, axes)

    edits.wrap(backend, "_get_logits", get_logits)
    edits.wrap(losses_utils, "apply_valid_mask", apply_valid_mask)
    if keras_age.pinned("keras") < (2, 2, 5):
        edits.wrap(backend, "batch_dot", batch_dot)


def _batched_product(x: Any, y: Any, axes: Any) -> Any:
    """A matrix product over the last two axes, after the lower rank is padded with axes of one."""
    import tensorflow.compat.v1 as tf

    backend = source.module("backend")
    x_rank, y_rank = backend.ndim(x), backend.ndim(y)
    x_axis, y_axis = (
        (x_rank - 1, y_rank - 2) if axes is None else [axes] * 2 if isinstance(axes, int) else axes
    )
    rank, padding = max(x_rank, y_rank), abs(x_rank - y_rank)
    x, y = x[(..., *[None] * (rank - x_rank))], y[(..., *[None] * (rank - y_rank))]
    product = tf.matmul(x, y, adjoint_a=x_axis != rank - 1, adjoint_b=y_axis == rank - 1)
    first = x_rank + y_rank - 3 if x_rank > y_rank else x_rank - 1
    return tf.squeeze(product, list(range(first, first + padding))) if padding else product
