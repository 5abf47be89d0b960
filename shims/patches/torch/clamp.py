"""The dtype of a clamped tensor, and its gradient at the bounds."""

import numbers
import sys
from typing import Any

from shims.patches.torch.tensors import (
    Args,
    Kwargs,
    count_where,
    is_mask,
    is_tensor,
    is_whole,
    on_tensor_with_gradient,
)
from shims.support.torch_compilers import guard
from shims.tables import Call, Meaning, table

_FUNCTIONS = "torch:{clamp,clip,clamp_min,clamp_max} torch:Tensor.{clamp,clip,clamp_min,clamp_max}"
_IN_PLACE = "torch:Tensor.{clamp_,clip_,clamp_min_,clamp_max_}"


def _on_integers(args: Args, kwargs: Kwargs) -> bool:
    return bool(args) and is_whole(args[0]) and not is_mask(args[0])


def _with_whole_bounds(call: Call, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    def cast(bound: Any) -> Any:
        if is_tensor(bound):
            is_fraction = not bound.dim() and bound.is_floating_point()
        else:
            is_fraction = isinstance(bound, numbers.Real) and not isinstance(bound, numbers.Integral)
        if not (is_fraction and abs(float(bound)) < 2**63):
            return bound
        call.fired("a float bound of an integer tensor becomes an integer")
        return int(bound)

    named = {name: value if name == "out" else cast(value) for name, value in kwargs.items()}
    return call(tensor, *map(cast, args), **named)


table(
    "torch-clamp-dtype",
    "torch",
    [Meaning(f"{_FUNCTIONS} {_IN_PLACE}", _with_whole_bounds, when=_on_integers)],
    changed="1.12",
    function=guard,
    scan_rows=False,
    summary="`clamp` keeps an integer tensor's dtype.",
    symptoms=["clamp_( ... result type Float can't be cast to the desired output type"],
    cause="Since torch 1.12 float bounds turn an integer tensor into a float one, which cannot index, and "
    "`clamp_` refuses them.",
    change="For old code, a bound that is a number or a tensor of no dimensions takes the type of an integer "
    "tensor.",
    apis=["torch.clamp", "torch.Tensor.clamp", "torch.Tensor.clamp_"],
    reference="https://github.com/pytorch/pytorch/pull/77035",
)


def _passing_at_bounds(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    bounds = [bound for bound in (*args[1:], *kwargs.values()) if bound is not None]
    if (
        not args
        or not torch.is_grad_enabled()
        or any(getattr(each, "requires_grad", False) for each in bounds)
    ):
        return call(*args, **kwargs)
    tensor, in_place = args[0], call.name.endswith("_")
    if all(count_where(torch.eq, tensor, bound) == 0 for bound in bounds):
        return call(*args, **kwargs)
    call.fired("clamp passes the gradient at its bounds")
    clamped = call(tensor.detach().clone() if in_place else tensor.detach(), *args[1:], **kwargs)
    result = torch.where(torch.eq(clamped, tensor), tensor, clamped)
    return tensor.copy_(result) if in_place else result


def _needs_a_gradient(args: Args, kwargs: Kwargs) -> bool:
    return not sys.modules["torch"].compiler.is_compiling() and on_tensor_with_gradient(args, kwargs)


table(
    "torch-clamp-gradient",
    "torch",
    [Meaning(f"{_FUNCTIONS} {_IN_PLACE}", _passing_at_bounds, when=_needs_a_gradient)],
    changed="2.14",
    function=guard,
    scan_rows=False,
    summary="The gradient of `clamp` passes at the bounds.",
    cause="Since torch 2.14 a value that lies exactly on a bound gets no gradient, so a pixel at 0 or a "
    "weight that starts at its bound never moves.",
    change="For old code, the gradient passes wherever `clamp` leaves the value as it is.",
    limits="Not for bounds that need a gradient themselves, or the clamp inside a built-in loss.",
    apis=[
        f"torch.{owner}{name}"
        for owner in ("", "Tensor.")
        for name in ("clamp", "clip", "clamp_min", "clamp_max")
    ],
    reference="https://github.com/pytorch/pytorch/issues/195931",
)
