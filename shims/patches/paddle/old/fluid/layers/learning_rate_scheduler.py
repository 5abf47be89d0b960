"""Schedules. In static mode each is a variable that follows the program's step counter."""

import functools
import importlib
import inspect
import math
from typing import Any, Callable, Sequence

from paddle.base import framework

from .._operators import Tensor, constant, is_tensor, op
from ._arithmetic import elementwise_max, elementwise_min
from ._weighted import autoincreased_step_counter
from .tensor import assign, cast, create_global_var

Schedule = Callable[..., Tensor]


def _decay_step_counter(begin: int = 0) -> Tensor:
    return cast(autoincreased_step_counter("@LR_DECAY_COUNTER@", begin), "float32")


def _schedule(imperative_class: str, **extra: Any) -> Callable[[Schedule], Schedule]:
    def decorate(function: Schedule) -> Schedule:
        @functools.wraps(function)
        def schedule(*args: Any, **kwargs: Any) -> Any:
            if framework.in_dygraph_mode():
                classes = importlib.import_module("..dygraph.learning_rate_scheduler", __package__)
                arguments = inspect.signature(function).bind(*args, **kwargs).arguments
                return getattr(classes, imperative_class)(**arguments, **extra)
            with framework.default_main_program()._lr_schedule_guard():
                return function(*args, **kwargs)

        return schedule

    return decorate


def _periods(decay_steps: int, staircase: bool) -> Tensor:
    periods = _decay_step_counter() / decay_steps
    return op("floor", {"X": periods}) if staircase else periods


def _choose(condition: Tensor, if_true: Tensor, if_false: Tensor) -> Tensor:
    return op("where", {"X": if_true, "Y": if_false, "Condition": condition})


@_schedule("NoamDecay")
def noam_decay(d_model: int, warmup_steps: int, learning_rate: float = 1.0) -> Tensor:
    step = _decay_step_counter(1)
    return elementwise_min(step**-0.5, step * warmup_steps**-1.5) * (learning_rate * d_model**-0.5)


@_schedule("ExponentialDecay")
def exponential_decay(
    learning_rate: Any, decay_steps: int, decay_rate: float, staircase: bool = False
) -> Tensor:
    return learning_rate * decay_rate ** _periods(decay_steps, staircase)


@_schedule("NaturalExpDecay")
def natural_exp_decay(
    learning_rate: Any, decay_steps: int, decay_rate: float, staircase: bool = False
) -> Tensor:
    return learning_rate * op("exp", {"X": _periods(decay_steps, staircase) * -decay_rate})


@_schedule("InverseTimeDecay")
def inverse_time_decay(
    learning_rate: Any, decay_steps: int, decay_rate: float, staircase: bool = False
) -> Tensor:
    return learning_rate / (_periods(decay_steps, staircase) * decay_rate + 1)


@_schedule("PolynomialDecay")
def polynomial_decay(
    learning_rate: Any,
    decay_steps: int,
    end_learning_rate: float = 0.0001,
    power: float = 1.0,
    cycle: bool = False,
) -> Tensor:
    step = _decay_step_counter()
    if cycle:
        done = step / (elementwise_max(op("ceil", {"X": step / decay_steps}), constant(1)) * decay_steps)
    else:
        done = elementwise_min(step, constant(decay_steps)) / decay_steps
    return (learning_rate - end_learning_rate) * (1 - done) ** power + end_learning_rate


@_schedule("PiecewiseDecay", begin=0)
def piecewise_decay(boundaries: Sequence[int], values: Sequence[float]) -> Tensor:
    if len(values) != len(boundaries) + 1:
        raise ValueError("len(values) - len(boundaries) should be 1")
    step, rate = _decay_step_counter(), constant(values[-1])
    for boundary, value in reversed(list(zip(boundaries, values))):
        rate = _choose(step < float(boundary), constant(value), rate)
    return assign(rate, create_global_var([1], 0.0, "float32", True, name="learning_rate"))


@_schedule("CosineDecay")
def cosine_decay(learning_rate: Any, step_each_epoch: int, epochs: int) -> Tensor:
    return learning_rate * 0.5 * (op("cos", {"X": _periods(step_each_epoch, True) * math.pi / epochs}) + 1)


@_schedule("LinearLrWarmup")
def linear_lr_warmup(learning_rate: Any, warmup_steps: int, start_lr: float, end_lr: float) -> Tensor:
    later, step = (
        learning_rate if is_tensor(learning_rate) else constant(learning_rate),
        _decay_step_counter(),
    )
    rising = cast(
        step / float(warmup_steps or 1) * (float(end_lr) - float(start_lr)) + float(start_lr), later.dtype
    )
    rate = create_global_var([1], 0.0, later.dtype, True, name="learning_rate_warmup")
    return assign(_choose(step < warmup_steps, rising, later), rate)
