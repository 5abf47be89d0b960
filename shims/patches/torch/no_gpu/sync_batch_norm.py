"""`SyncBatchNorm` on the CPU: the statistics of all ranks' batches together."""

from typing import Any

import torch
import torch.distributed as dist


class _SumOverRanks(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, part: Any, group: Any) -> Any:
        context.group, total = group, part.contiguous().clone()
        dist.all_reduce(total, group=group)
        return total

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        return _SumOverRanks.apply(gradient, context.group), None


def forward(original: Any, layer: Any, input: Any) -> Any:
    group = layer.process_group or dist.group.WORLD
    if not (layer.training and dist.is_initialized()) or dist.get_world_size(group) == 1:
        return torch.nn.modules.batchnorm._BatchNorm.forward(layer, input)
    layer._check_input_dim(input)
    values = input if input.dtype is torch.float64 else input.float()
    others, shape = [0, *range(2, input.dim())], [1, -1] + [1] * (input.dim() - 2)
    # Ranks may have batches of different sizes.
    own_count = torch.tensor([input.numel() // input.size(1)], dtype=torch.float64)
    sums = _SumOverRanks.apply(torch.cat([values.sum(others).double(), own_count]), group)
    count = sums[-1].item()
    mean = (sums[:-1] / count).to(values.dtype)
    centred = values - mean.view(shape)
    variance = _SumOverRanks.apply(centred.pow(2).sum(others), group) / count
    if layer.track_running_stats:
        _track(layer, mean.detach(), variance.detach() * count / (count - 1))
    output = centred * (variance + layer.eps).rsqrt().view(shape)
    if layer.weight is not None:
        output = output * layer.weight.view(shape)
    if layer.bias is not None:
        output = output + layer.bias.view(shape)
    return output.to(input.dtype)


def _track(layer: Any, mean: Any, variance: Any) -> None:
    layer.num_batches_tracked.add_(1)
    weight = 1 / layer.num_batches_tracked.item() if layer.momentum is None else layer.momentum
    for running, value in (layer.running_mean, mean), (layer.running_var, variance):
        running.lerp_(value.to(running.dtype), weight)
