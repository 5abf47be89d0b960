"""`binary_cross_entropy` at the ends of its range and beyond them, and the weights that it took."""

from numbers import Real
from typing import Any, Optional

from shims.patches.torch.tensors import Args, Kwargs, argument, is_plain, may_hold
from shims.support.torch_compilers import guard
from shims.tables import DECLINED, Call, Meaning, Retry, table

_LOSS = "torch.nn.functional:binary_cross_entropy"
_EPS = 1e-12
# From here on, the old and the new gradient agree to five digits.
_SMALL = 1e-7


def _reduced(
    losses: Any, size_average: Optional[bool] = None, reduce: Optional[bool] = None, reduction: str = "mean"
) -> Any:
    import torch

    if size_average is not None or reduce is not None:
        reduction = torch.nn._reduction.legacy_get_string(size_average, reduce)
    return (torch.clone, torch.mean, torch.sum)[torch.nn._reduction.get_enum(reduction)](losses)


def _for_any_target(
    call: Call, input: Any, target: Any, weight: Any = None, *args: Any, **kwargs: Any
) -> Any:
    """The loss is linear in the target."""
    call.fired("binary_cross_entropy does not check its targets")
    at_0, at_1 = (call(input, target.new_full(target.shape, end), weight, reduction="none") for end in (0, 1))
    shares = target.reshape(at_0.shape)
    return _reduced(shares * at_1 + (1 - shares) * at_0, *args, **kwargs)


def _is_on_a_gpu(args: Args, kwargs: Kwargs) -> bool:
    input = argument(args, kwargs, 0, "input")
    return is_plain(input) and not input.is_cpu


table(
    "torch-binary-targets",
    "torch",
    [
        Retry(
            _LOSS,
            RuntimeError,
            "all elements of target should be between 0 and 1",
            _for_any_target,
            removed="2.1",
            through="torch.nn",
            in_place=True,
        ),
        Meaning(_LOSS, _for_any_target, "torch.nn", _is_on_a_gpu, in_place=True),
    ],
    changed="2.1",
    scan_rows=False,
    summary="`BCELoss` takes targets outside 0 to 1.",
    cause="GANs smooth their labels up to 1.2, and autoencoders pass normalized pixels. That is now refused.",
    change="For old code, the loss is computed by the same formula.",
    limits="On a GPU it is computed that way for every target, since an error there cannot be caught.",
)


def _with_old_cap(call: Call, input: Any, target: Any, weight: Any = None, *args: Any, **kwargs: Any) -> Any:
    import torch

    if not (is_plain(input) and is_plain(target)):
        return call(input, target, weight, *args, **kwargs)
    saturated = torch.lt(input, _SMALL).logical_or_(torch.eq(input, 1))
    if not may_hold(saturated):
        return call(input, target, weight, *args, **kwargs)
    losses = call(input, target, None, reduction="none")
    call.fired("binary_cross_entropy caps a term at 27.6")
    input, saturated = input.reshape(losses.shape), saturated.reshape(losses.shape)
    precise = torch.promote_types(input.dtype, torch.float32)
    chance, truth = input.detach().to(precise), target.reshape(losses.shape).to(precise)
    log_yes, log_no = (side.masked_fill(torch.eq(side, 0), _EPS).log() for side in (chance, 1 - chance))
    slope = (chance - truth.detach()) / ((1 - chance + _EPS) * (chance + _EPS))
    # The last term is zero, and carries the old gradient.
    capped = -truth * log_yes - (1 - truth) * log_no + (input - chance) * slope
    losses = torch.where(saturated, capped.to(losses.dtype), losses)
    return _reduced(losses if weight is None else losses * weight, *args, **kwargs)


table(
    "torch-binary-loss-cap",
    "torch",
    [Meaning(_LOSS, _with_old_cap, "torch.nn", in_place=True)],
    changed="1.5",
    function=guard,
    summary="`binary_cross_entropy` caps a term at 27.6, not 100.",
    cause="A probability of exactly 0, which a saturated sigmoid gives, counted as 1e-12. Since torch 1.5 its "
    "logarithm counts as -100, and the gradient near 0 has another formula.",
    change="For old code, such elements have their old loss and gradient.",
    limits="Their gradient cannot be differentiated again.",
    apis=["torch.nn.functional.binary_cross_entropy", "torch.nn.BCELoss"],
)


def _with_weights_as_tensors(call: Call, input: Any, target: Any, *args: Any, **kwargs: Any) -> Any:
    kwargs.update(zip(("weight", "size_average", "reduce", "reduction", "pos_weight"), args))
    numbers = [name for name in ("weight", "pos_weight") if isinstance(kwargs.get(name), Real)]
    if not numbers:
        return DECLINED
    call.fired(f"a number as {numbers[0]}")
    kwargs.update((name, input.new_tensor(float(kwargs[name]))) for name in numbers)
    return call(input, target, **kwargs)


table(
    "torch-number-weights",
    "torch",
    [
        Retry(
            _LOSS + "_with_logits",
            TypeError,
            "binary_cross_entropy_with_logits(): argument ... weight' ... must be Tensor",
            _with_weights_as_tensors,
            removed="1.0",
            in_place=True,
        )
    ],
    scan_rows=False,
    summary="`binary_cross_entropy_with_logits` takes a number as `weight` or `pos_weight`.",
    cause="Until torch 0.4 the loss was written in Python, and multiplied by whatever it was given.",
    change="The number becomes a tensor of the input's type.",
)
