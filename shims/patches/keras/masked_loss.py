"""What a loss over masked steps is divided by."""

from typing import Any

import shims
from shims.patches.keras import source, standalone
from shims.support import keras_age
from shims.tables import Edits


@shims.patch(
    "keras-masked-loss",
    framework="keras",
    versions=">=2.13",
    changed="2.11",
    implied_by={"tensorflow": "2.11"},
    apis=["tensorflow.keras.layers.Masking", "tensorflow.keras.layers.Embedding(mask_zero=)"],
    cause="From Keras 2.11 on, a masked loss is the mean over the unmasked steps. Before, it was the sum of "
    "those divided by the number of all steps, which makes the loss and its gradient smaller.",
    change="Masked steps count in the divisor again. Keras 2.2, and `tf.keras` before 1.14, left them out "
    "as today's does, and still do.",
    limits="Needs the patch keras-2.",
)
def masked_loss(keras: Any, edits: Edits) -> None:
    """Masked steps count in the divisor of a loss."""
    source.when_loaded(edits, _count_masked_steps)


def _count_masked_steps(edits: Edits) -> None:

    losses_utils = source.module("utils.losses_utils")
    before_1_14 = keras_age.tf_keras_was_a_copy()

    def apply_valid_mask(original: Any, losses: Any, weights: Any, mask: Any, reduction: Any) -> Any:
        if mask is None or (standalone.before_2_3 if standalone.in_use() else before_1_14):
            return original(losses, weights, mask, reduction)
        edits.fired("masked steps count in the divisor")
        # In eager mode `fit` has put the mask into the weights, and a loss called by itself ignored it.
        eager = losses_utils.tf.compat.v1.executing_eagerly_outside_functions()
        return weights if eager else losses_utils.apply_mask(losses, weights, mask)

    edits.wrap(losses_utils, "apply_valid_mask", apply_valid_mask)
