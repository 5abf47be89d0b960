"""Layers for batches of sequences that lie end to end, with their offsets beside them (LoD).

Paddle 3 has few of their operators. The others are built from `gather`, for one level of sequences.
"""

from typing import Any, Optional, Sequence, Tuple

from paddle.base.layer_helper import LayerHelper

from .._operators import (
    Tensor,
    activated,
    as_list,
    is_tensor,
    layer,
    op,
    op_outputs,
    refuse,
    stopped,
    var_type,
)
from ._arithmetic import elementwise_add, logical_and, reduce_max
from ._indexing import gather_nd, where
from ._shapes import lod_reset, reshape, shape
from ._weighted import biased
from .ops import cumsum
from .tensor import argsort, cast, concat, ones, range, sums, zeros

sequence_softmax = layer("sequence_softmax", "input>X use_cudnn>=False name=None")
sequence_expand = layer("sequence_expand", "x>X y>Y ref_level=-1 name=None")


def sequence_conv(
    input: Tensor,
    num_filters: int,
    filter_size: int = 3,
    filter_stride: int = 1,
    padding: Any = True,
    padding_start: Optional[int] = None,
    bias_attr: Any = None,
    param_attr: Any = None,
    act: Optional[str] = None,
    name: Optional[str] = None,
) -> Tensor:
    helper = LayerHelper("sequence_conv", name=name)
    weight = helper.create_parameter(param_attr, [filter_size * input.shape[1], num_filters], input.dtype)
    start = -(filter_size // 2) if padding_start is None else padding_start
    attrs = {"contextStride": filter_stride, "contextStart": start, "contextLength": filter_size}
    result = op("sequence_conv", {"X": input, "Filter": weight}, attrs, helper.name)
    return activated(biased(helper, result, bias_attr, [num_filters], 1), act, helper.name)


def sequence_pool(input: Tensor, pool_type: str, is_test: bool = False, pad_value: float = 0.0) -> Tensor:
    attrs = {"pooltype": pool_type.upper(), "is_test": is_test, "pad_value": float(pad_value)}
    return op_outputs("sequence_pool", {"X": input}, attrs, {"Out": None, "MaxIndex": "int32"})[0]


def sequence_first_step(input: Tensor) -> Tensor:
    return sequence_pool(input, "first")


def sequence_last_step(input: Tensor) -> Tensor:
    return sequence_pool(input, "last")


def sequence_mask(x: Tensor, maxlen: Any = None, dtype: Any = "int64", name: Optional[str] = None) -> Tensor:
    inputs = {"X": x, "MaxLenTensor": maxlen if is_tensor(maxlen) else None}
    attrs = {"out_dtype": var_type(dtype), "maxlen": None if is_tensor(maxlen) else maxlen}
    return stopped(op("sequence_mask", inputs, attrs, name, dtype, slot="Y"))


def _rows(x: Tensor, index: Tensor) -> Tensor:
    return op("gather", {"X": x, "Index": index})


def _counts(rows: Tensor, x: Tensor) -> Tensor:
    """The sum of a column of whole numbers over each sequence of x."""
    if x.lod_level > 1:
        refuse("this sequence layer for nested sequences", "its operator is gone")
    return cast(reshape(sequence_pool(lod_reset(rows, x), "sum"), [-1]), "int32")


def _lengths(x: Tensor) -> Tensor:
    return _counts(ones([shape(x)[0], 1], "float32"), x)


def _offsets(lengths: Tensor) -> Tensor:
    return concat([zeros([1], "int32"), cumsum(lengths)])


def _numbers(x: Tensor) -> Tensor:
    return range(0, shape(x)[0], 1, "int32")


def _owners(x: Tensor) -> Tensor:
    """For each row, the number of its sequence."""
    return reshape(sequence_expand(reshape(_numbers(_lengths(x)), [-1, 1]), x), [-1])


def sequence_pad(
    x: Tensor, pad_value: Tensor, maxlen: Optional[int] = None, name: Optional[str] = None
) -> Tuple[Tensor, Tensor]:
    lengths, row_shape = _lengths(x), list(x.shape[1:])
    width = reduce_max(lengths) if maxlen in (None, -1) else maxlen
    if not is_tensor(width):
        op_outputs("assert", {"Cond": reduce_max(lengths) <= width, "Data": [lengths]}, None, {})
    rows = elementwise_add(reshape(_offsets(lengths)[:-1], [-1, 1]), range(0, width, 1, "int32"))
    inside = sequence_mask(lengths, width, "int32")
    filler = stopped(zeros([1, *row_shape], x.dtype) + pad_value)
    padded = _rows(concat([filler, x]), reshape((rows + 1) * inside, [-1]))
    # Without a LoD of its own, as a sum has that of its first term.
    result = zeros([1], x.dtype) + reshape(padded, [-1, width, *row_shape], name=name)
    return result, cast(lengths, "int64")


def sequence_unpad(x: Tensor, length: Tensor, name: Optional[str] = None) -> Tensor:
    lengths = cast(reshape(length, [-1]), "int32")
    rows = gather_nd(x, where(sequence_mask(lengths, shape(x)[1], "bool")))
    return lod_reset(reshape(rows, [-1, *(x.shape[2:] or [1])]), _offsets(lengths))


def sequence_reverse(x: Tensor, name: Optional[str] = None) -> Tensor:
    offsets = _offsets(_lengths(x))
    return lod_reset(_rows(x, _rows(offsets[:-1] + offsets[1:] - 1, _owners(x)) - _numbers(x)), x)


def sequence_expand_as(x: Tensor, y: Tensor, name: Optional[str] = None) -> Tensor:
    return lod_reset(_rows(x, _owners(y)), y)


def sequence_reshape(input: Tensor, new_dim: int) -> Tensor:
    return lod_reset(reshape(input, [-1, new_dim]), _offsets(_lengths(input) * input.shape[1] // new_dim))


def sequence_concat(input: Sequence[Tensor], name: Optional[str] = None) -> Tensor:
    parts = as_list(input)
    owners = cast(concat([_owners(part) for part in parts]), "int64")
    order = argsort(owners * shape(owners) + _numbers(owners))[1]
    return lod_reset(_rows(concat(parts), order), _offsets(sums([_lengths(part) for part in parts])))


def _kept(x: Tensor, keep: Tensor) -> Tensor:
    """The rows for which `keep` is true."""
    lengths = _counts(reshape(cast(keep, "float32"), [-1, 1]), x)
    return lod_reset(_rows(x, reshape(where(reshape(keep, [-1])), [-1])), _offsets(lengths))


def sequence_slice(input: Tensor, offset: Tensor, length: Tensor, name: Optional[str] = None) -> Tensor:
    first, count = (cast(reshape(one, [-1]), "int32") for one in (offset, length))
    owners = _owners(input)
    position = _numbers(input) - _rows(_offsets(_lengths(input))[:-1] + first, owners)
    return _kept(input, logical_and(position >= 0, position < _rows(count, owners)))


def _erased(x: Tensor, tokens: Sequence[int]) -> Tensor:
    for token in tokens:
        x = _kept(x, x != token)
    return x
