"""An integer tensor that meets a float."""

from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, is_mask, is_tensor, is_whole
from shims.support.torch_compilers import guard_operators
from shims.tables import Call, Meaning, table, written_before

_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")


def _has_a_float_exponent(args: Args, kwargs: Kwargs) -> bool:
    return len(args) == 2 and isinstance(args[1], float) and is_whole(args[0]) and not is_mask(args[0])


def _integer_power(call: Call, base: Any, exponent: float, **kwargs: Any) -> Any:
    if kwargs or written_before("torch", "1.3"):
        return call(base, exponent, **kwargs)
    if exponent >= 0 and exponent.is_integer():
        call.fired("a power of an integer tensor is an integer tensor")
        return call(base, int(exponent))
    call.tell("a power of an integer tensor lost its fraction, as it did before torch 1.6")
    return call(base.double(), exponent).to(base.dtype)


table(
    "torch-integer-power",
    "torch",
    [Meaning("torch:pow torch:Tensor.{__pow__,pow}", _integer_power, when=_has_a_float_exponent)],
    changed="1.6",
    function=guard_operators("Pow"),
    summary="A power of an integer tensor is an integer tensor.",
    cause="From torch 1.3 to 1.5, `counts ** 0.5` kept the tensor's type, and so lost its fraction.",
    change="For code of those releases it does so again, and shims says so once. Before them the exponent "
    "lost its fraction, which is left to `torch-scalar-casting`.",
    limits="`pow_` and `**=` still raise.",
    apis=["torch.pow", "torch.Tensor.pow"],
)


def _is_cast(number: Any, tensor: Any) -> bool:
    if not is_whole(tensor):
        return False
    if is_tensor(number):
        return bool(
            number.is_floating_point() and tensor.dim() and not number.dim() and not number.requires_grad
        )
    return isinstance(number, float)


def _meets_a_float(args: Args, kwargs: Kwargs) -> bool:
    return not args[0].dtype.is_floating_point and len(args) == 2 and _is_cast(args[1], args[0])


def _meet_in_any_order(args: Args, kwargs: Kwargs) -> bool:
    return len(args) == 2 and (_is_cast(args[1], args[0]) or _is_cast(args[0], args[1]))


def _with_a_whole_number(call: Call, first: Any, second: Any, **kwargs: Any) -> Any:
    comes_last = _is_cast(second, first)
    number = second if comes_last else first
    if not abs(number) < 2**63:
        return call(first, second, **kwargs)
    if int(number) != number:
        call.tell("a float lost its fraction on meeting an integer tensor, as it did before torch 1.3")
    elif call.name.strip("_") not in _COMPARISONS:
        call.fired("a float that meets an integer tensor becomes an integer")
    return call.again(*((first, int(number)) if comes_last else (int(number), second)), **kwargs)


table(
    "torch-scalar-casting",
    "torch",
    [
        Meaning(
            """torch:Tensor.__{add, radd, iadd, sub, rsub, isub, mul, rmul, imul, truediv, rtruediv, itruediv,
            floordiv, rfloordiv, mod, pow, rpow, ipow, eq, ne, lt, le, gt, ge}__
            torch:Tensor.{add, sub, mul, div, pow, div_, eq, ne, lt, le, gt, ge}""",
            _with_a_whole_number,
            when=_meets_a_float,
        ),
        Meaning("torch:Tensor.__ifloordiv__", _with_a_whole_number, when=_meets_a_float, versions=">=1.5"),
        Meaning("torch:Tensor.__imod__", _with_a_whole_number, when=_meets_a_float, versions=">=1.9"),
        Meaning("torch:Tensor.__rmod__", _with_a_whole_number, when=_meets_a_float, versions=">=1.10"),
        Meaning("torch:{add,sub,mul,div,pow}", _with_a_whole_number, when=_meet_in_any_order),
    ],
    changed="1.3",
    function=guard_operators("Add Sub Mult Div Mod Pow"),
    scan_rows=False,
    summary="A float that meets an integer tensor becomes an integer.",
    cause="Before torch 1.3 a number took the type of the tensor, so `100. * correct / total` was computed "
    "in integers, and `counts * 0.5` was zero.",
    change="For old code, a float that meets an integer tensor in an operator loses its fraction. The first "
    "time that this changes the number, shims says so, since the author may not have meant it.",
    limits="Of the functions in `torch`, only `add`, `sub`, `mul`, `div` and `pow` are covered. In-place methods "
    "other than `div_` still raise. A float tensor on the left keeps its type, even if it has no dimensions.",
    apis=["torch.div", "torch.mul", "torch.pow"],
)
