"""Correct programs for today's torch. They pass what an old default would change, so a period suits them too."""

import copy
import inspect
import io
import pickle
from unittest import mock

import torch
import torch.nn.functional as F
from torch import nn
from torch.optim import lr_scheduler


def _ramp(*shape):
    return torch.arange(float(torch.Size(shape).numel())).reshape(shape).sin()


def _model():
    torch.manual_seed(0)
    layer = nn.TransformerEncoderLayer(4, 2, 8, dropout=0.0, batch_first=True)
    return nn.Sequential(nn.Conv1d(3, 3, 1), nn.ReLU(), nn.TransformerEncoder(layer, 2)).eval()


def _work(x: torch.Tensor):
    spectrum = torch.stft(x, 4, window=torch.hann_window(4), return_complex=True)
    signal = torch.istft(spectrum, 4, window=torch.hann_window(4))
    return F.relu(signal).clamp(0.1, 0.5) * torch.linspace(0, 1, 16) + torch.fft.rfft(x).real.sum()


def explicit_arguments_win():
    image, grid, counts = _ramp(1, 1, 5, 5), _ramp(1, 2, 2, 2), torch.tensor([7, -7])
    layer = nn.Linear(1, 1)
    layer(torch.ones(1)).backward()
    layer.zero_grad(set_to_none=True)
    return (
        F.grid_sample(image, grid, align_corners=False),
        F.grid_sample(image, grid, "bilinear", "zeros", False),
        F.interpolate(image, scale_factor=0.5, mode="bilinear", recompute_scale_factor=False),
        torch.div(counts, 2, rounding_mode="floor"),
        counts.div(2, rounding_mode=None),
        torch.true_divide(counts, 2),
        str(torch.full((1,), 1, dtype=torch.int8).dtype),
        [layer.weight.grad],
        torch.optim.LBFGS(layer.parameters(), tolerance_grad=1e-9).defaults["tolerance_grad"],
    )


def requested_validation():
    try:
        torch.distributions.Normal(0.0, -1.0, validate_args=True)
    except ValueError as error:
        return str(error)


def torch_keeps_todays_meaning_inside():
    counts = torch.tensor([7, 3])
    return (
        torch.unravel_index(counts, (4, 2)),
        torch.distributions.Binomial(counts, torch.tensor(0.5)).mean,
        torch.testing.assert_close(counts, counts + 1, rtol=0.5, atol=0),
    )


def copied_and_pickled():
    model = _model()
    optimizer = torch.optim.Adam(model.parameters())
    things = [model, optimizer, lr_scheduler.StepLR(optimizer, 1), torch.utils.data.Subset([1], [0])]
    buffer = io.BytesIO()
    torch.save(copy.deepcopy(things), buffer)
    buffer.seek(0)
    return torch.load(buffer, weights_only=False)[0](_ramp(2, 3, 4)), b"shims" in buffer.getvalue()


def functions_pickle_as_themselves():
    functions = [F.relu, F.conv1d, torch.clamp, torch.div, torch.istft, torch.stft, torch.load]
    saved = pickle.dumps(functions)
    return pickle.loads(saved) == functions, copy.deepcopy(functions) == functions, b"shims" in saved


def scripted():
    return torch.jit.script(_work)(_ramp(16)), torch.jit.script(_model())(_ramp(2, 3, 4))


def traced():
    return torch.jit.trace(_work, _ramp(16))(-_ramp(16))


def symbolically_traced():
    def work(x):
        return torch.clamp(F.relu(x), max=0.5) + torch.abs(x)

    return torch.fx.symbolic_trace(work)(_ramp(4))


def tensor_subclass_with_a_table_of_functions():
    class Logged(torch.Tensor):
        @classmethod
        def __torch_function__(cls, function, types, args=(), kwargs=None):
            known = {torch.clamp: "clamp", torch.istft: "istft", F.relu: "relu", torch.Tensor.view: "view"}
            return known.get(function) or super().__torch_function__(function, types, args, kwargs)

    x = _ramp(3).as_subclass(Logged)
    return torch.clamp(x, 0), torch.istft(x, 4), F.relu(x), x.view(3)


def function_transforms():
    def loss(scores, target):
        return F.cross_entropy(F.relu(scores).clamp(max=0.5)[None], target[None])

    return torch.func.vmap(torch.func.grad(loss))(_ramp(2, 3) + 0.1, torch.tensor([0, 2]))


def replaced_relu_is_used():
    with mock.patch("torch.relu", torch.sin):
        return nn.ReLU()(_ramp(3).requires_grad_())


def gradients_through_pieces_and_soft_targets():
    x = _ramp(2, 4).requires_grad_()
    first, second = x.chunk(2, 1)
    loss = F.kl_div(first.log_softmax(1), second.softmax(1), reduction="batchmean")
    (loss + F.binary_cross_entropy(first.sigmoid(), second.sigmoid()) + sum(x).sum()).backward()
    return x.grad


def signatures_and_listings():
    functions = torch.load, torch.stft, F.grid_sample, torch.optim.Adam, torch.utils.data.DataLoader
    listed = {"rfft", "gesv", "_six"} & set(dir(torch))
    return [list(inspect.signature(function).parameters) for function in functions], sorted(listed)


def options_chosen_by_the_names_in_the_code():
    code = torch.optim.Adam.__init__.__code__
    return code.co_argcount, code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]


def errors_stay():
    calls = [
        lambda: torch.ones(2).view(3),
        lambda: torch.utils.data.DataLoader([1], prefetch_factor=3),
        lambda: torch.optim.Adam([nn.Parameter(torch.ones(1))], betas=(2.0, 0.5)),
        lambda: nn.Parameter(torch.ones(2))[:1].copy_(nn.Parameter(torch.ones(1))),
        lambda: torch.ones(2, requires_grad=True).backward(torch.ones(1, 2)),
        lambda: nn.LSTM(2.0, 3),
        lambda: torch.ones(1) // "a",
    ]
    errors = []
    for call in calls:
        try:
            call()
        except (RuntimeError, TypeError, ValueError) as error:
            errors.append(repr(error))
    return errors


def torch_keeps_todays_meaning_under_a_mode():
    with torch.device("cpu"):
        return torch.distributions.Binomial(torch.tensor([7, 3]), torch.tensor(0.5)).mean


class _Holding(nn.Module):
    def __init__(self):
        super().__init__()
        self.activation = torch.relu

    def forward(self, x):
        x = torch.div(self.activation(x), 2) + torch.max(x, x * 2) + torch.mul(x, 0.5)
        return F.dropout(x, 0.5, False) + F.cosine_similarity(x, x + 1).sum() + torch.chunk(x, 2)[0]


def module_that_holds_wrapped_functions():
    model, x = copy.deepcopy(_Holding()), _ramp(2, 3)
    return model(x), torch.fx.symbolic_trace(model)(x), torch.jit.script(model)(x)
