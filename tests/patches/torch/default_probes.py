"""Correct programs for today's torch that go past the patches that are on by default."""

import copy
import io
import pickle

import torch
import torch.utils.data
from torch import nn
from torch.optim import lr_scheduler
from torchvision import transforms
from torchvision.transforms import functional


def _error(call):
    try:
        call()
    except (AttributeError, ImportError, RuntimeError, TypeError, ValueError) as error:
        return repr(error)
    return "no error"


def feature_checks():
    x, weights = torch.eye(2), [nn.Parameter(torch.ones(1))]
    calls = [
        lambda: x.rfft(1),
        lambda: x.symeig(),
        lambda: torch.fft(x, 1),
        lambda: torch.stft(x, 2),
        lambda: torch.optim.Adam(weights, betas=(0, 0.9)),
        lambda: lr_scheduler.StepLR(torch.optim.SGD(weights, 1.0), 1, verbose=True),
        lambda: __import__("torch.tensor"),
    ]
    return [hasattr(owner, "rfft") for owner in (torch, torch.Tensor, x)], [_error(call) for call in calls]


def options_chosen_by_the_names_in_the_code():
    classes = torch.utils.data.DataLoader, lr_scheduler.ReduceLROnPlateau, transforms.RandomAffine, nn.RNNBase
    codes = [cls.__init__.__code__ for cls in classes]
    return [code.co_varnames[: code.co_argcount] for code in codes]


def every_method_is_listed_and_found():
    return torch.Tensor.add in torch.overrides.get_overridable_functions()[torch.Tensor]


class _Model(nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.up, self.recurrent = nn.ConvTranspose2d(1, 1, 2), nn.GRU(4, 2)

    def forward(self, x):
        return self.recurrent(self.up(x)[0])[0]


def _turned(x):
    return functional.rotate(x, 30.0, fill=[0.0]) + torch.fft.rfft(x).real.sum()


def compiled():
    x = torch.arange(9.0).view(1, 1, 3, 3)
    return torch.compile(_turned, backend="eager", fullgraph=True)(x), torch.compile(
        _Model(), backend="eager"
    )(x)


def scripted_and_symbolically_traced():
    x = torch.arange(9.0).view(1, 1, 3, 3)
    return torch.jit.script(_turned)(x), torch.jit.script(_Model())(x), torch.fx.symbolic_trace(_Model())(x)


def methods_copied_and_pickled():
    methods = [torch.Tensor.symeig, torch.Tensor.qr, torch.optim.Adam.__init__, lr_scheduler.StepLR.__init__]
    saved = io.BytesIO()
    torch.save([torch.istft, transforms.RandomRotation(5)], saved)
    return pickle.loads(pickle.dumps(copy.deepcopy(methods))) == methods, b"shims" in saved.getvalue()
