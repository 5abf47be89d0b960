"""The names of `paddle.fluid` that cannot come back. They can be imported, and a call gives the reason."""

from shims.tables import Unsupported

_REASONS = {
    """paddle.fluid.layers:{generate_mask_labels locality_aware_nms polygon_box_transform roi_perspective_transform
    ssd_loss target_assign} paddle.fluid.dygraph:TreeConv""": "Paddle 3 no longer has an operator that it needs",
    "paddle.fluid.dygraph:{NCE ProgramTranslator TracedLayer}": "it is not rebuilt; see `paddle.jit` and `paddle.nn`",
    "paddle.fluid.layers:{DynamicRNN,IfElse,reorder_lod_tensor_by_rank}": (
        "Paddle no longer has the operators that sort and split a batch by its sequences"
    ),
}

GONE = [Unsupported(place, why, removed="2.6") for place, why in _REASONS.items()]
