"""The layers of 1.6 that need no last dimension of 1."""

from typing import Any, Optional, Sequence

from paddle.base.layer_helper import LayerHelper

from ._operators import Tensor, is_tensor, op, refuse, stopped


def one_hot(input: Tensor, depth: Any, allow_out_of_range: bool = False) -> Tensor:
    if not allow_out_of_range:
        inputs = {"X": input, "depth_tensor": depth if is_tensor(depth) else None}
        return stopped(
            op("one_hot_v2", inputs, {"depth": None if is_tensor(depth) else depth}, dtype="float32")
        )
    # Today's kernel raises for an index that is out of range, whatever it is told.
    from .layers import cast, equal, range, reshape, unsqueeze

    classes = range(0, depth, 1, input.dtype)
    found = cast(equal(unsqueeze(input, [len(input.shape)]), classes), "float32")
    return stopped(reshape(found, [*[0] * len(input.shape), depth]))


def _look_up(
    kind: str,
    ids: Tensor,
    size: Sequence[int],
    sparse: bool,
    distributed: bool,
    padding: Optional[int],
    attr: Any,
    dtype: Any,
) -> Tensor:
    if distributed:
        refuse("an embedding with is_distributed=True", "it needs fluid's parameter servers")
    helper = LayerHelper("embedding")
    table = helper.create_parameter(attr, list(size), dtype)
    attrs = {"is_sparse": sparse, "padding_idx": -1 if padding is None else padding % size[0]}
    return op(kind, {"W": table, "Ids": ids}, attrs, helper.name)


def embedding(
    input: Tensor,
    size: Sequence[int],
    is_sparse: bool = False,
    is_distributed: bool = False,
    padding_idx: Optional[int] = None,
    param_attr: Any = None,
    dtype: Any = "float32",
) -> Tensor:
    return _look_up("lookup_table_v2", input, size, is_sparse, is_distributed, padding_idx, param_attr, dtype)
