"""`/` on integer tensors, and `//` on any."""

import numbers
from typing import Any, Tuple

from shims.patches.torch.tensors import (
    Args,
    Kwargs,
    argument,
    count_where,
    is_tensor,
    is_whole,
    may_hold,
    on_whole_tensor,
)
from shims.support.torch_compilers import guard_operators
from shims.tables import Call, Meaning, table


def _operands(call: Call, args: Args, kwargs: Kwargs) -> Tuple[Any, Any]:
    first, second = argument(args, kwargs, 0, "input"), argument(args, kwargs, 1, "other")
    return (second, first) if call.name.startswith("__r") else (first, second)


def _is_in_place(call: Call) -> bool:
    return call.name.startswith("__i") or call.name in ("div_", "floor_divide_")


def _toward_zero(call: Call, dividend: Any, divisor: Any, in_place: bool, out: Any = None) -> Any:
    import torch

    # Before there were rounding modes, floor_divide rounded toward zero.
    name, options = ("div", {"rounding_mode": "trunc"}) if call.release >= (1, 8) else ("floor_divide", {})
    if in_place:
        return getattr(torch.Tensor.__base__, name + "_")(dividend, divisor, **options)
    return getattr(torch._C._VariableFunctions, name)(dividend, divisor, **options, out=out)


def _is_integer(value: Any) -> bool:
    return is_whole(value) if is_tensor(value) else isinstance(value, numbers.Integral)


def _integer_division(call: Call, *args: Any, **kwargs: Any) -> Any:
    operands = _operands(call, args, kwargs)
    if "rounding_mode" in kwargs or not all(map(_is_integer, operands)):
        return call(*args, **kwargs)
    call.fired("integer division rounds toward zero")
    return _toward_zero(call, *operands, _is_in_place(call), kwargs.get("out"))


table(
    "torch-integer-division",
    "torch",
    [
        Meaning(
            "torch:Tensor.{__truediv__,__div__,div,__itruediv__,__idiv__,div_,__rtruediv__,__rdiv__}",
            _integer_division,
            when=on_whole_tensor,
        ),
        Meaning("torch:div", _integer_division),
    ],
    changed="1.6",
    function=guard_operators("Div"),
    scan_rows=False,
    summary="Dividing integer tensors gives integers.",
    symptoms=["/= ... result type Float can't be cast to the desired output type Long"],
    cause="Dividing integer tensors gave integers, rounded toward zero. torch 1.6 refused it, and 1.7 made "
    "it true division.",
    change="For old code, `/`, `/=`, `div` and `div_` on two integers round toward zero.",
    apis=[
        "torch.div(!rounding_mode)",
        "torch.Tensor.div(!rounding_mode)",
        "torch.Tensor.div_(!rounding_mode)",
    ],
)


def _is_natural(value: Any) -> bool:
    """Whether it is known to hold only integers from 0 up, which both roundings divide alike."""
    import torch

    if not is_tensor(value):
        return isinstance(value, int) and value >= 0
    return is_whole(value) and value.numel() > 0 and not may_hold(torch.lt(value.min(), 0))


def _floor_division(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    operands = _operands(call, args, kwargs)
    if all(map(_is_natural, operands)):
        return call(*args, **kwargs)
    try:
        old = _toward_zero(call, *operands, in_place=False)
    except TypeError:  # the other operand may know what to do
        return call(*args, **kwargs)
    if count_where(torch.ne, old, torch._C._VariableFunctions.floor_divide(*operands)) != 0:
        call.fired("floor division rounds toward zero")
    if _is_in_place(call) or "out" in kwargs:
        return _toward_zero(call, *operands, _is_in_place(call), kwargs.get("out"))
    return old


table(
    "torch-floor-division",
    "torch",
    [
        Meaning(
            "torch:floor_divide torch:Tensor.{__floordiv__,__rfloordiv__,__ifloordiv__,floor_divide,floor_divide_}",
            _floor_division,
        )
    ],
    changed="1.13",
    function=guard_operators("FloorDiv"),
    summary="`//` on tensors rounds toward zero.",
    cause="Despite its name, floor division rounded toward zero until torch 1.13.",
    change="For old code, `//`, `//=` and `floor_divide` round toward zero: -7 // 2 is -3.",
    apis=["torch.floor_divide", "torch.Tensor.floor_divide", "torch.Tensor.floor_divide_"],
)
