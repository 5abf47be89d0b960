from typing import Any, List, Tuple

from paddle import regularizer
from paddle.regularizer import WeightDecayRegularizer  # noqa: F401

from ._operators import Tensor, op
from ._updates import updating


class L1DecayRegularizer(regularizer.L1Decay):
    def __init__(self, regularization_coeff: float = 0.0) -> None:
        super().__init__(float(regularization_coeff))
        self._regularization_coeff = regularization_coeff


class L2DecayRegularizer(regularizer.L2Decay):
    def __init__(self, regularization_coeff: float = 0.0) -> None:
        super().__init__(float(regularization_coeff))
        self._regularization_coeff = regularization_coeff


L1Decay, L2Decay = L1DecayRegularizer, L2DecayRegularizer


def append_regularization_ops(
    parameters_and_grads: Any, regularization: Any = None
) -> List[Tuple[Tensor, Tensor]]:
    """A parameter's own regularizer wins over the optimizer's."""
    pairs = []
    for parameter, gradient in parameters_and_grads:
        chosen = regularization if parameter.regularizer is None else parameter.regularizer
        if gradient is not None and chosen is not None:
            with updating(parameter, gradient):
                gradient = op("sum", {"X": [gradient, chosen(parameter, gradient, gradient.block)]})
        pairs.append((parameter, gradient))
    return pairs
