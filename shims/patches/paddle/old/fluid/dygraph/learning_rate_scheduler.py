"""Schedules of imperative mode. An optimizer calls one for each update."""

import bisect
import math
from typing import Any, Callable, Dict, Optional, Sequence

from .._operators import Tensor, constant, is_paddle_1, is_tensor


def _plain(value: Any) -> Any:
    return value.item() if is_tensor(value) else value


class LearningRateDecay:
    keys = ["step_num"]

    def __init__(self, begin: int = 0, step: int = 1, dtype: Any = "float32") -> None:
        self.step_num, self.step_size, self.dtype = begin, step, dtype

    def __call__(self) -> Tensor:
        rate = self.create_lr_var(self.step())
        self.step_num += self.step_size
        return rate

    def step(self) -> Any:
        raise NotImplementedError

    def create_lr_var(self, lr: Any) -> Tensor:
        return lr if is_tensor(lr) else constant(lr, self.dtype)

    def _state_keys(self) -> None:
        """For a subclass, to set `keys`."""

    def state_dict(self) -> Dict[str, Any]:
        self._state_keys()
        return {key: _plain(vars(self)[key]) for key in self.keys if key in vars(self)}

    def set_dict(self, state_dict: Dict[str, Any]) -> None:
        self._state_keys()
        for key in self.keys:
            if key not in state_dict:
                raise RuntimeError(f"the state is that of another schedule: it lacks {key}")
            setattr(self, key, state_dict[key])


