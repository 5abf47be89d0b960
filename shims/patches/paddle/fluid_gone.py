"""The names of `paddle.fluid` that cannot come back. They can be imported, and a call gives the reason."""

from shims.tables import Unsupported

_REASONS = {
    "paddle.fluid.layers:{DynamicRNN,IfElse,reorder_lod_tensor_by_rank}": (
        "Paddle no longer has the operators that sort and split a batch by its sequences"
    ),
}

GONE = [Unsupported(place, why, removed="2.6") for place, why in _REASONS.items()]
