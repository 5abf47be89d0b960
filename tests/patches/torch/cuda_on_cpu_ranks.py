"""Two ranks train on their parts of a batch. One process with plain layers and the whole batch must agree."""

import copy
import json
import multiprocessing
import os

import torch
import torch.distributed as dist
from torch import nn


def numbers(model):
    tensors = [each.grad for each in model.parameters()] + list(model.buffers())
    return torch.cat([each.double().view(-1) for each in tensors]).tolist()


def train(rank, plain, batch):
    torch.cuda.set_device(rank)
    dist.init_process_group("nccl", "file://" + os.path.abspath("store"), rank=rank, world_size=2)
    group = dist.new_group(backend="nccl")
    model = nn.SyncBatchNorm.convert_sync_batchnorm(copy.deepcopy(plain), group).cuda(rank)
    model = nn.parallel.DistributedDataParallel(model, device_ids=[rank], output_device=rank)
    model(batch.split([2, 5])[rank]).exp().sum().backward()
    mean = torch.tensor([rank + 1.0], device="cuda")
    if hasattr(dist.ReduceOp, "AVG"):
        dist.all_reduce(mean, dist.ReduceOp.AVG)
    else:
        dist.all_reduce(mean.div_(2))
    dist.barrier(device_ids=[rank])
    if rank == 0:
        (plain(batch).exp().sum() / 2).backward()
        print(json.dumps([numbers(model), numbers(plain), mean.item()]), flush=True)
    dist.destroy_process_group()


torch.manual_seed(0)
layers = nn.Sequential(nn.Conv1d(2, 3, 1), nn.BatchNorm1d(3), nn.Tanh(), nn.BatchNorm1d(3, momentum=None))
samples, fork = torch.randn(7, 2, 4) + 3, multiprocessing.get_context("fork")
ranks = [fork.Process(target=train, args=(rank, layers, samples), daemon=True) for rank in range(2)]
for process in ranks:
    process.start()
for process in ranks:
    process.join()
    assert process.exitcode == 0
