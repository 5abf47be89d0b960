"""`uint8` tensors as masks."""

from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, is_bytes
from shims.support.torch_compilers import keep_scriptable
from shims.tables import DECLINED, Call, Meaning, Retry, table

_REFUSALS = (
    "only supports boolean masks, but got mask with dtype",
    "masked_select: expected BoolTensor for mask",
)


def _as_bool(mask: Any) -> Any:
    if isinstance(mask, tuple):
        return tuple(map(_as_bool, mask))
    return mask.bool() if is_bytes(mask) else mask


def _with_a_bool_mask(call: Call, *args: Any, **kwargs: Any) -> Any:
    if "mask" in kwargs:
        kwargs["mask"] = _as_bool(kwargs["mask"])
    elif len(args) > 1:
        args = (args[0], _as_bool(args[1]), *args[2:])
    else:
        return DECLINED
    result = call(*args, **kwargs)
    call.fired("a uint8 mask is converted to bool")
    return result


def _has_bytes(args: Args, kwargs: Kwargs) -> bool:
    return any(map(is_bytes, (*args, *kwargs.values())))


def _attend(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired("a uint8 mask is converted to bool")
    return call(*_as_bool(args), **{name: _as_bool(value) for name, value in kwargs.items()})


table(
    "torch-byte-masks",
    "torch",
    [
        Retry(
            """torch:{masked_fill,masked_scatter,masked_select} torch:Tensor.{masked_fill, masked_fill_,
            masked_scatter, masked_scatter_, masked_select, __setitem__, index_put, index_put_}""",
            RuntimeError,
            _REFUSALS,
            _with_a_bool_mask,
            removed="2.1",
        ),
        Meaning(
            """torch.nn.functional:multi_head_attention_forward
            torch.nn:{MultiheadAttention,TransformerEncoder,TransformerEncoderLayer}.forward""",
            _attend,
            "torch.nn",
            _has_bytes,
            in_place=True,
            versions="<2.0",
        ),
        Meaning(
            "torch.nn.functional:_canonical_mask",
            _attend,
            "torch.nn",
            _has_bytes,
            in_place=True,
            versions=">=2.0",
        ),
    ],
    versions=">=1.13",
    changed="2.1",
    function=keep_scriptable,
    scan_rows=False,
    summary="`uint8` tensors serve as masks.",
    symptoms=[
        "only bool and floating types of key_padding_mask are supported",
        "only bool and floating types of attn_mask are supported",
    ],
    cause="Masks were `uint8` until torch 1.2, and were still accepted as such until 2.1, or "
    "in attention until 1.13.",
    change="For old code, a `uint8` mask is converted where torch refuses it: `masked_fill`, "
    "`masked_scatter`, `masked_select`, assignment through an index, and attention.",
    limits="In TorchScript these calls still raise.",
)
