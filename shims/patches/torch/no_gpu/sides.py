"""Which side a tensor would be on, the host or the GPU, though all are in the CPU's memory.

The side is noted on the storage, so views, `.data` and `detach()` share it. Following it through every operation
would triple the cost of small ones, so the side of a result is unknown.
"""

from typing import Any, Optional

import torch

from shims.patches.torch.no_gpu.releases import TensorBase, is_cpu, notes_on, storage_of
from shims.tables import Edits

# Each side is a CPU device that is told by its identity. So `tensor.device` is true, and still names the side.
HOST, GPU, UNKNOWN = torch.device("cpu"), torch.device("cpu"), torch.device("cpu")
_clone = TensorBase.clone
_LAZY = getattr(torch.nn.parameter, "UninitializedTensorMixin", ())
# From a sparse tensor, one under vmap, or a lazy module's weight.
_NO_STORAGE = (RuntimeError, ValueError)


def side_of(tensor: Any) -> Any:
    try:
        return getattr(notes_on(storage_of(tensor)), "_shims_side", UNKNOWN)
    except _NO_STORAGE:
        return UNKNOWN


def put(tensor: Any, side: Any) -> Any:
    """Note the side of a tensor that has its memory to itself."""
    if side is not UNKNOWN:
        try:
            notes_on(storage_of(tensor))._shims_side = side
        except _NO_STORAGE:
            pass
    return tensor


def side_named(device: Any) -> Optional[Any]:
    """None for another kind of device, and for what is no device."""
    if type(device) is torch.device:
        if device is GPU or device is UNKNOWN:
            return device
    elif type(device) is int:
        return GPU if device >= 0 else None
    elif isinstance(device, str):
        device = torch.device(device)
    else:
        return None
    kind = device.type
    return GPU if kind == "cuda" else HOST if kind == "cpu" else None


class Gpu:
    """The state of the GPU that is not there."""

    def __init__(self, edits: Edits) -> None:
        self._edits = edits
        self.in_use = False
        #: The number that `set_device` was given. All numbers name the one GPU.
        self.index = 0
        #: Where a tensor is made if no device is given.
        self.default_side = HOST
        #: The GPU's random numbers, if it was seeded apart from the CPU.
        self.generator: Any = None

    def use(self) -> None:
        if not self.in_use:
            self.in_use = True
            self._edits.tell("there is no working GPU, so the code for CUDA runs on the CPU")

    def move(self, tensor: Any, side: Any) -> Any:
        return self.deliver(tensor, tensor if is_cpu(tensor) else tensor.to(UNKNOWN), side)

    def deliver(self, source: Any, converted: Any, side: Any) -> Any:
        """End a move. `converted` is what torch made of the source, which is often the source itself."""
        if side is GPU and not self.in_use:
            self.use()
        if converted is not source:
            return put(converted, side)
        return put(_clone(source), side) if self.in_use and self._crosses(source, side) else source

    def _crosses(self, tensor: Any, target: Any) -> bool:
        """In doubt it copies, since a needless copy seldom shows. It does show as a gradient that is missing."""
        side = side_of(tensor)
        if isinstance(tensor, _LAZY):
            return False
        if target is UNKNOWN:
            return side is HOST and not tensor.requires_grad
        if side is not UNKNOWN or target is HOST or not tensor.requires_grad:
            return side is not target
        if not isinstance(tensor, torch.nn.Parameter):
            return False
        if torch.is_grad_enabled():
            self._edits.warn(
                "this Parameter is taken to be on the host, so moving it to the GPU gives a plain tensor, which "
                "is not trained. If its data was on the GPU already, the result differs from the author's."
            )
        return True
