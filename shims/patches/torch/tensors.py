"""Questions about a call's arguments. They suit any value, a proxy of `torch.fx` included."""

import sys
from typing import Any, Mapping, Optional, Sequence

Args = Sequence[Any]
Kwargs = Mapping[str, Any]
_LARGE, _EXACT_IN_FLOAT32 = 2**15, 2**24


def argument(args: Args, kwargs: Kwargs, position: int, name: str) -> Any:
    """The value passed for a parameter, or None."""
    return args[position] if len(args) > position else kwargs.get(name)


def is_tensor(value: object) -> bool:
    return isinstance(value, sys.modules["torch"].Tensor)


def is_plain(value: Any) -> bool:
    """Whether it is a dense tensor with torch's own behaviour."""
    torch = sys.modules["torch"]
    return type(value) in (torch.Tensor, torch.nn.Parameter) and value.layout is torch.strided


def is_on_cpu(value: Any) -> bool:
    """Whether it is a plain tensor there."""
    return is_plain(value) and (getattr(value, "is_cpu", False) or value.device.type == "cpu")


def is_permuted(args: Args, kwargs: Kwargs) -> bool:
    """Whether the input's elements lie in memory in another order than that of their indices."""
    input = argument(args, kwargs, 0, "input")
    if not is_plain(input) or input.is_contiguous() or not is_on_cpu(input):
        return False
    strides = [stride for stride, size in zip(input.stride(), input.shape) if size > 1 and stride]
    return strides != sorted(strides, reverse=True)


def is_compiling() -> bool:
    """Whether `torch.compile` is reading the code, and not running it."""
    compiler: Any = getattr(sys.modules["torch"], "compiler", None)
    return hasattr(compiler, "is_compiling") and compiler.is_compiling()


def is_whole(value: Any) -> bool:
    """Whether it is a tensor of integers or of bools."""
    dtype: Any = getattr(value, "dtype", None)
    return getattr(dtype, "is_floating_point", None) is False and not getattr(dtype, "is_complex", False)


def is_mask(value: object) -> bool:
    return getattr(value, "dtype", None) is sys.modules["torch"].bool


def is_bytes(value: object) -> bool:
    return getattr(value, "dtype", None) is sys.modules["torch"].uint8


def on_whole_tensor(args: Args, kwargs: Kwargs) -> bool:
    """The `when` of a method of `Tensor`. Every operation on floats pays for it."""
    return not args[0].dtype.is_floating_point and is_whole(args[0])


def on_tensor_with_gradient(args: Args, kwargs: Kwargs) -> bool:
    return getattr(args[0] if args else kwargs.get("input"), "requires_grad", None) is True


def may_hold(condition: Any) -> bool:
    """False if the tensor is known to be false everywhere. Reading a GPU's would make the program wait."""
    if not is_on_cpu(condition) or sys.modules["torch"]._C._get_tracing_state():
        return True
    try:
        return bool(condition.any() if condition.dim() else condition)
    except RuntimeError:  # inside vmap, there is no single value
        return True


def count_where(comparison: Any, tensor: Any, other: Any) -> Optional[float]:
    """For how many elements a comparison such as `torch.eq` holds. None where `may_hold` would not look."""
    torch = sys.modules["torch"]
    if not is_on_cpu(tensor) or torch._C._get_tracing_state():
        return None
    try:
        if (
            tensor.numel() < _LARGE
            or tensor.dtype is not torch.float32
            or tensor.size(-1) > _EXACT_IN_FLOAT32
        ):
            return torch.count_nonzero(comparison(tensor, other)).item()
        with torch.no_grad():  # a result in floats comes several times as fast as one in bools
            return comparison(tensor, other, out=tensor.new_empty(0)).sum(-1).double().sum().item()
    except RuntimeError:
        return None
