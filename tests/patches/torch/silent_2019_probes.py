"""Code that runs on torch 1.1 and today, and gives other numbers without a word."""

import functools
import inspect

import torch
import torch.nn.functional as F
import torch.utils.checkpoint
import torch.utils.data
from torch import nn
from torch.distributions import Categorical
from torch.optim import lr_scheduler
from torchvision import transforms

_CHANCES = torch.tensor([0.1, 0.2, 0.3, 0.4])
_TIES = torch.tensor([[1.0, 3, 3, 0, 3, 0], [1, 3, 3, 0, 3, 0], [0, 3, 2, 0, 3, 0]])
_NAN = float("nan")


def _seeded(draw):
    """The result, and the next number, which shows that as many were drawn."""
    torch.manual_seed(0)
    return draw(), torch.rand(1)


def binary_loss_of_saturated_outputs():
    chances = torch.tensor([1.0, 0.0, 1e-13, 1e-10, 0.5, 0.0, 1.0], requires_grad=True)
    targets = torch.tensor([0.0, 1, 1, 1, 1, 0, 0.9])
    losses = F.binary_cross_entropy(chances, targets, torch.arange(1.0, 8), reduction="none")
    losses.sum().backward()
    return losses, chances.grad, nn.BCELoss()(chances, targets)


def single_draws():
    return _seeded(
        lambda: [_CHANCES.multinomial(1) for _ in range(5)] + [torch.multinomial(_CHANCES, 1, True)]
    )


def draws_without_replacement():
    sampler = torch.utils.data.WeightedRandomSampler([1, 2, 0, 3, 4], 4, replacement=False)
    return _seeded(lambda: (torch.multinomial(_CHANCES.repeat(3, 2), 5), list(sampler)))


def categorical_samples():
    pair = Categorical(torch.stack([_CHANCES, _CHANCES.flip(0)]))
    return _seeded(lambda: (pair.sample(), pair.sample((5,)), Categorical(_CHANCES).sample((4,))))


def noise_like_a_transposed_tensor():
    return _seeded(lambda: (torch.randn_like(torch.zeros(5, 6).t()), torch.rand_like(torch.zeros(2, 3).t())))


def initial_weights_of_attention():
    return _seeded(lambda: list(nn.MultiheadAttention(4, 2, add_bias_kv=True).parameters()))


def position_of_a_tie():
    with_nan = torch.tensor([[1, _NAN, _NAN], [2, 2, 0]])
    flat = _TIES.argmax(), torch.argmin(_TIES), (_TIES > 2).argmax(1)
    return flat, _TIES.argmax(dim=0, keepdim=True), _TIES.long().argmin(-1), with_nan.argmax(1)


def extreme_along_a_dimension():
    x = _TIES.clone().requires_grad_()
    greatest, least = torch.max(x, 1), x.min(dim=0, keepdim=True)
    (greatest[0].sum() + 10 * least[0].sum()).backward()
    return tuple(greatest), tuple(least), x.grad


def gradient_of_the_greatest():
    x = _TIES[0].clone().requires_grad_()
    (x.max() + 10 * torch.min(x)).backward()
    return x.grad


def masks_added_by_name():
    first, second = _CHANCES > 0.15, _CHANCES > 0.25
    votes = first.clone()
    votes.add_(second)
    return torch.add(first, second).long(), votes.long()


def warm_restarts():
    optimizer = torch.optim.SGD([nn.Parameter(torch.ones(1))], lr=1.0)
    scheduler, rates = lr_scheduler.CosineAnnealingWarmRestarts(optimizer, 3, 2), []
    for _ in range(7):
        scheduler.step()
        rates.append(optimizer.param_groups[0]["lr"])
    return rates


def resumed_warm_restarts():
    optimizer = torch.optim.SGD([{"params": [nn.Parameter(torch.ones(1))], "initial_lr": 1.0}], lr=1.0)
    scheduler, rates = lr_scheduler.CosineAnnealingWarmRestarts(optimizer, 4, last_epoch=5), []
    for _ in range(4):
        rates.append(optimizer.param_groups[0]["lr"])
        scheduler.step()
    return rates


def _warp_inputs():
    return torch.arange(16.0).view(1, 1, 4, 4).requires_grad_(), torch.full((1, 1, 1, 2), 0.3)


def function_handed_to_checkpoint():
    image, grid = _warp_inputs()
    checkpoint = torch.utils.checkpoint.checkpoint
    options = {"use_reentrant": True} if "use_reentrant" in inspect.signature(checkpoint).parameters else {}
    warped = checkpoint(F.grid_sample, image, grid, **options)
    warped.sum().backward()
    return warped, image.grad


def function_handed_to_compose():
    shrink = functools.partial(F.interpolate, scale_factor=0.7, mode="bilinear")
    return transforms.Compose([shrink])(_warp_inputs()[0])


def one_tie_in_a_large_tensor():
    x = torch.arange(40000.0).view(4, -1)
    x[1, 5], x[2, 7] = x[1, -2].item() + 1, _NAN
    return x.argmax(1), x.max(1)[1], x.t().argmin(0)


def transposed_tensors_filled():
    def draw():
        empty = [torch.empty(5, 4).t() for _ in range(5)]
        filled = [empty[0].uniform_(), empty[1].normal_(), empty[2].bernoulli_(0.5), empty[3].random_(9)]
        return [*filled, torch.nn.init.xavier_uniform_(torch.nn.Parameter(empty[4]))]

    return _seeded(draw)


def weight_decay_in_gradients_that_are_kept():
    found = []
    for kind, options in [("SGD", {"momentum": 0.9, "nesterov": True}), ("Adam", {}), ("RMSprop", {})]:
        weight = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
        optimizer = getattr(torch.optim, kind)([weight], lr=0.01, weight_decay=0.5, **options)
        for _ in range(3):
            (weight**3).sum().backward()
            optimizer.step()
        found += [weight, weight.grad]
    return found
