"""Arithmetic on the result of a comparison."""

import sys
from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, is_bytes, is_mask, is_tensor
from shims.support.torch_compilers import guard_operators
from shims.tables import DECLINED, Call, Meaning, Retry, table


def _on_mask(args: Args, kwargs: Kwargs) -> bool:
    return args[0].dtype is sys.modules["torch"].bool


def _has_mask(args: Args, kwargs: Kwargs) -> bool:
    return any(map(is_mask, args))


def _adds_to_mask(args: Args, kwargs: Kwargs) -> bool:
    """Beside a tensor of another type, a mask counts as 0 and 1 today too."""
    return len(args) > 1 and is_mask(args[0]) and (is_mask(args[1]) or isinstance(args[1], (int, float)))


def _fired(call: Call) -> None:
    call.fired(f"a mask counts as uint8 in {call.name}")


def _on_bytes(call: Call, *args: Any, **kwargs: Any) -> Any:
    _fired(call)
    return call(*(value.byte() if is_mask(value) else value for value in args), **kwargs)


def _with_a_number(call: Call, mask: Any, other: Any) -> Any:
    """Today `mask ^ 1` is a tensor of positions, which indexes other elements and raises nothing."""
    return _on_bytes(call, mask, other) if type(other) is int else call(mask, other)


def _add_in_place(call: Call, mask: Any, other: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    if mask._base is not None:  # a view cannot have another dtype than its base
        call.edits.warn(
            "adding to a part of a mask in place is a logical or, where before torch 1.2 it counted"
        )
        return call(mask, other, *args, **kwargs)
    _fired(call)
    mask.data = mask.view(torch.uint8) if call.release >= (1, 8) else mask.byte()
    return call(mask, other.byte() if is_mask(other) else other, *args, **kwargs)


def _combine_in_place(call: Call, mask: Any, other: Any) -> Any:
    if is_bytes(other):
        _fired(call)
        other = other.bool()
    return call(mask, other)


def _invert(call: Call, mask: Any) -> Any:
    import torch

    _fired(call)
    return torch.rsub(mask, 1)


def _subtract_mask(call: Call, tensor: Any, other: Any, **kwargs: Any) -> Any:
    if not is_mask(other):
        return DECLINED
    _fired(call)
    return call(tensor, other.byte(), **kwargs)


def _assign(call: Call, tensor: Any, index: Any, value: Any) -> Any:
    if not is_tensor(value) or not all(is_mask(each) or is_bytes(each) for each in (tensor, value)):
        return DECLINED
    _fired(call)
    return call.again(tensor, index, value.to(tensor.dtype))


table(
    "torch-mask-arithmetic",
    "torch",
    [
        Meaning("torch:add torch:Tensor.{__add__,__radd__,add}", _on_bytes, when=_adds_to_mask),
        Meaning("torch:{abs,argmax,argmin,topk,sub,neg}", _on_bytes, when=_has_mask),
        Meaning(
            "torch:Tensor.{__sub__,__rsub__,__neg__,sub,neg,abs,argmax,argmin,topk}", _on_bytes, when=_on_mask
        ),
        Meaning("torch:Tensor.{__xor__,__and__,__or__,__mul__,__rmul__}", _with_a_number, when=_on_mask),
        Meaning("torch:Tensor.__rxor__", _with_a_number, when=_on_mask, versions=">=1.10"),
        Meaning("torch:Tensor.{__iadd__,__isub__,add_,sub_}", _add_in_place, when=_on_mask),
        Meaning("torch:Tensor.{__iand__,__ior__,__ixor__,__imul__}", _combine_in_place, when=_on_mask),
        Meaning("torch:Tensor.__invert__", _invert, when=lambda args, kwargs: is_bytes(args[0])),
        Retry(
            "torch:Tensor.{__sub__,__isub__,sub,sub_}",
            RuntimeError,
            "Subtraction, the `-` operator, with a bool tensor is not supported",
            _subtract_mask,
            removed="1.2",
        ),
        # The words change between releases, and fit any two dtypes.
        Retry(
            "torch:Tensor.__setitem__", RuntimeError, ("dtypes match", " but got d"), _assign, removed="1.2"
        ),
    ],
    changed="1.2",
    function=guard_operators("Add BitXor Invert"),
    scan_rows=False,
    summary="`1 - mask`, `mask + mask` and `~byte_mask` mean what they did when masks were `uint8`.",
    symptoms=[
        "Subtraction, the `-` operator, with two bool tensors is not supported",
        "Negation, the `-` operator, on a bool tensor is not supported",
        "does not support bool input",
        "result type Byte can't be cast to the desired output type Bool",
    ],
    cause="Comparisons gave `uint8` tensors until torch 1.2, so code wrote `1 - mask` and added masks up.",
    change="For old code, a bool tensor counts as `uint8` in sums, differences, `abs`, `argmax`, `argmin` and "
    "`topk`, in `*`, `^`, `&` and `|` with an int, and in an assignment. `~` turns a `uint8` mask's ones into "
    "zeros and back.",
    limits="Comparisons still give bool tensors, which print as True and False. Adding in place to a part of "
    "a mask is a logical or, with a warning.",
)
