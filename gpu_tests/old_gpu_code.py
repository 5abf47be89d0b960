"""Old code on a real GPU. Each probe returns what it measured, and then what its author got."""

import numpy as np
import torch
from torch import nn


def lengths_on_the_gpu():
    padded, lengths = torch.tensor([[1.0, 2.0], [3.0, 0.0]]).cuda(), torch.tensor([2, 1]).cuda()
    return nn.utils.rnn.pack_padded_sequence(padded, lengths, batch_first=True).data, [1, 3, 2]


def a_cpu_tensor_indexed_by_a_cuda_one():
    return torch.tensor([5, 6, 7])[torch.tensor([2, 0]).cuda()], [7, 5]


def shuffling_under_a_cuda_default_type():
    torch.set_default_tensor_type("torch.cuda.FloatTensor")
    try:
        return sorted(batch.item() for batch in torch.utils.data.DataLoader([1, 2, 3], shuffle=True)), [
            1,
            2,
            3,
        ]
    finally:
        torch.set_default_tensor_type("torch.FloatTensor")


def an_array_of_cuda_scalars():
    return np.array([torch.tensor(1.0).cuda(), torch.tensor(2.0).cuda()]), [1, 2]


def the_parameters_of_a_replica():
    (replica,) = nn.parallel.replicate(nn.Linear(2, 3).cuda(), [0])
    return next(replica.parameters()).shape, [3, 2]


def a_gpu_that_this_machine_lacks():
    return torch.ones(2).to(f"cuda:{torch.cuda.device_count()}"), [1, 1]


def integer_division():
    return torch.tensor([7, -7]).cuda() / 2, [3, -3]


def byte_masks():
    return torch.ones(2).cuda().masked_fill(torch.tensor([1, 0], dtype=torch.uint8).cuda(), 5), [5, 1]


def align_corners():
    image, grid = torch.tensor([[[[1.0, 3.0]]]]).cuda(), torch.tensor([[[[1.0, 0.0]]]]).cuda()
    return nn.functional.grid_sample(image, grid).item(), 3


def a_view_of_a_transposed_tensor():
    return torch.arange(4).cuda().view(2, 2).t().clone().view(-1), [0, 2, 1, 3]


def convolutions_in_full_precision():
    """TensorFloat-32 has 10 bits of mantissa, and would round the input to 1."""
    image, weight = torch.full((8, 64, 32, 32), 1 + 2**-12).cuda(), torch.ones(64, 64, 1, 1).cuda()
    return nn.functional.conv2d(image, weight).min().item(), 64 + 2**-6
