from typing import Any

import torch


class LARC:
    """Scales each tensor's gradient to the tensor's norm, and then lets another optimizer step."""

    def __init__(
        self, optimizer: Any, trust_coefficient: float = 0.02, clip: bool = True, eps: float = 1e-8
    ) -> None:
        self.optim, self.trust_coefficient, self.clip, self.eps = optimizer, trust_coefficient, clip, eps

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "optim"), name)

    def step(self) -> None:
        groups = self.optim.param_groups
        decays = [group.get("weight_decay", 0) for group in groups]
        for group, decay in zip(groups, decays):
            group["weight_decay"] = 0  # it is scaled with the gradient
            for parameter in group["params"]:
                if parameter.grad is not None:
                    self._scale(parameter, decay, group["lr"])
        self.optim.step()
        for group, decay in zip(groups, decays):
            group["weight_decay"] = decay

    def _scale(self, parameter: Any, decay: float, rate: float) -> None:
        with torch.no_grad():
            size, slope = parameter.norm(), parameter.grad.norm()
            if size and slope:
                factor = self.trust_coefficient * size / (slope + decay * size + self.eps)
                parameter.grad.add_(decay * parameter).mul_(
                    (factor / rate).clamp(max=1) if self.clip else factor
                )
