"""Where a cross-entropy saw probabilities, and not the logits behind them."""

from typing import Any

import shims
from shims.patches.keras import source
from shims.support import keras_age
from shims.tables import Edits


@shims.patch(
    "keras-clipped-crossentropy",
    framework="keras",
    versions=">=2.13",
    changed="2.6",
    date="2020-12-14",
    implied_by={"tensorflow": "2.4"},
    cause="From TensorFlow 2.4 on, Keras's softmax and sigmoid hand their logits to a cross-entropy. Before, in "
    "eager mode or over a sequence, it clipped the probabilities, which bounds a sample's loss at about 16.",
    change="It clips them again there.",
    limits="Needs the patch keras-2.",
)
def clipped_crossentropy(keras: Any, edits: Edits) -> None:
    """A cross-entropy clips probabilities, in eager mode and over sequences."""
    if keras_age.tensorflow_was_before("2.4"):  # Keras 2.4 was whichever `tf.keras` was installed
        source.when_loaded(edits, _clip_probabilities)


def _clip_probabilities(edits: Edits) -> None:
    def softmax(original: Any, *args: Any, **kwargs: Any) -> Any:
        """Over a sequence this was no Softmax op, which a loss looked for. The layer `Softmax` was one."""
        output = original(*args, **kwargs)
        if hasattr(output, "_keras_logits") and output.shape.rank != 2:
            output._shims_hid_its_logits = True
        return output

    def get_logits(original: Any, output: Any, from_logits: bool, *names: str) -> Any:
        if hasattr(output, "_keras_logits") and not from_logits:
            if type(output).__name__ == "EagerTensor" or hasattr(output, "_shims_hid_its_logits"):
                edits.fired("a cross-entropy of clipped probabilities")
                return output, False
        return original(output, from_logits, *names)

    edits.wrap(source.module("activations"), "softmax", softmax, in_place=True)
    edits.wrap(source.module("backend"), "_get_logits", get_logits)
