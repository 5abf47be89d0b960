from .. import layers
from .._operators import Tensor, at_least_1d, op, reshaped
from .layers import Layer


class _Loss(Layer):
    def __init__(self, reduction: str = "mean") -> None:
        if reduction not in ("sum", "mean", "none"):
            raise ValueError(f"reduction should be 'sum', 'mean' or 'none', not {reduction!r}")
        super().__init__()
        self.reduction = reduction

    def _reduced(self, losses: Tensor) -> Tensor:
        return losses if self.reduction == "none" else getattr(layers, "reduce_" + self.reduction)(losses)


class MSELoss(_Loss):
    def forward(self, input: Tensor, label: Tensor) -> Tensor:
        return self._reduced(layers.square(layers.elementwise_sub(input, label)))


class L1Loss(_Loss):
    def forward(self, input: Tensor, label: Tensor) -> Tensor:
        return self._reduced(layers.elementwise_sub(input, label, act="abs"))


class BCELoss(_Loss):
    def __init__(self, weight: Tensor = None, reduction: str = "mean") -> None:
        super().__init__(reduction)
        self.weight = weight

    def forward(self, input: Tensor, label: Tensor) -> Tensor:
        losses = op("bce_loss", {"X": input, "Label": label})
        return self._reduced(losses if self.weight is None else layers.elementwise_mul(losses, self.weight))


class NLLLoss(_Loss):
    def __init__(self, weight: Tensor = None, reduction: str = "mean", ignore_index: int = -100) -> None:
        super().__init__(reduction)
        self.weight, self.ignore_index = weight, ignore_index

    def forward(self, input: Tensor, label: Tensor) -> Tensor:
        shape = label.shape
        if len(input.shape) not in (2, 4):
            input, label = reshaped(input, [0, 0, 1, -1]), reshaped(label, [0, 1, -1])
        attrs = {"reduction": self.reduction, "ignore_index": self.ignore_index}
        losses = op("nll_loss", {"X": input, "Label": label, "Weight": self.weight}, attrs)
        return reshaped(losses, shape) if len(losses.shape) == 3 else at_least_1d(losses)
