"""What the optimizers, regularizers and clippers share."""

import contextlib
from typing import Iterator

import paddle
from paddle.base import framework

from ._operators import Tensor, VarType, op


@contextlib.contextmanager
def updating(parameter: Tensor, gradient: Tensor) -> Iterator[None]:
    """Marks operators as the optimizer's, which `clone(for_test=True)` leaves out."""
    if framework.in_dygraph_mode():
        with paddle.no_grad():
            yield
    else:
        with parameter.block.program._optimized_guard([parameter, gradient]), framework.name_scope(
            "optimizer"
        ):
            yield


def rows_of(gradient: Tensor) -> Tensor:
    """The numbers of a gradient, which may be sparse."""
    if gradient.type != VarType.SELECTED_ROWS:
        return gradient
    return op("get_tensor_from_selected_rows", {"X": op("merge_selected_rows", {"X": gradient})})
