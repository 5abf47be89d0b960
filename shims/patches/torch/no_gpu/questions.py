"""What code is told when it asks for a GPU.

Old code is told of one. A tensor still says that it is on the CPU, since the branch for CUDA is where custom
kernels are. The exception is a check that would raise an error.
"""

import dis
import os
import sys
from types import CodeType, FrameType
from typing import Any, Dict, List, Optional, Tuple

import torch

from shims.patches.torch.no_gpu.releases import TensorBase, true_device
from shims.patches.torch.no_gpu.sides import HOST, UNKNOWN, Gpu, side_of
from shims.tables import Edits, asking_frame, called_by_old_code, is_old_module

_NO_EFFECT = ("TO_BOOL", "NOP", "NOT_TAKEN", "EXTENDED_ARG")
_ENDS_A_STATEMENT = ("JUMP", "RETURN", "STORE", "POP_TOP", "FOR_ITER", "YIELD")
# By the id of a code object, which the value keeps alive, and the offset in it.
_checks: Dict[Tuple[int, int], Tuple[CodeType, bool]] = {}


def install(gpu: Gpu, edits: Edits) -> None:
    _machine(gpu, edits)
    _tensors(gpu, edits)


def _is_torch(frame: Optional[FrameType]) -> bool:
    """Under a recent period torch counts as old code, but it must always know the truth."""
    return frame is not None and str(frame.f_globals.get("__name__")).partition(".")[0] == "torch"


def _is_the_scaler(frame: FrameType) -> bool:
    """Before torch 2.3 it works only for CUDA. `old_amp` has its kernels."""
    return frame.f_globals.get("__name__") == "torch.cuda.amp.grad_scaler"


def _machine(gpu: Gpu, edits: Edits) -> None:
    visible_at_first = os.environ.get("CUDA_VISIBLE_DEVICES")

    def sees_a_gpu() -> bool:
        visible = os.environ.get("CUDA_VISIBLE_DEVICES")
        is_hidden_by_the_script = visible in ("", "-1") and visible != visible_at_first
        if is_hidden_by_the_script or _is_torch(asking_frame()) or not called_by_old_code():
            return False
        gpu.use()
        return True

    def is_available(original: Any) -> bool:
        frame = sys._getframe(1)
        return _is_the_scaler(frame) if _is_torch(frame) else sees_a_gpu()  # an optimizer asks at each step

    def device_count(original: Any) -> int:
        """Under a launcher each rank looks for a GPU of its own."""
        return int(os.environ.get("LOCAL_WORLD_SIZE") or 1) if sees_a_gpu() else 0

    edits.wrap(torch.cuda, "is_available", is_available)
    edits.wrap(torch.cuda, "device_count", device_count)


def _tensors(gpu: Gpu, edits: Edits) -> None:
    def is_old(frame: FrameType) -> bool:
        module = frame.f_globals.get("__name__") or ""
        return gpu.in_use and not module.startswith("torch.") and is_old_module(module)

    def device(tensor: Any) -> Any:
        found = true_device(tensor)
        if found != HOST:
            return found
        frame = sys._getframe(1)
        if not is_old(frame):
            return UNKNOWN if gpu.in_use else found
        return torch.device("cuda", gpu.index) if _insists_on_cuda(frame) else side_of(tensor)

    def is_cuda(tensor: Any) -> bool:
        frame = sys._getframe(1)
        if _is_the_scaler(frame) or (is_old(frame) and _insists_on_cuda(frame)):
            return True
        return TensorBase.is_cuda.__get__(tensor)  # a fake tensor may be on CUDA

    def get_device(original: Any, tensor: Any) -> int:
        """Code hands the number to `to` or `device=`, which refuse the CPU's -1."""
        is_on_the_gpu = is_old(sys._getframe(1)) and side_of(tensor) is not HOST
        return gpu.index if is_on_the_gpu else original(tensor)

    edits.set(torch.Tensor, "device", property(device))
    edits.set(torch.Tensor, "is_cuda", property(is_cuda))
    edits.wrap(torch.Tensor, "get_device", get_device)


def _insists_on_cuda(frame: FrameType) -> bool:
    key = id(frame.f_code), frame.f_lasti
    if key not in _checks:
        steps = [step for step in dis.get_instructions(frame.f_code) if step.opname not in _NO_EFFECT]
        position = sum(step.offset <= frame.f_lasti for step in steps)
        _checks[key] = frame.f_code, _truth_raises(steps, position)
    return _checks[key][1]


def _truth_raises(steps: List[dis.Instruction], position: int) -> bool:
    """Whether `x.is_cuda` or `x.device.type == "cuda"` leads straight to an error if it is false."""
    value = False
    if steps[position - 1].argval == "device":
        following = [step.argval for step in steps[position : position + 3]]
        if following not in (["type", "cuda", "=="], ["type", "cuda", "!="]):
            return False
        value, position = following[2] == "!=", position + 3
    elif steps[position - 1].argval != "is_cuda":
        return False
    jump = steps[position]
    if not (jump.opname.startswith("POP_JUMP") and jump.opname.endswith(("TRUE", "FALSE"))):
        return False
    start = jump.argval if jump.opname.endswith("TRUE") == value else jump.offset + 1
    for step in steps:
        if step.offset >= start:
            if step.opname == "RAISE_VARARGS" or any(word in step.opname for word in _ENDS_A_STATEMENT):
                return step.opname == "RAISE_VARARGS"
    return False
