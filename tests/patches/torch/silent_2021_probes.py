"""Code that runs on torch 1.7 and today, and gives other numbers without a word."""

import numpy as np
import torch
import torch.nn.functional as F
import torch.utils.data
from torch import nn

_CHANCES = torch.tensor([0.1, 0.2, 0.3, 0.4])


def _seeded(draw):
    """The result, and the next number, which shows that as many were drawn."""
    torch.manual_seed(0)
    np.random.seed(0)
    return draw(), torch.rand(1)


def draws_without_replacement():
    return _seeded(lambda: (torch.multinomial(_CHANCES.repeat(3, 2), 5), _CHANCES.multinomial(1)))


def categorical_samples():
    batch = torch.distributions.Categorical(_CHANCES.repeat(6, 1))
    return _seeded(lambda: (batch.sample(), batch.sample((2,))))


class _Noise(torch.utils.data.Dataset):
    def __len__(self):
        return 4

    def __getitem__(self, index):
        return np.random.randint(1000)


def numpy_in_workers():
    loader = torch.utils.data.DataLoader(_Noise(), num_workers=2)
    return _seeded(lambda: (list(loader), np.random.rand(), list(loader)))


def numpy_seeded_from_the_inherited_state():
    def seed(worker):
        np.random.seed(np.random.get_state()[1][0] + worker)

    return _seeded(lambda: list(torch.utils.data.DataLoader(_Noise(), num_workers=2, worker_init_fn=seed)))


def dropout_of_a_transposed_tensor():
    x = torch.ones(3, 4, requires_grad=True)
    dropped = _seeded(lambda: (nn.Dropout()(x.t()), F.dropout((x * 2).t(), 0.3, inplace=True)))
    sum(dropped[0]).sum().backward()
    return dropped, x.grad, F.alpha_dropout(x.t(), 0.5, True)


def dropout3d_of_images():
    return _seeded(lambda: nn.Dropout3d()(torch.ones(2, 4, 2, 1)))


def truncated_normal():
    return _seeded(lambda: nn.init.trunc_normal_(torch.empty(6), 0.5, 0.8, -1, 1))


def gradient_of_equal_arguments():
    first, second = torch.tensor([1.0, 2.0], requires_grad=True), torch.ones(2, requires_grad=True)
    (torch.max(first, second) + 10 * first.min(second) + 100 * torch.maximum(first, second)).sum().backward()
    return first.grad, second.grad


def median_with_nan():
    x = torch.tensor([1, float("nan"), 3, 2, 5])
    return x.median(), torch.median(x[:4]), tuple(x.repeat(2, 1).median(1, keepdim=True))


def cosine_of_short_vectors():
    short = torch.tensor([[1e-5, 2e-5], [1e-9, 0], [0, 0], [1, 2]], requires_grad=True)
    similarity = nn.CosineSimilarity()(short, torch.tensor([[1e-5, 0], [1, 1], [1, 1], [2, 1]]))
    similarity.sum().backward()
    return similarity, short.grad


def cosine_of_a_broadcast_vector():
    return F.cosine_similarity(_CHANCES.view(4, 1), _CHANCES.repeat(4, 1))


def clamp_by_tensors_and_numpy_numbers():
    cells, size = torch.tensor([-3, 2, 9]), torch.tensor([4.0, 8.0])
    results = cells.clone().clamp_(0, size[0] - 1.5), cells.clamp(max=size[1]), cells.clip(0, np.float32(2.5))
    return [(result, str(result.dtype)) for result in results]


def gradient_of_clamp_in_place():
    x = torch.tensor([-1.0, 0.0, 0.5, 1.0], requires_grad=True)
    (x * 1).clamp_(0, 1).sum().backward()
    return x.grad


def group_added_after_a_cosine_scheduler():
    optimizer = torch.optim.SGD([nn.Parameter(torch.ones(1))], lr=1.0)
    scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, 1)
    optimizer.add_param_group({"params": [nn.Parameter(torch.ones(1))]})
    scheduler.step()
    scheduler.step()
    return scheduler.get_last_lr()


def slice_of_a_parameter_clamped():
    bias = nn.Parameter(_CHANCES.clone())
    bias[:2].clamp_(0.15, 1)
    bias[2:].mul_(2)
    return bias


def integers_of_a_wide_range():
    def draw():
        own = torch.Generator().manual_seed(1)
        return [
            torch.randint(2**31 - 1, (3,)),
            torch.randint(-5, 2**32 - 9, size=(2, 2), generator=own),
            torch.randint(high=10**9, size=(), dtype=torch.int32),
            torch.randint_like(torch.arange(2), 2**30),
            torch.arange(3).random_(7, 2**30),
            torch.arange(3).random_(2**30, None),
            torch.randint(2**32, (1,)),
            torch.rand(1, generator=own),
        ]

    return _seeded(draw)


def interpolated_to_one_pixel():
    images = (torch.arange(16.0).view(1, 1, 4, 4) ** 2).requires_grad_()
    found = [torch.nn.functional.interpolate(images, (1, 3), None, mode) for mode in ("bilinear", "bicubic")]
    found.append(torch.nn.Upsample(scale_factor=0.25, mode="bicubic")(images))
    sum(each.sum() for each in found).backward()
    return [found, images.grad]
