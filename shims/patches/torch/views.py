"""Views, and writes through them, that torch has come to refuse."""

from typing import Any

from shims.patches.torch.tensors import is_tensor
from shims.tables import DECLINED, Call, Retry, table


def _on_a_copy(call: Call, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    call.tell("view() returns a copy where the tensor is no longer contiguous")
    return call(tensor.contiguous(), *args, **kwargs)


table(
    "torch-view-strides",
    "torch",
    [
        Retry(
            "torch:Tensor.{view,view_as}",
            RuntimeError,
            "view size is not compatible with input tensor's size and stride",
            _on_a_copy,
            removed,
            versions=versions,
        )
        for removed, versions in (("1.5", "<1.7"), ("1.7", ""))
    ],
    kind="period",
    summary="`view` works on a tensor that is no longer contiguous.",
    cause="Operations gave contiguous results. From torch 1.5 to 1.7 they came to keep the strides of their "
    "input, which breaks lines such as `correct[:k].view(-1)`.",
    change="For old code, a `view` that fails for this reason is a `reshape`.",
    limits="The result is a copy, so writing into it does not change the tensor. shims says so once.",
)


def _without_autograd(call: Call, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    leaf = tensor if tensor._base is None else tensor._base
    # `leaf[i] += 1` ends by assigning a view of the leaf to itself.
    for value in (*args, *kwargs.values()):
        if getattr(value, "requires_grad", False) and value._base is not leaf:
            return DECLINED
    call.fired("a view of a leaf is changed without autograd")
    with torch.no_grad():
        return call(tensor, *args, **kwargs)


table(
    "torch-leaf-views",
    "torch",
    [
        Retry(
            """torch:Tensor.{__setitem__, __iadd__, __isub__, __imul__, __itruediv__, add_, sub_, mul_, div_,
            clamp_, copy_, fill_, fill_diagonal_, index_fill_, masked_fill_, normal_, uniform_, zero_}""",
            RuntimeError,
            "a view of a leaf Variable that requires grad is being used in an in-place operation",
            _without_autograd,
            removed="1.8",
        )
    ],
    changed="1.8",
    summary="A slice of a parameter can be changed in place.",
    cause="Initializers wrote `bias[:n] = 1` or `bias.view(3, -1)[:, 4] += x` outside `no_grad`. That is "
    "now refused.",
    change="For old code, such a write of constants is made without autograd.",
    limits="It still raises if what is written needs a gradient, and for the rarer in-place methods.",
)


def _copied(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_copied, value))
    return value.clone() if is_tensor(value) else value


def _from_copies(call: Call, tensor: Any, index: Any, value: Any) -> Any:
    call.tell("an assignment that overlaps its own index or value reads them in full before it writes")
    return call.again(tensor, _copied(index), _copied(value))


table(
    "torch-overlapping-assignment",
    "torch",
    [
        Retry(
            "torch:Tensor.__setitem__",
            RuntimeError,
            "written-to tensor",
            _from_copies,
            removed,
            versions=versions,
        )
        for removed, versions in (("1.2", "<1.8"), ("1.8", ""))
    ],
    kind="period",
    summary="A tensor can be assigned a part of itself, or be its own index.",
    # Operators such as `-=` give the same error, and are not cured.
    symptoms=["] = ... the input tensor and the written-to tensor refer to a single memory location"],
    cause="`frames[:-1] = frames[1:]` and `mask[mask] = keep` ran unchecked. Between torch 1.2 and 1.8 "
    "they became errors.",
    change="For old code, the index and the value are copied first. shims says so once.",
    limits="Where an old release read elements that it had already overwritten, as in `x[1:] = x[:-1]`, the "
    "result is the intended one and not the author's. Operators such as `x -= x[0]` still raise.",
)