class PiecewiseDecay(LearningRateDecay):
    def __init__(
        self,
        boundaries: Sequence[int],
        values: Sequence[float],
        begin: int,
        step: int = 1,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.boundaries, self.values = boundaries, values

    def step(self) -> Any:
        ahead = (value for end, value in zip(self.boundaries, self.values) if self.step_num < end)
        return next(ahead, self.values[-1])


class _ByPeriods(LearningRateDecay):
    def __init__(
        self,
        learning_rate: float,
        decay_steps: int,
        decay_rate: float,
        staircase: bool = False,
        begin: int = 0,
        step: int = 1,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.learning_rate, self.decay_steps = learning_rate, decay_steps
        self.decay_rate, self.staircase = decay_rate, staircase

    def _periods(self) -> float:
        return self.step_num // self.decay_steps if self.staircase else self.step_num / self.decay_steps


class NaturalExpDecay(_ByPeriods):
    def step(self) -> Tensor:
        return self.create_lr_var(self.learning_rate * math.exp(-self.decay_rate * self._periods()))


class ExponentialDecay(_ByPeriods):
    def step(self) -> Tensor:
        return self.create_lr_var(self.learning_rate * self.decay_rate ** self._periods())


class InverseTimeDecay(_ByPeriods):
    def step(self) -> Tensor:
        return self.create_lr_var(self.learning_rate / (1 + self.decay_rate * self._periods()))


class PolynomialDecay(LearningRateDecay):
    def __init__(
        self,
        learning_rate: float,
        decay_steps: int,
        end_learning_rate: float = 0.0001,
        power: float = 1.0,
        cycle: bool = False,
        begin: int = 0,
        step: int = 1,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.learning_rate, self.end_learning_rate = learning_rate, end_learning_rate
        self.decay_steps, self.power, self.cycle = decay_steps, power, cycle

    def step(self) -> Tensor:
        cycles = max(math.ceil(self.step_num / self.decay_steps), 1) if self.cycle else 1
        left = max(1 - self.step_num / (self.decay_steps * cycles), 0)
        span = self.learning_rate - self.end_learning_rate
        return self.create_lr_var(span * left**self.power + self.end_learning_rate)


class CosineDecay(LearningRateDecay):
    def __init__(
        self,
        learning_rate: float,
        step_each_epoch: int,
        epochs: int,
        begin: int = 0,
        step: int = 1,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.learning_rate, self.step_each_epoch, self.epochs = learning_rate, step_each_epoch, epochs

    def step(self) -> Tensor:
        angle = self.step_num // self.step_each_epoch * math.pi / self.epochs
        return self.create_lr_var(self.learning_rate * (math.cos(angle) + 1) / 2)


class NoamDecay(LearningRateDecay):
    def __init__(
        self,
        d_model: float,
        warmup_steps: int,
        begin: int = 1,
        step: int = 1,
        dtype: Any = "float32",
        learning_rate: float = 1.0,
    ) -> None:
        super().__init__(begin, step, dtype)
        self.d_model, self.warmup_steps, self.learning_rate = d_model, warmup_steps, learning_rate

    def step(self) -> Tensor:
        factor = min(self.step_num**-0.5, self.step_num * self.warmup_steps**-1.5)
        return self.create_lr_var(self.learning_rate * self.d_model**-0.5 * factor)


class LinearLrWarmup(LearningRateDecay):
    def __init__(
        self,
        learning_rate: Any,
        warmup_steps: int,
        start_lr: float,
        end_lr: float,
        begin: int = 1,
        step: int = 1,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.learning_rate, self.warmup_steps = learning_rate, warmup_steps
        self.lr_ratio_before_warmup = (end_lr - start_lr) / warmup_steps
        self._start = 0.0 if is_paddle_1() else start_lr  # 1.8 rose from zero, whatever its docs said

    def step(self) -> Any:
        later = self.learning_rate() if callable(self.learning_rate) else self.learning_rate
        is_rising = self.step_num < self.warmup_steps
        return self._start + self.lr_ratio_before_warmup * self.step_num if is_rising else later


class ReduceLROnPlateau(LearningRateDecay):
    keys = ["cooldown_counter", "best_loss", "num_bad_epochs", "epoch_num", "learning_rate"]

    def __init__(
        self,
        learning_rate: Any,
        mode: str = "min",
        decay_rate: float = 0.1,
        patience: int = 10,
        verbose: bool = False,
        threshold: float = 1e-4,
        threshold_mode: str = "rel",
        cooldown: int = 0,
        min_lr: float = 0,
        eps: float = 1e-8,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self.mode, self.threshold_mode = mode.lower(), threshold_mode.lower()
        if self.mode not in ("min", "max") or self.threshold_mode not in ("rel", "abs") or decay_rate >= 1:
            raise ValueError("mode is min or max, threshold_mode is rel or abs, and decay_rate is below 1")
        self.learning_rate, self.decay_rate, self.min_lr, self.eps = learning_rate, decay_rate, min_lr, eps
        self.patience, self.verbose, self.threshold, self.cooldown = patience, verbose, threshold, cooldown
        self.cooldown_counter = self.num_bad_epochs = self.epoch_num = 0
        self.best_loss: Optional[float] = None

    def __call__(self) -> Tensor:
        self.learning_rate = self.create_lr_var(self.learning_rate)
        return self.learning_rate

    def _is_better(self, loss: float, best: float) -> bool:
        margin = self.threshold * (best if self.threshold_mode == "rel" else 1)
        return loss < best - margin if self.mode == "min" else loss > best + margin

    def step(self, loss: Tensor) -> None:  # type: ignore[override]
        self.epoch_num += 1
        if self.cooldown_counter > 0:
            self.cooldown_counter -= 1
        elif self.best_loss is None or self._is_better(_plain(loss), self.best_loss):
            self.best_loss, self.num_bad_epochs = _plain(loss), 0
        elif self.num_bad_epochs < self.patience:
            self.num_bad_epochs += 1
        else:
            self.cooldown_counter, self.num_bad_epochs = self.cooldown, 0
            rate = _plain(self.learning_rate)
            lower = max(rate * self.decay_rate, self.min_lr)
            if rate - lower > self.eps:
                if self.verbose:
                    print(f"Epoch {self.epoch_num}: reducing learning rate from {rate} to {lower}.")
                self.learning_rate = self.create_lr_var(lower)


class _LearningRateEpochDecay(LearningRateDecay):
    """It moves when the program calls `epoch`."""

    keys = ["epoch_num", "learning_rate"]
    learning_rate: Any

    def __init__(self, learning_rate: float, dtype: Any = None) -> None:
        self.base_lr, self.dtype = float(learning_rate), dtype or "float32"
        self.epoch(0)

    def __call__(self) -> Tensor:
        self.learning_rate = self.create_lr_var(self.learning_rate)
        return self.learning_rate

    def epoch(self, epoch: Optional[int] = None) -> None:
        self.epoch_num: int = self.epoch_num + 1 if epoch is None else epoch
        self.learning_rate = self.create_lr_var(self.get_lr())

    def get_lr(self) -> Any:
        raise NotImplementedError


class StepDecay(_LearningRateEpochDecay):
    def __init__(self, learning_rate: float, step_size: int, decay_rate: float = 0.1) -> None:
        self.step_size, self.decay_rate = step_size, decay_rate
        super().__init__(learning_rate)

    def get_lr(self) -> float:
        return self.base_lr * self.decay_rate ** (self.epoch_num // self.step_size)


class MultiStepDecay(_LearningRateEpochDecay):
    def __init__(self, learning_rate: float, milestones: Sequence[int], decay_rate: float = 0.1) -> None:
        if list(milestones) != sorted(set(milestones)):
            raise ValueError("the milestones must rise")
        self.milestones, self.decay_rate = milestones, decay_rate
        super().__init__(learning_rate)

    def get_lr(self) -> float:
        return self.base_lr * self.decay_rate ** bisect.bisect_right(self.milestones, self.epoch_num)


class LambdaDecay(_LearningRateEpochDecay):
    def __init__(self, learning_rate: float, lr_lambda: Callable[[int], float]) -> None:
        self.lr_lambda = lr_lambda
        super().__init__(learning_rate)

    def get_lr(self) -> float:
        return self.base_lr * self.lr_lambda(self.epoch_num)
