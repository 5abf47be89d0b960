"""TensorFloat-32 in cuDNN."""

from typing import Any

import shims
from shims.tables import Edits


@shims.patch(
    "torch-full-precision",
    "torch",
    changed="1.7",
    cause="Since torch 1.7, convolutions and recurrent layers on Ampere and later GPUs round their float32 "
    "inputs to TensorFloat-32, which has about three digits.",
    change="`torch.backends.cudnn.allow_tf32` starts as False. It is logged when the program turns to a GPU.",
    limits="It holds for the whole process, today's libraries too, and slows convolutions on those GPUs. The "
    "setting is tested, and its effect on a GPU is not.",
)
def full_precision(torch: Any, edits: Edits) -> None:
    """TensorFloat-32 is off."""
    from torch.backends import cudnn

    def start_cuda(original: Any) -> Any:
        if not torch.cuda.is_initialized() and not cudnn.allow_tf32:
            edits.fired("TensorFloat-32 is off")
        return original()

    if cudnn.allow_tf32:
        edits.set(cudnn, "allow_tf32", False)
        edits.wrap(torch.cuda, "_lazy_init", start_cuda, in_place=True)
