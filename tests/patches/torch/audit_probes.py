"""Each returns the patches that fired while it ran. Correct programs come first."""

import functools

import torch
import torch.nn.functional as F
from torch import nn
from torchvision import transforms

import shims


def _fired():
    return {(event["patch"], event["line"]) for event in shims.audit_log() if event["event"] == "fired"}


def _logged(program):
    @functools.wraps(program)
    def probe():
        before = _fired()
        program()
        return sorted({patch for patch, _ in _fired() - before})

    return probe


def _network():
    model = nn.Sequential(nn.Linear(2, 2), nn.ReLU(), nn.Linear(2, 2))
    return model, torch.optim.SGD(model.parameters(), lr=0.1)


_scheduler = torch.optim.lr_scheduler.StepLR(_network()[1], 50)


@_logged
def ordinary_training():
    model, optimizer = _network()
    for _ in range(120):
        first, second = model(torch.ones(2)).chunk(2)
        (first * second).sum().backward()
        optimizer.step()
        _scheduler.step()


@_logged
def calls_that_give_the_same_in_every_release():
    x = torch.tensor([[0.2, 0.7], [0.6, 0.1]], requires_grad=True)
    losses = [
        x.clamp(0, 1).sum() + x.max() + x.max(1)[0].sum() + torch.min(x, x + 1).sum() + x.median(),
        F.binary_cross_entropy(x, torch.eye(2)) + F.cross_entropy(x, x.argmax(1)),
        F.kl_div(x, torch.eye(2), reduction="sum") + F.cosine_similarity(x, x + 1).sum(),
        torch.distributions.Normal(x, 1.0).log_prob(x).sum() + F.dropout(x).sum(),
        F.interpolate(x[None, None], scale_factor=0.5).sum() + ((x > 0.5) + x).sum(),
    ]
    sum(losses).backward()
    torch.eq(torch.tensor([7]) // 2, 3.0)
    transforms.Resize(1)(transforms.ToPILImage()(x.detach()))
    torch.overrides.get_overridable_functions()
    layer = nn.Tanh()
    layer.register_backward_hook(lambda *arguments: None)
    layer(x).sum().backward()


@_logged
def graph_that_outlives_a_step_of_other_weights():
    (generator, generating), (critic, criticizing) = _network(), _network()
    for _ in range(3):
        fake = generator(torch.ones(2))
        critic(fake.detach()).sum().backward()
        criticizing.step()
        critic(fake).sum().backward()
        generating.step()


@_logged
def new_loss_on_a_graph_from_before_the_step():
    model, optimizer = _network()
    output = model(torch.ones(2))
    output.sum().backward(retain_graph=True)
    optimizer.step()
    output.mean().backward()


@_logged
def output_of_relu_changed_in_place():
    x = torch.ones(2, requires_grad=True)
    output = torch.relu(x)
    other = torch.relu(x)
    output += other
    output.sum().backward()


@_logged
def piece_changed_in_place():
    whole = torch.ones(2, requires_grad=True) * 2
    whole.chunk(2)[1].mul_(3)
    whole.sum().backward()


@_logged
def base_class_asked_for():
    assert isinstance(_scheduler, torch.optim.lr_scheduler._LRScheduler)


@_logged
def tensor_shrunk():
    transforms.Resize(1)(torch.rand(1, 4, 4))


@_logged
def gpu_asked_for():
    assert not torch.backends.cudnn.allow_tf32
    try:
        torch.cuda.init()
    except (AssertionError, RuntimeError):  # there is none
        pass
