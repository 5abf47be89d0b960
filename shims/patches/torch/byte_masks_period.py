"""`uint8` tensors as masks."""

from shims.core.callers import called_by_old_code
from shims.patches.torch._builtins import wrap_builtin
from shims.patches.torch._operators import on_error
from shims.support.torch_periods import argument, period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


_FILLING = ("masked_fill", "masked_fill_", "masked_scatter", "masked_scatter_")


@period_patch(
    "torch-byte-masks",
    "2.1",
    versions=">=1.13",
    silent=False,
    symptoms=[
        "only supports boolean masks, but got mask with dtype",
        "masked_select: expected BoolTensor for mask",
        "only bool and floating types of key_padding_mask are supported",
        "only bool and floating types of attn_mask are supported",
    ],
    cause="Masks were `uint8` until torch 1.2, and were still accepted as such until 2.1, or "
    "in attention until 1.13.",
    change="For old code, a `uint8` mask is converted where torch refuses it: `masked_fill`, "
    "`masked_scatter`, `masked_select`, assignment through an index, and attention.",
    limits="In TorchScript these calls still raise.",
)
def byte_masks(torch: "Any", edits: "Edits") -> None:
    """`uint8` tensors serve as masks."""

    def as_bool(mask: "Any") -> "Any":
        if isinstance(mask, tuple):
            return tuple(map(as_bool, mask))
        if getattr(mask, "dtype", None) is not torch.uint8:
            return mask
        edits.fired("a uint8 mask is converted to bool")
        return mask.bool()

    def converted(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if "mask" in kwargs:
            return stock(*args, **dict(kwargs, mask=as_bool(kwargs["mask"])))
        return stock(args[0], as_bool(args[1]), *args[2:], **kwargs)

    def function(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if getattr(argument(args, kwargs, 1, "mask"), "dtype", None) is torch.uint8 and called_by_old_code():
            return converted(stock, *args, **kwargs)
        return stock(*args, **kwargs)

    def attention_mask(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        mask = argument(args, kwargs, 0, "mask")
        if mask is not None and mask.dtype is torch.uint8 and called_by_old_code("torch.nn."):
            kwargs.pop("mask", None)
            args = (as_bool(mask), *args[1:])
        return stock(*args, **kwargs)

    def attend(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        dtypes = {getattr(value, "dtype", None) for value in (*args, *kwargs.values())}
        if torch.uint8 in dtypes and called_by_old_code("torch.nn."):
            return stock(*as_bool(args), **{name: as_bool(value) for name, value in kwargs.items()})
        return stock(*args, **kwargs)

    if edits.release < (2, 0):  # each checks the mask itself
        edits.wrap(torch.nn.functional, "multi_head_attention_forward", attend, in_place=True)
        for name in ("MultiheadAttention", "TransformerEncoder", "TransformerEncoderLayer"):
            edits.wrap(getattr(torch.nn, name), "forward", attend, in_place=True)
        return
    edits.wrap(torch.nn.functional, "_canonical_mask", attention_mask, in_place=True)
    if edits.release < (2, 1):
        return
    for name in (*_FILLING, "__setitem__", "index_put", "index_put_"):
        on_error(name, "only supports boolean masks", converted, edits)
    on_error("masked_select", "expected BoolTensor", converted, edits)
    for name in ("masked_fill", "masked_scatter", "masked_select"):
        wrap_builtin(torch, name, function, edits)
