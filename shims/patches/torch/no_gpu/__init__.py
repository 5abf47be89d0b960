"""The GPU that `torch-cuda-on-cpu` shows to old code."""

from shims.patches.torch.no_gpu import (
    factories,
    kernels,
    old_amp,
    parallel,
    precision,
    questions,
    random_numbers,
    runtime,
    transfers,
)
from shims.patches.torch.no_gpu.sides import Gpu
from shims.tables import Edits


def install(edits: Edits) -> None:
    gpu = Gpu(edits)
    for part in transfers, factories, random_numbers, questions, runtime, precision, parallel, kernels:
        part.install(gpu, edits)
    if (1, 6) <= edits.release < (2, 3):
        old_amp.install(gpu, edits)
