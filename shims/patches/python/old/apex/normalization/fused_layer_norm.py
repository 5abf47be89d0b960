from typing import Any

import torch


class FusedLayerNorm(torch.nn.LayerNorm):
    def __init__(
        self,
        normalized_shape: Any,
        eps: float = 1e-5,
        elementwise_affine: bool = True,
        memory_efficient: bool = False,
    ) -> None:
        super().__init__(normalized_shape, eps, elementwise_affine)


class FusedRMSNorm(torch.nn.Module):
    """torch has its own only from 2.4."""

    def __init__(
        self,
        normalized_shape: Any,
        eps: float = 1e-5,
        elementwise_affine: bool = True,
        memory_efficient: bool = False,
    ) -> None:
        super().__init__()
        ones = torch.ones(normalized_shape)
        self.normalized_shape, self.eps, self.elementwise_affine = ones.shape, eps, elementwise_affine
        self.register_parameter("weight", torch.nn.Parameter(ones) if elementwise_affine else None)

    def forward(self, input: Any) -> Any:
        precise = input.to(torch.promote_types(input.dtype, torch.float32))
        mean_square = precise.pow(2).mean(list(range(-len(self.normalized_shape), 0)), keepdim=True)
        normal = (precise / (mean_square + self.eps).sqrt()).to(input.dtype)
        return normal if self.weight is None else normal * self.weight
