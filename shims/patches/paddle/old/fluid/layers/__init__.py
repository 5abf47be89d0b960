# ruff: noqa: F401
from typing import Any, Callable

from .._exports import re_export
from . import (
    _decoding,
    control_flow,
    detection,
    io,
    learning_rate_scheduler,
    loss,
    math_op_patch,
    metric_op,
    nn,
    ops,
    rnn,
    sequence_lod,
    tensor,
    utils,
)

re_export(
    __name__,
    _decoding,
    control_flow,
    detection,
    io,
    learning_rate_scheduler,
    loss,
    metric_op,
    nn,
    ops,
    rnn,
    sequence_lod,
    tensor,
)

# For the type checker, which cannot see what is exported.
__getattr__: Callable[[str], Any]
