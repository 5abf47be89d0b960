"""`train_and_evaluate`: training that stops to evaluate and export its checkpoints."""

import os
from typing import Any, Tuple

import tensorflow.compat.v1 as tf


class _EvaluatesCheckpoints(tf.train.CheckpointSaverListener):
    def __init__(self, estimator: Any, spec: Any, last_step: Any) -> None:
        self.estimator, self.spec, self.last_step = estimator, spec, last_step
        self.timer, self.saves = tf.train.SecondOrStepTimer(every_secs=spec.throttle_secs), 0
        self.outcome: Tuple[Any, Any] = (None, None)

    def after_save(self, session: Any, global_step_value: int) -> None:
        self.saves += 1  # the first is from before any step
        if self.saves > 1 and self.timer.should_trigger_for_step(global_step_value):
            self.evaluate(global_step_value)

    def end(self, session: Any, global_step_value: int) -> None:
        if global_step_value != self.timer.last_triggered_step():
            self.evaluate(global_step_value)

    def evaluate(self, step: int) -> None:
        self.timer.update_last_triggered_step(step)
        estimator, spec, checkpoint = self.estimator, self.spec, self.estimator.latest_checkpoint()
        results = estimator.evaluate(spec.input_fn, spec.steps, spec.hooks, checkpoint, spec.name)
        is_last = bool(self.last_step) and step >= self.last_step
        exports = [
            each.export(
                estimator,
                os.path.join(estimator.model_dir, "export", each.name),
                checkpoint,
                results,
                is_last,
            )
            for each in tf.nest.flatten(spec.exporters or ())
        ]
        self.outcome = results, exports


def train_and_evaluate(estimator: Any, train_spec: Any, eval_spec: Any) -> Any:
    listener = _EvaluatesCheckpoints(estimator, eval_spec, train_spec.max_steps)
    listeners = [*(train_spec.saving_listeners or ()), listener]
    estimator.train(
        train_spec.input_fn, train_spec.hooks, max_steps=train_spec.max_steps, saving_listeners=listeners
    )
    return listener.outcome
