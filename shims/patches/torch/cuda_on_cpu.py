"""Code that names CUDA, on a machine with no GPU. The work is in `no_gpu/`, which loads only when it is needed."""

import os
import sys
from typing import Any

import shims
from shims.tables import Edits


def has_working_gpu(torch: Any, edits: Edits) -> bool:
    """Another process asks the driver. Asking here would fix CUDA_VISIBLE_DEVICES, and break CUDA in a fork."""
    if torch.cuda._initialized:
        return True
    if edits.release >= (2, 0) and torch.cuda.device_count() == 0:  # earlier, counting starts the driver
        return False
    import subprocess

    question = f"import sys; sys.path[:] = {sys.path!r}; import torch; print(torch.cuda.is_available())"
    variables = dict(os.environ, SHIMS_DISABLE="all")
    answer = subprocess.check_output([sys.executable, "-S", "-W", "ignore", "-c", question], env=variables)
    return answer.split()[-1] == b"True"


@shims.patch(
    "torch-cuda-on-cpu",
    framework="torch",
    versions=">=1.0",
    kind="opt-in",
    symptoms=[
        "Found no NVIDIA driver on your system",
        "Torch not compiled with CUDA enabled",
        "No CUDA GPUs are available",
        "The NVIDIA driver on your system is too old",
        "CUDA driver version is insufficient for CUDA runtime version",
        "module 'torch._C' has no attribute '_cuda_setDevice'",
        "type torch.cuda. ... not available",
        "Cannot get CUDA generator without ATen_cuda library",
        "torch.cuda.Stream requires CUDA support",
        "Tried to instantiate dummy base class Event",
        "Cannot access accelerator device when none is available",
        "invalid argument to reset_peak_memory_stats",
        "ProcessGroupNCCL is only supported with GPUs",
        "Distributed package doesn't have NCCL built in",
        "SyncBatchNorm expected input tensor to be on GPU",
        "SyncBatchNorm layers only work with GPU modules",
        "DistributedDataParallel device_ids and output_device arguments only work with",
        "Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False",
        "assert torch.cuda.is_available()",
        "assert torch.cuda.device_count()",
        "You requested GPUs: ... But your machine only has: []",
        "No supported gpu backend found",
    ],
    cause="The code names CUDA, and this machine has no working GPU.",
    change="Old code sees one GPU, whose work the CPU does. A move to it or from it is a copy. NCCL becomes gloo, "
    "and `autocast` runs in full precision. Today's libraries are told that there is no GPU, and `is_cuda` and "
    "`device` say so too. With a working GPU the patch does nothing.",
    limits="It is far slower than a GPU, and random numbers are the CPU's. CUDA kernels of the project's own, "
    "Triton, flash-attn and DeepSpeed are errors. The result of an operation does not show which side it is on, so "
    "a move of it to where it already is may be a copy. Before torch 2.3, few operations take half precision. "
    "See docs/no-gpu.md.",
    before="RuntimeError: Found no NVIDIA driver on your system.",
    after="shims: there is no working GPU, so the code for CUDA runs on the CPU [torch-cuda-on-cpu]",
    reference="`torch/cuda/__init__.py`, and CUDA semantics in torch's notes",
)
def cuda_on_cpu(torch: Any, edits: Edits) -> None:
    """Code that is written for CUDA runs on the CPU."""
    if not has_working_gpu(torch, edits):
        from shims.patches.torch import no_gpu

        no_gpu.install(edits)


@shims.patch(
    "torch-spawn-nothing",
    framework="torch",
    versions=">=1.5",
    cause="Scripts start one worker for each GPU. With no GPU they start none, and exit as if they had trained.",
    change="`torch.multiprocessing.spawn` warns when it is asked for no processes on a machine with no GPU.",
    before="(no output, and the exit code 0)",
    after="ShimsWarning: spawn was asked for 0 processes, so nothing runs. ...",
    reference="`start_processes` in `torch/multiprocessing/spawn.py`",
)
def spawn_nothing(torch: Any, edits: Edits) -> None:
    """A warning when a script starts one worker for each of no GPUs."""

    def start_processes(original: Any, *args: Any, **kwargs: Any) -> Any:
        options = dict(zip(("fn", "args", "nprocs"), args), **kwargs)
        if options.get("nprocs") == 0 and not torch.cuda.is_available():
            from shims.support import shell

            edits.warn(
                "spawn was asked for 0 processes, so nothing runs. This machine has no GPU; to run code for CUDA "
                f"on the CPU, {shell.how_to_set('--enable', 'SHIMS_ENABLE', 'torch-cuda-on-cpu')}."
            )
        return original(*args, **kwargs)

    edits.on_import(
        "torch.multiprocessing.spawn",
        lambda spawn, edits: edits.wrap(spawn, "start_processes", start_processes),
    )
