"""Code that means something else today than on torch 1.1."""

import numpy as np
import torch
import torch.nn.functional as F
import torch.utils.data
from torch import nn
from torch.optim import lr_scheduler


def _random(*shape, seed=0):
    return torch.tensor(np.random.RandomState(seed).rand(*shape), dtype=torch.float32)


def _typed(*tensors):
    return [(tensor.tolist(), tensor.is_floating_point()) for tensor in tensors]


def _masks():
    return _random(5) > 0.58, _random(5, seed=1) > 0.2


def align_corners():
    image, theta = _random(1, 1, 4, 4), _random(1, 2, 3)
    return F.grid_sample(image, F.affine_grid(theta, image.shape), "bilinear", "border")


def integer_division():
    counts, in_place = torch.tensor([7, -7]), torch.tensor([9, -9])
    in_place /= 2
    return _typed(counts / 2, counts / torch.tensor([2, 3]), torch.div(counts, 2), counts.div(2), in_place)


def scalar_casting():
    counts = torch.tensor([7, 3])
    return _typed(counts * 0.5, counts + 1.5, torch.mul(counts, 1.5))


def scalar_casting_in_a_division():
    counts = torch.tensor([7, 3])
    return _typed(100.0 * counts / 9, torch.div(counts, 2.0))


def scalar_casting_in_a_power():
    counts = torch.tensor([7, 3])
    return _typed(counts**2.0, counts.pow(1.5), torch.pow(counts, 0.5))


def scalar_casting_in_a_comparison():
    return (torch.tensor([7, 3]) >= 3.5).long()


def half_of_a_traced_size():
    def work(x):
        return x[: int(x.size(0) / 2)].sum() + x * (x.size(0) / 2).float()

    return torch.jit.trace(work, _random(5), check_trace=False)(_random(5, seed=1))


def mask_subtraction():
    first, second = _masks()
    return (1 - first).long(), _random(5)[1 - first], ((first | second) - first).long()


def mask_sums():
    first, second = _masks()
    total = first.clone()
    total += second
    return (first + second).long(), total.long(), (first + second).eq(2).long()


def mask_reductions():
    only = torch.tensor([0, 1, 0]) > 0
    return only.argmax(), torch.argmax(only), only.topk(1)[1]


def inverted_byte_mask():
    return ~torch.tensor([1, 0], dtype=torch.uint8)


def byte_mask_combined_in_place():
    mask = _masks()[0]
    mask &= torch.tensor([1, 1, 0, 0, 1], dtype=torch.uint8)
    return mask.long()


def full_dtype():
    return _typed(torch.full((2,), 1), torch.full((2,), 1, dtype=torch.long))


def interpolate_scale():
    image = _random(1, 1, 5, 5)
    return F.interpolate(image, scale_factor=0.5, mode="bilinear"), nn.Upsample(scale_factor=1.5)(image)


def circular_padding():
    layer = nn.Conv2d(1, 1, 3, padding=(3, 1), padding_mode="circular", bias=False)
    nn.init.ones_(layer.weight)
    return layer(_random(1, 1, 3, 3))


def unknown_padding_is_zeros():
    layer = nn.Conv1d(1, 1, 3, padding=1, padding_mode="reflect", bias=False)
    nn.init.ones_(layer.weight)
    return layer(_random(1, 1, 3))


def batch_norm_init():
    torch.manual_seed(0)
    return nn.BatchNorm2d(3).weight, nn.InstanceNorm1d(2, affine=True).weight, torch.rand(1)


def module_dict_order():
    return list(nn.ModuleDict({"b": nn.ReLU(), "a": nn.ReLU()}))


def view_of_a_comparison():
    correct = _random(3, 2).t().gt(0.6)
    return correct[:2].view(-1).long()


def clip_grad_result():
    weight = nn.Parameter(_random(3))
    weight.sum().backward()
    norm = nn.utils.clip_grad_norm_([weight], 1.0)
    return norm, type(norm).__name__


def _trained_with(kind):
    busy, late = nn.Parameter(_random(2)), nn.Parameter(_random(2))
    optimizer = kind([busy, late], lr=0.1, eps=0.01, weight_decay=0)
    for step in range(4):
        optimizer.zero_grad()
        (busy.pow(2).sum() + (late.sum() if step > 1 else 0)).backward()
        optimizer.step()
    return busy, late


def adam_epsilon():
    return _trained_with(torch.optim.Adam)


def adamw_epsilon():
    return _trained_with(getattr(torch.optim, "AdamW", torch.optim.Adam))  # the same, with no decay


def lbfgs_tolerance():
    return torch.optim.LBFGS([nn.Parameter(_random(1))]).defaults["tolerance_grad"] * 1e5


def step_before_backward():
    weight, x = nn.Parameter(_random(2)), _random(2).requires_grad_()
    optimizer = torch.optim.SGD([weight], lr=0.1)
    loss = (weight * x).sum()
    loss.backward(retain_graph=True)
    optimizer.step()
    loss.backward()
    return x.grad


def plateau_arguments():
    optimizer = torch.optim.SGD([nn.Parameter(_random(1))], lr=1.0)
    return lr_scheduler.ReduceLROnPlateau(optimizer, "min", 0.1, 3, False, 0.25).threshold


def resumed_scheduler():
    optimizer = torch.optim.SGD([{"params": [nn.Parameter(_random(1))], "initial_lr": 1.0}], lr=1.0)
    scheduler = lr_scheduler.LambdaLR(optimizer, lambda epoch: 1 / (epoch + 1), last_epoch=3)
    first = optimizer.param_groups[0]["lr"]
    scheduler.step()
    return first, optimizer.param_groups[0]["lr"], scheduler.last_epoch


def binary_target_of_another_shape():
    return nn.BCELoss()(_random(3, 1), _random(3, seed=1))


def shuffle_order():
    torch.manual_seed(0)
    loader = torch.utils.data.DataLoader(range(8), batch_size=8, shuffle=True)
    sampler = torch.utils.data.RandomSampler(range(8), True, 5)
    return list(loader), list(loader), list(sampler), torch.rand(1)


def mask_flipped_by_xor():
    mask = _masks()[0]
    return _random(5)[mask ^ 1], _random(5).masked_fill(mask * 1, 0), (255 * mask).numpy().dtype.name


def masks_and_bytes_assigned_to_each_other():
    mask, flags = _masks()[0], torch.zeros(5, dtype=torch.uint8)
    flags[mask] = mask[mask]
    mask[[0, 1]] = flags[[1, 0]]
    return flags, mask.long()


def gradient_of_one_element():
    x = _random(2).requires_grad_()
    x.mean().backward(torch.FloatTensor([-1]))
    return x.grad, torch.autograd.grad(x.sum(), x, torch.ones(1))


def frames_shifted_in_place():
    frames = _random(3, 2)
    frames[:-1] = frames[1:]
    return frames


def rows_changed_in_a_loop():
    x = _random(2, 2).requires_grad_()
    rows = x * 1
    for row in rows:
        row *= 3
    rows.sum().backward()
    return x.grad


def instance_norm_of_one_pixel():
    return nn.InstanceNorm2d(2)(_random(1, 2, 1, 1))


def output_padding_of_a_transposed_convolution():
    layer = nn.ConvTranspose2d(1, 1, 3, stride=2)
    return layer._output_padding(torch.ones(1, 1, 4, 4), [10, 9], (2, 2), (0, 0), (3, 3))
