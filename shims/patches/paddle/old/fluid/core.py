from typing import Any, List

import paddle
from paddle.base import core

from shims.patches.paddle.fluid_api import current_edits

from ._exports import fall_back_on

VarBase = core.eager.Tensor
Tensor = LoDTensor = core.LoDTensor


def _sequence_lengths(tensor: Any) -> List[List[int]]:
    return [[end - start for start, end in zip(offsets, offsets[1:])] for offsets in tensor.lod()]


def _has_valid_lengths(tensor: Any) -> bool:
    levels = _sequence_lengths(tensor)
    return [sum(level) for level in levels] == [*map(len, levels[1:]), *tensor.shape()[:1]] or not levels


if current_edits().release >= (3, 0):
    LoDTensorArray = core.DenseTensorArray
    current_edits().set(LoDTensor, "recursive_sequence_lengths", _sequence_lengths)
    current_edits().set(LoDTensor, "has_valid_recursive_sequence_lengths", _has_valid_lengths)
    for _old, _new in (("LOD_TENSOR", "DENSE_TENSOR"), ("LOD_TENSOR_ARRAY", "DENSE_TENSOR_ARRAY")):
        current_edits().set(core.VarDesc.VarType, _old, getattr(core.VarDesc.VarType, _new))
else:
    LoDTensorArray = core.LoDTensorArray
ops = paddle._legacy_C_ops
fall_back_on(__name__, core)
