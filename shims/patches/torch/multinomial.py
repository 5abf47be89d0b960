"""How `multinomial` turns a seed into its draws on the CPU."""

from typing import Any, Callable

from shims.patches.torch.tensors import Args, Kwargs, argument, is_on_cpu
from shims.support.torch_compilers import guard
from shims.tables import Call, Meaning, release, table, written_before

_SAMPLERS = "torch.distributions torch.utils.data"


def _by_search(weights: Any, count: int, generator: Any) -> Any:
    """Each draw is a uniform number, looked up in the running sum of the weights that are left."""
    import torch

    chances = torch.rand(len(weights), count, dtype=torch.float64, device="cpu", generator=generator)
    left, drawn = weights.to(torch.float64, copy=True), []
    for chance in chances.split(1, 1):
        sums = left.cumsum(1)
        drawn.append(torch.searchsorted(sums, chance * sums[:, -1:]))
        left.scatter_(1, drawn[-1], 0)
    return torch.cat(drawn, 1)


def _by_uniform_keys(weights: Any, count: int, generator: Any) -> Any:
    import torch

    return (torch.empty_like(weights).uniform_(generator=generator).log() / weights).topk(count)[1]


def _method(is_before: Callable[[str], bool], replacement: bool) -> Any:
    """None stands for the method of today's releases."""
    if is_before("2.0" if replacement else "1.6"):
        return _by_search
    return _by_uniform_keys if is_before("1.8") else None


def _is_a_plain_draw(args: Args, kwargs: Kwargs) -> bool:
    return "out" not in kwargs and is_on_cpu(argument(args, kwargs, 0, "input"))


def _with_old_draws(call: Call, input: Any, num_samples: int, replacement: bool = False, **rng: Any) -> Any:
    old = _method(lambda version: written_before("torch", version), replacement)
    todays = _method(lambda version: call.release < release(version), replacement)
    if old in (None, todays) or (replacement and num_samples != 1) or not _can_draw(input, num_samples):
        return call(input, num_samples, replacement, **rng)
    call.fired("multinomial draws as it did in the period")
    drawn = old(input.detach().reshape(-1, input.size(-1)), num_samples, rng.get("generator"))
    return drawn if input.dim() == 2 else drawn[0]


def _can_draw(weights: Any, count: int) -> bool:
    """Any other input is left to torch, and to its error."""
    import torch

    if not (weights.is_floating_point() and weights.dim() in (1, 2) and weights.numel() and count > 0):
        return False
    try:
        are_valid = weights.min().item() >= 0 and weights.max().item() < float("inf")
        return bool(are_valid and torch.gt(weights, 0).sum(-1).min().item() >= count)
    except RuntimeError:  # inside vmap
        return False


def _sample_by_sample(call: Call, categorical: Any, sample_shape: Any = ()) -> Any:
    """All of the batch was drawn for the first sample, then for the second."""
    import torch

    shape, probs = torch.Size(sample_shape), categorical.probs
    if not written_before("torch", "1.5") or shape.numel() < 2 or probs[..., 0].numel() < 2:
        return call(categorical, shape)
    call.fired("Categorical draws sample by sample")
    rows = probs.expand(shape + probs.shape).reshape(-1, probs.size(-1))
    return torch.multinomial(rows, 1, True).reshape(shape + probs.shape[:-1])


table(
    "torch-multinomial-draws",
    "torch",
    [
        Meaning("torch:multinomial torch:Tensor.multinomial", _with_old_draws, _SAMPLERS, _is_a_plain_draw),
        Meaning("torch.distributions:Categorical.sample", _sample_by_sample, _SAMPLERS),
    ],
    ">=1.6",
    changed="2.0",
    function=guard,
    summary="A seeded `multinomial` or `Categorical` draws what it did.",
    cause="The method for draws without replacement changed in torch 1.6 and 1.8, and that for a single draw "
    "with replacement, which `Categorical` makes, in 2.0.",
    change="On the CPU, old code draws by the method of its period, and takes as many numbers from the generator.",
    limits="Not on a GPU. As before torch 1.6, each draw without replacement goes over all the weights.",
    apis=["torch.multinomial", "torch.distributions.Categorical", "torch.utils.data.WeightedRandomSampler"],
)
