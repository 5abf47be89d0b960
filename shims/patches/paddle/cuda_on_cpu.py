"""Code that names CUDA, on a machine with no GPU. The work is in `no_gpu/`, which loads only when it is needed."""

import os
import sys
from typing import Any

import shims
from shims.tables import Edits


def has_working_gpu(paddle: Any) -> bool:
    """Another process asks the driver. Asking here would fix CUDA_VISIBLE_DEVICES, and break CUDA in a fork."""
    if not paddle.is_compiled_with_cuda():
        return False
    import subprocess

    question = (
        f"import sys; sys.path[:] = {sys.path!r}; import paddle; print(paddle.device.cuda.device_count())"
    )
    variables = dict(os.environ, SHIMS_DISABLE="all")
    return subprocess.check_output([sys.executable, "-c", question], env=variables).split()[-1] != b"0"


@shims.patch(
    "paddle-cuda-on-cpu",
    framework="paddle",
    versions=">=2.6",
    kind="opt-in",
    symptoms=[
        "PaddlePaddle is not compiled with CUDA",
        "Paddle is not compiled with CUDA",
        "AssertionError: Not compiled with CUDA",
        "Cannot use GPU because you have installed CPU version PaddlePaddle",
        "Cannot use CUDAPinnedPlace in CPU only version",
        "(InvalidArgument) use wrong place, Please check",
        "ValueError: No available device found",
        "is not supported in CPU-only PaddlePaddle",
        "has no attribute 'get_cuda_device_count'",
    ],
    cause="The code names a GPU, and this machine has no working one.",
    change='Old code sees one GPU, whose work the CPU does: `CUDAPlace` and `"gpu"` give the CPU\'s place, and '
    "`Tensor.cpu` is a copy. Mixed precision runs in full precision, and the launcher starts one process. With a "
    "working GPU the patch does nothing.",
    limits="It is far slower than a GPU, and random numbers are the CPU's. An operator with only a CUDA kernel "
    "still fails. See docs/no-gpu.md.",
    before="ValueError: The device should not be 'gpu', since PaddlePaddle is not compiled with CUDA",
    after="shims: there is no working GPU, so the code for CUDA runs on the CPU [paddle-cuda-on-cpu]",
    reference="`paddle/device/__init__.py`, and `paddle/base/framework.py`",
)
def cuda_on_cpu(paddle: Any, edits: Edits) -> None:
    """Code that is written for a GPU runs on the CPU."""
    if not has_working_gpu(paddle):
        from shims.patches.paddle.no_gpu import devices, launcher

        devices.install(edits)
        edits.on_import("paddle.distributed.launch.context", launcher.install)
