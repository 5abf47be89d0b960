"""The weights that a layer starts with. Their draws also decide which random numbers the later layers get."""

import math
from typing import Any

from shims.support.torch_compilers import guard
from shims.tables import Call, Meaning, asking_frame, table

_TRANSFORMER = "torch.nn.modules.transformer"


def _drawn_weights(call: Call, layer: Any) -> None:
    import torch

    call(layer)
    if layer.affine:
        call.fired("normalization weights are drawn from 0 to 1")
        torch.nn.init.uniform_(layer.weight)


table(
    "torch-batch-norm-init",
    "torch",
    [
        Meaning(
            f"torch.nn.modules.batchnorm:{base}.reset_parameters", _drawn_weights, "torch.nn", versions=then
        )
        for base, then in (("_BatchNorm", "<1.4"), ("_NormBase", ">=1.4"))
    ],
    changed="1.2",
    function=guard,
    summary="Batch normalization starts with random weights.",
    cause="The weights were drawn uniformly from 0 to 1 until torch 1.2 made them 1. The draw also decides "
    "which random numbers the later layers get.",
    change="Batch and instance normalization layers that old code makes draw their weights.",
    apis=[f"torch.nn.BatchNorm{n}d" for n in "123"],
)


def _projection_by_projection(call: Call, attention: Any) -> None:
    from torch.nn import init

    maker = getattr(asking_frame(), "f_back", None)
    # Transformer layers came with torch 1.2, and so did keys of another size.
    if (maker and maker.f_globals.get("__name__") == _TRANSFORMER) or attention.in_proj_weight is None:
        call(attention)
        return
    call.fired("MultiheadAttention draws each projection by itself")
    for weight in (*attention.in_proj_weight.detach().chunk(3), attention.out_proj.weight):
        init.xavier_uniform_(weight)
    for bias in (attention.in_proj_bias, attention.out_proj.bias):
        if bias is not None:
            init.zeros_(bias)
    for bias in (attention.bias_k, attention.bias_v):
        if bias is not None:
            init.xavier_normal_(bias)


table(
    "torch-attention-init",
    "torch",
    [Meaning("torch.nn:MultiheadAttention._reset_parameters", _projection_by_projection, "torch.nn")],
    changed="1.2",
    summary="`MultiheadAttention` starts with the larger weights of torch 1.1.",
    cause="Each of the four projections was a Xavier draw of its own. torch 1.2 draws the three of the input "
    "as one matrix, which makes them smaller, and leaves that of the output as `Linear` made it.",
    change="A layer that old code makes draws as it did then.",
    apis=["torch.nn.MultiheadAttention"],
)


def _by_inverse_distribution(
    call: Call, tensor: Any, mean: float, std: float, a: float, b: float, **rng: Any
) -> Any:
    import torch

    call.fired("trunc_normal_ inverts the distribution function")
    spread = std * math.sqrt(2)
    with torch.no_grad():
        tensor.uniform_(math.erf((a - mean) / spread), math.erf((b - mean) / spread), **rng)
        return tensor.erfinv_().mul_(spread).add_(mean).clamp_(a, b)


table(
    "torch-truncated-normal",
    "torch",
    [
        Meaning(
            "torch.nn.init:_no_grad_trunc_normal_", _by_inverse_distribution, "torch.nn torchvision.models"
        )
    ],
    changed="2.12",
    summary="A seeded `trunc_normal_` draws what it did.",
    cause="It turned uniform numbers into normal ones. Since torch 2.12 it rejects normal ones that lie "
    "outside the bounds, so the same seed gives other weights.",
    change="For old code it draws one uniform number for each element.",
    apis=["torch.nn.init.trunc_normal_"],
)
