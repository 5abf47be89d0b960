"""The GPU that `torch-cuda-on-cpu` shows to old code."""

import torch

from shims.patches.torch.no_gpu import (
    factories,
    kernels,
    parallel,
    precision,
    questions,
    random_numbers,
    runtime,
    transfers,
)
from shims.patches.torch.no_gpu.sides import GPU, Gpu, put, side_of
from shims.tables import Edits


def install(edits: Edits) -> None:
    if side_of(put(torch.empty(1, device="cpu"), GPU)) is not GPU:
        raise RuntimeError("this torch does not keep the attributes of a storage")
    gpu = Gpu(edits)
    for part in transfers, factories, random_numbers, questions, runtime, precision, parallel, kernels:
        part.install(gpu, edits)
