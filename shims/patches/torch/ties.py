"""Which of several equal values is the greatest or the least, and where NaN stands among them."""

from typing import Any

from shims.patches.torch.tensors import (
    Args,
    Kwargs,
    argument,
    count_where,
    is_on_cpu,
    is_plain,
    is_tensor,
    may_hold,
)
from shims.support.torch_compilers import guard
from shims.tables import Call, Meaning, table, written_before

_EXTREMES = "torch:{max,min} torch:Tensor.{max,min}"


def _is_a_reduction_on_cpu(args: Args, kwargs: Kwargs) -> bool:
    if not args or "out" in kwargs or is_tensor(argument(args, kwargs, 1, "other")):
        return False
    return is_on_cpu(args[0]) and args[0].dim() > 0


def _dimension(args: Args, kwargs: Kwargs) -> Any:
    return kwargs.get("axis", argument(args, kwargs, 0, "dim"))


def _last_among_equals(call: Call, tensor: Any, dim: int, first: Any, values: Any = None) -> Any:
    """`first` itself if no extreme occurs twice."""
    import torch

    kept = first if first.dim() == tensor.dim() else first.unsqueeze(dim)
    extremes = tensor.gather(dim, kept) if values is None else values.reshape(kept.shape)
    loses = torch.lt if call.name.endswith("max") else torch.gt
    if count_where(loses, tensor, extremes) == tensor.numel() - kept.numel():
        return first
    are_equal = torch.eq(tensor, extremes)
    are_numbers = torch.eq(extremes, extremes)  # the first NaN won then too
    if not may_hold(torch.ne(torch.count_nonzero(are_equal), torch.count_nonzero(are_numbers))):
        return first
    call.fired(f"{call.name} picks the last of equal values")
    from_the_end = torch._C._VariableFunctions.argmax(are_equal.flip(dim).byte(), dim, keepdim=True)
    last = torch.where(are_numbers, torch.rsub(from_the_end, tensor.size(dim) - 1), kept)
    return last if kept is first else last.squeeze(dim)


def _last_position(call: Call, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    first, dim = call(tensor, *args, **kwargs), _dimension(args, kwargs)
    if dim is not None:
        return _last_among_equals(call, tensor, dim, first)
    return _last_among_equals(call, tensor.reshape(-1), 0, first.reshape(())).reshape(first.shape)


def _last_extreme(call: Call, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    result, dim = call(tensor, *args, **kwargs), _dimension(args, kwargs)
    if dim is None or not written_before("torch", "1.6"):
        return result
    last = _last_among_equals(call, tensor, dim, result[1], result[0])
    if last is result[1]:
        return result
    is_kept = last.dim() == tensor.dim()
    values = tensor.gather(dim, last if is_kept else last.unsqueeze(dim))  # so that the gradient goes there
    return type(result)((values if is_kept else values.squeeze(dim), last))


table(
    "torch-last-of-ties",
    "torch",
    [
        Meaning(
            "torch:{argmax,argmin} torch:Tensor.{argmax,argmin}", _last_position, when=_is_a_reduction_on_cpu
        ),
        Meaning(_EXTREMES, _last_extreme, when=_is_a_reduction_on_cpu),
    ],
    changed="1.7",
    function=guard,
    scan_rows=False,
    summary="Among equal values, `argmax`, `argmin`, `max` and `min` pick the last.",
    cause="On the CPU they picked the last. `max` and `min` pick the first since torch 1.6, the others since 1.7.",
    change="On the CPU, old code gets the position that it did, and the gradient goes there.",
    limits="Not on a GPU, where the choice was never defined.",
    apis=["torch.argmax", "torch.argmin"],
)


def _has_a_gradient(args: Args, kwargs: Kwargs) -> bool:
    """Along a dimension, the gradient always went to one position."""
    if isinstance(_dimension(args[1:], kwargs), int):
        return False
    return any(getattr(value, "requires_grad", None) is True for value in (*args, *kwargs.values()))


def _with_undivided_gradient(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    result = call(*args, **kwargs)
    if not (is_plain(result) and result.requires_grad):
        return result
    tensor, other = argument(args, kwargs, 0, "input"), argument(args, kwargs, 1, "other")
    if other is not None:
        if count_where(torch.eq, tensor, other) != 0:
            call.fired(f"{call.name} gives the gradient of equal values to its second argument")
            result = torch.where(torch.eq(tensor, other), other.to(result), result)
    elif written_before("torch", "1.7") and call.release >= (1, 7):
        others = torch.count_nonzero(torch.eq(tensor, result)) - 1
        if may_hold(torch.gt(others, 0) & torch.isfinite(result)):
            call.fired(f"{call.name} does not divide the gradient among equal values")
            if not written_before("torch", "1.6"):
                return call(tensor.reshape(-1), 0)[0]  # that release gave it to the first alone
            result = torch.where(torch.isfinite(result), result + others * (result - result.detach()), result)
    return result


table(
    "torch-tie-gradients",
    "torch",
    [
        Meaning(_EXTREMES, _with_undivided_gradient, when=_has_a_gradient),
        Meaning(
            "torch:{maximum,minimum} torch:Tensor.{maximum,minimum}",
            _with_undivided_gradient,
            when=_has_a_gradient,
        ),
    ],
    changed="1.10",
    function=guard,
    scan_rows=False,
    summary="`max` and `min` do not divide the gradient among equal values.",
    cause="Of two equal arguments the second got all of the gradient, and since torch 1.10 each gets half. Over "
    "a whole tensor each equal extreme got all of it, in 1.6 only the first, and since 1.7 a share.",
    change="Old code gets the gradient of its period.",
    apis=["torch.maximum", "torch.minimum"],
)


def _with_nan_as_the_greatest(call: Call, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    result, dim = call(tensor, *args, **kwargs), _dimension(args, kwargs)
    if not tensor.numel() or not may_hold(torch.isnan(result if dim is None else result[0])):
        return result
    call.fired("median takes NaN for the greatest value")
    if dim is None:
        return tensor.reshape(-1).kthvalue((tensor.numel() + 1) // 2)[0]
    return type(result)(
        tuple(tensor.kthvalue((tensor.size(dim) + 1) // 2, dim, result[0].dim() == tensor.dim()))
    )


table(
    "torch-median-nan",
    "torch",
    [Meaning("torch:median torch:Tensor.median", _with_nan_as_the_greatest, when=_is_a_reduction_on_cpu)],
    changed="1.8",
    function=guard,
    scan_rows=False,
    summary="`median` takes NaN for the greatest value.",
    cause="NaN sorted last, so a few of them only moved the median. Since torch 1.8 one makes it NaN.",
    change="On the CPU, old code gets the middle value of that order.",
    apis=["torch.median"],
)
