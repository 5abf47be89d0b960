"""Each optimizer names its accumulators as 1.8 did, so that training resumes from an old checkpoint."""

from typing import Any, Optional

from paddle.base.framework import in_dygraph_mode

from shims.patches.paddle.fluid_api import current_edits

from ._averages import ExponentialMovingAverage, LookaheadOptimizer, ModelAverage  # noqa: F401
from ._operators import Slots, Tensor, constant, is_paddle_1, is_tensor, op, refuse
from ._optimizer_base import Optimizer, Pair


class SGDOptimizer(Optimizer):
    type = "sgd"

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        self._update(pair, {}, {})


class MomentumOptimizer(Optimizer):
    type = "momentum"

    def __init__(
        self,
        learning_rate: Any,
        momentum: float,
        parameter_list: Any = None,
        use_nesterov: bool = False,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._momentum, self._use_nesterov = float(momentum), bool(use_nesterov)

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        state = {"Velocity": self._add_accumulator("velocity", pair[0])}
        self._update(pair, state, {"mu": self._momentum, "use_nesterov": self._use_nesterov})


class LarsMomentumOptimizer(Optimizer):
    type = "lars_momentum"

    def __init__(
        self,
        learning_rate: Any,
        momentum: float,
        lars_coeff: float = 0.001,
        lars_weight_decay: float = 0.0005,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._attrs = {
            "mu": momentum,
            "lars_coeff": lars_coeff,
            "lars_weight_decay": [float(lars_weight_decay)],
        }

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        self._update(pair, {"Velocity": self._add_accumulator("velocity", pair[0])}, self._attrs)


class AdagradOptimizer(Optimizer):
    type = "adagrad"

    def __init__(
        self,
        learning_rate: Any,
        epsilon: float = 1e-6,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
        initial_accumulator_value: float = 0.0,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._epsilon, self.initial_accumulator_value = epsilon, initial_accumulator_value

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        moment = self._add_accumulator("moment", pair[0], fill_value=self.initial_accumulator_value)
        self._update(pair, {"Moment": moment}, {"epsilon": self._epsilon})


class DecayedAdagradOptimizer(Optimizer):
    type = "decayed_adagrad"

    def __init__(
        self,
        learning_rate: Any,
        decay: float = 0.95,
        epsilon: float = 1e-6,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._attrs = {"decay": decay, "epsilon": epsilon}

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        self._update(pair, {"Moment": self._add_accumulator("moment", pair[0])}, self._attrs)


class AdamOptimizer(Optimizer):
    type = "adam"

    def __init__(
        self,
        learning_rate: Any = 0.001,
        beta1: Any = 0.9,
        beta2: Any = 0.999,
        epsilon: float = 1e-8,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
        lazy_mode: bool = False,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._beta1, self._beta2, self._epsilon, self._lazy_mode = beta1, beta2, epsilon, lazy_mode

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        attrs, inputs = {"epsilon": self._epsilon, "lazy_mode": self._lazy_mode}, {}
        for key, beta in (("beta1", self._beta1), ("beta2", self._beta2)):
            if is_tensor(beta):
                inputs[key.title() + "Tensor"] = beta
            else:
                attrs[key] = float(beta)
        state = self._state(pair[0])
        if is_paddle_1():
            pair = self._with_old_epsilon(pair, state, attrs, inputs)
        self._update(pair, state, attrs, **inputs)

    def _with_old_epsilon(self, pair: Pair, state: Slots, attrs: Slots, inputs: Slots) -> Pair:
        """Today's operator multiplies epsilon by sqrt(1 - beta2**step), which makes it 30 times smaller at first."""
        parameter, gradient = pair
        first, second = state["Beta1Pow"], state["Beta2Pow"]
        if gradient.type.name == "SELECTED_ROWS":
            later = second * self._beta2  # for sparse rows, the operator is one step ahead
            if self._lazy_mode:
                second = later
            else:  # and it has another epsilon for the rows that are absent
                ahead = ((1 - later) / (1 - second)) ** 0.5 * (1 - first) / (1 - first * self._beta1)
                inputs["LearningRate"] = self._create_param_lr(pair) * ahead
                gradient = op("sum", {"X": [op("fill_any_like", {"X": parameter}, {"value": 0.0}), gradient]})
        epsilon = (1 - second) ** -0.5 * self._epsilon
        if in_dygraph_mode():
            attrs["epsilon"] = epsilon.item()
        else:
            inputs["EpsilonTensor"] = epsilon
        return parameter, gradient

    def _state(self, parameter: Tensor) -> Slots:
        state = {}
        for index, beta, usual in ((1, self._beta1, 0.9), (2, self._beta2, 0.999)):
            start = usual if is_tensor(beta) else beta
            state[f"Moment{index}"] = self._add_accumulator(f"moment{index}", parameter)
            state[f"Beta{index}Pow"] = self._add_accumulator(
                f"beta{index}_pow_acc", parameter, None, start, [1]
            )
        return state


class LambOptimizer(AdamOptimizer):
    type = "lamb"

    def __init__(
        self,
        learning_rate: Any = 0.001,
        lamb_weight_decay: float = 0.01,
        beta1: float = 0.9,
        beta2: float = 0.999,
        epsilon: float = 1e-6,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        exclude_from_weight_decay_fn: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__(
            learning_rate, beta1, beta2, epsilon, parameter_list, regularization, grad_clip, name
        )
        self._weight_decay, self._excludes = lamb_weight_decay, exclude_from_weight_decay_fn
        if not is_paddle_1():
            refuse("fluid's LambOptimizer for code of Paddle 2", "its formula changed within Paddle 2")

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        decay = 0.0 if self._excludes and self._excludes(pair[0]) else float(self._weight_decay)
        attrs = {"beta1": self._beta1, "beta2": self._beta2, "epsilon": self._epsilon, "weight_decay": decay}
        # Powers of 0 undo the bias correction, which the operator has since gained.
        zeros = {slot: constant(0, pair[0].dtype) for slot in ("Beta1Pow", "Beta2Pow")}
        self._update(pair, {**self._state(pair[0]), **zeros}, {**attrs, "always_adapt": True})


class AdamaxOptimizer(Optimizer):
    type = "adamax"

    def __init__(
        self,
        learning_rate: Any = 0.001,
        beta1: float = 0.9,
        beta2: float = 0.999,
        epsilon: float = 1e-8,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._attrs = {"beta1": float(beta1), "beta2": float(beta2), "epsilon": epsilon}

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        parameter, beta1 = pair[0], self._attrs["beta1"]
        moment, norm = (self._add_accumulator(name, parameter) for name in ("moment", "inf_norm"))
        power = self._add_accumulator("beta1_pow_acc", parameter, None, beta1, [1])
        self._update(pair, {"Moment": moment, "InfNorm": norm}, self._attrs, Beta1Pow=power)
        op("assign", {"X": power * beta1}, out=power)


class AdadeltaOptimizer(Optimizer):
    type = "adadelta"

    def __init__(
        self,
        learning_rate: Any,
        epsilon: float = 1e-6,
        rho: float = 0.95,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._attrs = {"epsilon": epsilon, "rho": rho}

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        names = {"AvgSquaredGrad": "_avg_squared_grad", "AvgSquaredUpdate": "_avg_squared_update"}
        state = {slot: self._add_accumulator(name, pair[0]) for slot, name in names.items()}
        # fluid's operator had no learning rate, and took its step from averages that already held that step.
        self._update(pair, state, self._attrs, LearningRate=constant(0, pair[0].dtype))
        gradients, updates = (average + self._attrs["epsilon"] for average in state.values())
        op("assign", {"X": pair[0] - op("sqrt", {"X": updates / gradients}) * pair[1]}, out=pair[0])


class RMSPropOptimizer(Optimizer):
    type = "rmsprop"

    def __init__(
        self,
        learning_rate: Any,
        rho: float = 0.95,
        epsilon: float = 1e-6,
        momentum: float = 0.0,
        centered: bool = False,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._attrs = {"decay": rho, "epsilon": epsilon, "momentum": float(momentum), "centered": centered}

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        names = {"Moment": "momentum", "MeanSquare": "mean_square", "MeanGrad": "mean_grad"}
        self._update(
            pair, {slot: self._add_accumulator(name, pair[0]) for slot, name in names.items()}, self._attrs
        )


class FtrlOptimizer(Optimizer):
    type = "ftrl"

    def __init__(
        self,
        learning_rate: Any,
        l1: float = 0.0,
        l2: float = 0.0,
        lr_power: float = -0.5,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        # Paddle 1 passed `l1` for both.
        self._attrs = {"l1": float(l1), "l2": float(l1 if is_paddle_1() else l2), "lr_power": lr_power}

    def _append_optimize_op(self, block: Any, pair: Pair) -> None:
        names = {"SquaredAccumulator": "squared", "LinearAccumulator": "linear"}
        self._update(
            pair, {slot: self._add_accumulator(name, pair[0]) for slot, name in names.items()}, self._attrs
        )


class RecomputeOptimizer:
    """Recomputing saved memory and changed no result, so the inner optimizer does all the work."""

    def __init__(self, optimizer: Optimizer) -> None:
        self._optimizer = optimizer

    def _set_checkpoints(self, checkpoints: Any) -> None:
        current_edits().tell(
            "fluid's RecomputeOptimizer keeps every activation, so it needs more memory than it did"
        )

    def __getattr__(self, name: str) -> Any:
        return getattr(self._optimizer, name)


SGD, Momentum, LarsMomentum = SGDOptimizer, MomentumOptimizer, LarsMomentumOptimizer
Adagrad, DecayedAdagrad, Adadelta = AdagradOptimizer, DecayedAdagradOptimizer, AdadeltaOptimizer
Adam, Adamax, Lamb = AdamOptimizer, AdamaxOptimizer, LambOptimizer
RMSProp, Ftrl = RMSPropOptimizer, FtrlOptimizer
