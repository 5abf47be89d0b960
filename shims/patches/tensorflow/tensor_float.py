"""TensorFloat-32 on the GPU."""

from typing import Any

import shims
from shims.tables import Edits


@shims.patch(
    "tf-full-precision",
    "tensorflow",
    changed="2.4",
    cause="Since TensorFlow 2.4, products and convolutions on Ampere and later GPUs round their float32 inputs "
    "to TensorFloat-32, which has about three digits.",
    change="It starts switched off.",
    limits="It holds for the whole process, today's libraries too, and slows those GPUs. It is logged once, also "
    "where there is no GPU. The setting is tested, and its effect on a GPU is not.",
)
def full_precision(tensorflow: Any, edits: Edits) -> None:
    """TensorFloat-32 is off."""
    from tensorflow.python.framework import config

    if config.tensor_float_32_execution_enabled():
        config.enable_tensor_float_32_execution(False)
        edits.on_undo(lambda: config.enable_tensor_float_32_execution(True))
        edits.fired("TensorFloat-32 is off")
