"""Averages of the parameters over the steps of training."""

import contextlib
from typing import Any, Iterator, Optional

from paddle.base import framework, unique_name

from . import layers
from ._operators import Tensor, constant, is_paddle_1, op
from ._updates import updating

_STEPS = "@EMA_STEP_COUNTER@"


class ExponentialMovingAverage:
    def __init__(self, decay: float = 0.999, thres_steps: Tensor = None, name: Optional[str] = None) -> None:
        program, prefix = framework.default_main_program(), name or ""
        with program._lr_schedule_guard():
            self._decay_var = layers.create_global_var(
                [1], decay, "float32", True, name="scheduled_ema_decay_rate"
            )
            if thres_steps is not None:
                rising = layers.cast((thres_steps + 1.0) / (thres_steps + 10.0), "float32")
                layers.assign(layers.elementwise_min(rising, constant(decay)), self._decay_var)
        self._parameters = [one for one in program.all_parameters() if one.do_model_average is not False]
        self._ema_vars = {
            one.name: layers.create_global_var(
                one.shape, 0.0, one.dtype, True, name=unique_name.generate(f"{prefix}{one.name}_ema")
            )
            for one in self._parameters
        }
        self.apply_program, self.restore_program = framework.Program(), framework.Program()
        with framework.program_guard(self.apply_program):
            self._build_programs(prefix)

    def _build_programs(self, prefix: str) -> None:
        block, restoring = self.apply_program.global_block(), self.restore_program.global_block()
        steps = layers.cast(layers.create_global_var([1], 0, "int64", True, name=_STEPS), "float32")
        bias = 1.0 - layers.elementwise_pow(block._clone_variable(self._decay_var), steps)
        bias = op("where", {"Condition": steps > 0, "X": bias, "Y": constant(1)}, dtype="float32")
        for original in self._parameters:
            parameter, average = map(block._clone_variable, (original, self._ema_vars[original.name]))
            name = unique_name.generate(f"{prefix}{original.name}.ema_tmp")
            kept = block.create_var(name=name, dtype=original.dtype, shape=original.shape, persistable=True)
            layers.assign(parameter, kept)
            layers.assign(average / bias, parameter)
            if is_paddle_1():  # it corrected the average itself, again at each `apply`
                layers.assign(parameter, average)
            with framework.program_guard(self.restore_program):
                layers.assign(restoring._clone_variable(kept), restoring._clone_variable(original))

    def update(self) -> None:
        layers.autoincreased_step_counter(_STEPS)
        for parameter in self._parameters:
            average = self._ema_vars[parameter.name]
            with updating(parameter, average):
                layers.assign(average * self._decay_var + parameter * (1 - self._decay_var), average)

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
