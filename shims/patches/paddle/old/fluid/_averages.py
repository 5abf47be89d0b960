"""Averages of the parameters over the steps of training."""

import contextlib
from typing import Any, Iterator, Optional

from paddle.base import framework, unique_name

from . import layers
from ._operators import Tensor, append, constant, is_paddle_1, op
from ._updates import updating

_STEPS = "@EMA_STEP_COUNTER@"
_SUMS, _COUNTS = ("sum_1", "sum_2", "sum_3"), ("num_accumulates", "old_num_accumulates", "num_updates")


class _Average:
    """Puts averages in the parameters' place for a while."""

    def __init__(self) -> None:
        parameters = framework.default_main_program().all_parameters()
        self._parameters = [one for one in parameters if one.do_model_average is not False]
        self.apply_program, self.restore_program = framework.Program(), framework.Program()

    def _shared(self, variable: Tensor) -> Tensor:
        return framework.default_main_program().global_block()._clone_variable(variable)

    def _replace(self, parameter: Tensor, average: Tensor) -> None:
        kept = layers.create_tensor(parameter.dtype, unique_name.generate(parameter.name + ".kept"), True)
        layers.assign(self._shared(parameter), kept)
        layers.assign(average, self._shared(parameter))
        with framework.program_guard(self.restore_program):
            layers.assign(self._shared(kept), self._shared(parameter))

    @contextlib.contextmanager
    def apply(self, executor: Any, need_restore: bool = True) -> Iterator[None]:
        executor.run(self.apply_program)
        try:
            yield
        finally:
            if need_restore:
                self.restore(executor)

    def restore(self, executor: Any) -> None:
        executor.run(self.restore_program)


class ExponentialMovingAverage(_Average):
    def __init__(self, decay: float = 0.999, thres_steps: Tensor = None, name: Optional[str] = None) -> None:
        super().__init__()
        with framework.default_main_program()._lr_schedule_guard():
            self._decay_var = layers.create_global_var(
                [1], decay, "float32", True, name="scheduled_ema_decay_rate"
            )
            if thres_steps is not None:
                rising = layers.cast((thres_steps + 1.0) / (thres_steps + 10.0), "float32")
                layers.assign(layers.elementwise_min(rising, constant(decay)), self._decay_var)
        self._ema_vars = {}
        for one in self._parameters:
            own = unique_name.generate(f"{name or ''}{one.name}_ema")
            self._ema_vars[one.name] = layers.create_global_var(one.shape, 0.0, one.dtype, True, name=own)
        with framework.program_guard(self.apply_program):
            steps = layers.cast(layers.create_global_var([1], 0, "int64", True, name=_STEPS), "float32")
            bias = 1.0 - layers.elementwise_pow(self._shared(self._decay_var), steps)
            bias = op("where", {"X": bias, "Y": constant(1), "Condition": steps > 0})
            for one in self._parameters:
                average = self._shared(self._ema_vars[one.name])
                corrected = average / bias
                self._replace(one, corrected)
                if is_paddle_1():  # it corrected the average itself, again at each `apply`
                    layers.assign(corrected, average)

    def update(self) -> None:
        layers.autoincreased_step_counter(_STEPS)
        for parameter in self._parameters:
            average = self._ema_vars[parameter.name]
            with updating(parameter, average):
                layers.assign(average * self._decay_var + parameter * (1 - self._decay_var), average)


class ModelAverage(_Average):
    def __init__(
        self,
        average_window_rate: float,
        min_average_window: int = 10000,
        max_average_window: int = 10000,
        regularization: Any = None,
        name: Optional[str] = None,
    ) -> None:
        super().__init__()
        attrs = {
            "average_window": float(average_window_rate),
            "min_average_window": min_average_window,
            "max_average_window": max_average_window,
        }
        for parameter in self._parameters:
            state = {}
            for slot in (*_SUMS, *_COUNTS):
                own = unique_name.generate("_".join(filter(None, (parameter.name, name, slot))))
                shape, dtype = (parameter.shape, parameter.dtype) if slot in _SUMS else ([1], "int64")
                state[slot] = layers.create_global_var(shape, 0, dtype, True, name=own)
            with updating(parameter, parameter):
                inputs, outputs = (
                    {side + slot: one for slot, one in state.items()} for side in ("in_", "out_")
                )
                append("average_accumulates", {"param": parameter, **inputs}, outputs, attrs)
            with framework.program_guard(self.apply_program):
                total, count = (
                    layers.sums([self._shared(state[slot]) for slot in slots])
                    for slots in (_SUMS, _COUNTS[:2])
                )
                self._replace(parameter, total / count)


class LookaheadOptimizer:
    def __init__(self, inner_optimizer: Any, alpha: float = 0.5, k: int = 5) -> None:
        self.inner_optimizer, self.alpha, self.k, self.type = inner_optimizer, alpha, k, "lookahead"

    def minimize(self, loss: Tensor, startup_program: Any = None) -> Any:
        result = self.inner_optimizer.minimize(loss, startup_program=startup_program)
        start = (startup_program or framework.default_startup_program()).global_block()
        period = layers.create_global_var([1], self.k, "int32", True, name="lookahead_k")
        alpha = layers.create_global_var([1], self.alpha, "float32", True, name="lookahead_alpha")
        step = layers.create_global_var([1], 0, "int32", True, name="lookahead_step")
        pairs = []
        for fast in loss.block.all_parameters():
            details = {
                "name": fast.name + "@SLOW",
                "shape": fast.shape,
                "dtype": fast.dtype,
                "persistable": True,
            }
            start.append_op(
                type="assign",
                inputs={"X": start.var(fast.name)},
                outputs={"Out": start.create_var(**details)},
            )
            pairs.append((fast, loss.block.create_var(**details)))
        with layers.Switch() as switch, switch.case(layers.increment(step) % period == 0):
            for fast, slow in pairs:
                layers.assign(layers.assign(fast * alpha + slow * (1 - alpha), slow), fast)
        return result
