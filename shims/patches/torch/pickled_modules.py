"""Whole models that an older torch pickled."""

from typing import Any, Dict, List, Tuple

import shims
from shims.tables import Edits


@shims.patch(
    "torch-pickled-modules",
    framework="torch",
    versions=">=2.0",
    kind="restore",
    symptoms=[
        "'Upsample' object has no attribute 'recompute_scale_factor'",
        "'GELU' object has no attribute 'approximate'",
        "object has no attribute 'divisor_override'",
        "object has no attribute '_flat_weights_names'",
        "object has no attribute '_reversed_padding_repeated_twice'",
        "'TransformerEncoderLayer' object has no attribute 'norm_first'",
        "'MultiheadAttention' object has no attribute 'batch_first'",
    ],
    cause="Unpickling skips `__init__`, so a layer lacks the attributes that later releases added.",
    change="A layer gets each missing attribute, with the value that keeps its old behaviour.",
    limits="A pickled model can run code, so its file must be named in SHIMS_TRUST.",
)
def pickled_modules(torch: Any, edits: Edits) -> None:
    """Layers from `torch.save(model)` of an older release get the attributes added since."""

    def set_state(original: Any, layer: Any, state: Any) -> None:
        original(layer, state)
        # Every module that torch 2.0 or later made has this entry.
        if isinstance(state, dict) and "_backward_pre_hooks" not in state:
            added = _complete(torch.nn, layer)
            if added:
                edits.fired(f"{type(layer).__name__} from an old pickle got {', '.join(added)}")

    edits.wrap(torch.nn.Module, "__setstate__", set_state)


def _added_since_0_4(nn: Any) -> List[Tuple[Any, Dict[str, object]]]:
    return [
        (nn.Upsample, {"recompute_scale_factor": None}),
        (nn.GELU, {"approximate": "none"}),
        ((nn.AvgPool2d, nn.AvgPool3d), {"divisor_override": None}),
        ((nn.Hardswish, nn.Hardsigmoid), {"inplace": False}),
        (nn.CrossEntropyLoss, {"label_smoothing": 0.0}),
        (nn.KLDivLoss, {"log_target": False}),
        (nn.SmoothL1Loss, {"beta": 1.0}),
        (nn.EmbeddingBag, {"include_last_offset": False, "padding_idx": None}),
        (nn.modules.conv._ConvNd, {"padding_mode": "zeros"}),
        (
            nn.MultiheadAttention,
            {"batch_first": False, "bias_k": None, "bias_v": None, "add_zero_attn": False},
        ),
        (nn.TransformerEncoderLayer, {"norm_first": False, "activation_relu_or_gelu": 0}),
        (nn.TransformerDecoderLayer, {"norm_first": False}),
        (
            nn.TransformerEncoder,
            {"enable_nested_tensor": False, "use_nested_tensor": False, "mask_check": True},
        ),
        (nn.Transformer, {"batch_first": False}),
    ]


def _complete(nn: Any, layer: Any) -> List[str]:
    """Give the layer what it lacks, and return the names."""
    values = {
        name: value
        for kind, added in _added_since_0_4(nn)
        if isinstance(layer, kind)
        for name, value in added.items()
    }
    if isinstance(layer, nn.modules.conv._ConvNd) and not isinstance(layer.padding, str):
        values["_reversed_padding_repeated_twice"] = [side for side in layer.padding[::-1] for _ in range(2)]
    elif isinstance(layer, nn.RNNBase) and "_all_weights" in vars(layer):
        names = values["_flat_weights_names"] = [name for group in layer._all_weights for name in group]
        values["_flat_weights"] = [getattr(layer, name, None) for name in names]
    elif isinstance(layer, nn.ParameterList):
        values["_size"] = len(layer._parameters)
    elif isinstance(layer, nn.ParameterDict):
        values["_keys"] = dict.fromkeys(layer._parameters)
    missing = {name: value for name, value in values.items() if not hasattr(layer, name)}
    vars(layer).update(missing)
    return list(missing)
