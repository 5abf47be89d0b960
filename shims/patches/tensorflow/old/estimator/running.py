"""`Estimator`: each call builds a graph from the input and model functions, and runs it from the last checkpoint."""

import copy
import os
import tempfile
from typing import Any, Dict, Iterator, List, Tuple

import numpy as np
import tensorflow.compat.v1 as tf
from tensorflow.python.training import evaluation as _evaluation
from tensorflow.python.training import training_util as _training_util
from tensorflow.python.util.function_utils import fn_args as _fn_args

from shims.patches.tensorflow.old.estimator.exporting import export_saved_model, export_savedmodel
from shims.patches.tensorflow.old.estimator.specs import EstimatorSpec, ModeKeys, RunConfig, WarmStartSettings


def _call_with_what_it_takes(function: Any, **offered: Any) -> Any:
    return function(**{name: offered[name] for name in _fn_args(function) if name in offered})


def _check_count(**counts: Any) -> None:
    for name, count in counts.items():
        if count is not None and count <= 0:
            raise ValueError(f"Must specify {name} > 0, given: {count}")


class _StartsIterator(tf.train.SessionRunHook):
    def __init__(self, iterator: Any) -> None:
        self.initializer = iterator.initializer

    def after_create_session(self, session: Any, coord: Any) -> None:
        session.run(self.initializer)


class Estimator:
    def __init__(
        self,
        model_fn: Any,
        model_dir: Any = None,
        config: Any = None,
        params: Any = None,
        warm_start_from: Any = None,
    ) -> None:
        config, taken = config or RunConfig(), _fn_args(model_fn)
        if "features" not in taken or (params is not None and "params" not in taken):
            raise ValueError("model_fn must take `features`, and `params` if the Estimator is given any")
        if model_dir and config.model_dir and os.fspath(model_dir) != config.model_dir:
            raise ValueError(f"model_dir is {model_dir}, but in the RunConfig it is {config.model_dir}")
        self._config = config.replace(
            model_dir=model_dir or config.model_dir or tempfile.mkdtemp(),
            session_config=config.session_config or tf.ConfigProto(allow_soft_placement=True),
        )
        if isinstance(warm_start_from, (str, bytes)):
            warm_start_from = WarmStartSettings(warm_start_from)
        self._model_fn, self._params, self._warm_start_settings = (
            model_fn,
            copy.deepcopy(params or {}),
            warm_start_from,
        )
        self._model_dir, self._session_config = self._config.model_dir, self._config.session_config

    model_dir = property(lambda self: self._model_dir)
    config = property(lambda self: copy.copy(self._config))
    params = property(lambda self: copy.deepcopy(self._params))

    @property
    def model_fn(self) -> Any:
        return lambda features, labels, mode, config: self._call_model_fn(features, labels, mode, config)

    def latest_checkpoint(self) -> Any:
        return tf.train.latest_checkpoint(self._model_dir)

    def eval_dir(self, name: Any = None) -> str:
        return os.path.join(self._model_dir, f"eval_{name}" if name else "eval")

    def _trained_checkpoint(self) -> str:
        path = self.latest_checkpoint()
        if not path:
            raise ValueError(f"Could not find trained model in model_dir: {self._model_dir}.")
        return path

    def get_variable_names(self) -> List[str]:
        return [name for name, _ in tf.train.list_variables(self._trained_checkpoint())]

    def get_variable_value(self, name: str) -> Any:
        return tf.train.load_variable(self._trained_checkpoint(), name)

    def _params_for(self, mode: str) -> Any:
        return self.params

    def _create_global_step(self, graph: Any) -> Any:
        return tf.train.create_global_step(graph)

    def _new_graph(self) -> Any:
        graph = tf.Graph()
        graph.seed = self._config.tf_random_seed
        with graph.as_default():
            self._create_global_step(graph)
        return graph

    def _call_model_fn(self, features: Any, labels: Any, mode: str, config: Any) -> Any:
        if labels is not None and "labels" not in _fn_args(self._model_fn):
            raise ValueError("model_fn does not take labels, but input_fn returns labels.")
        offered = {"mode": mode, "params": self._params_for(mode), "config": config}
        return _call_with_what_it_takes(self._model_fn, features=features, labels=labels, **offered)

    def _build(self, input_fn: Any, mode: str, checkpoint: Any) -> Tuple[Any, List[Any]]:
        """The model's spec, and the hooks that its input needs."""
        with tf.device("/cpu:0"):
            data = _call_with_what_it_takes(
                input_fn, mode=mode, params=self._params_for(mode), config=self.config
            )
        hooks = []
        if isinstance(data, tf.compat.v2.data.Dataset):
            iterator = tf.data.make_initializable_iterator(data)
            data, hooks = iterator.get_next(), [_StartsIterator(iterator)]
        if isinstance(data, (list, tuple)) and len(data) != 2:
            raise ValueError("input_fn should return (features, labels) as a len 2 tuple.")
        features, labels = data if isinstance(data, (list, tuple)) else (data, None)
        spec = self._call_model_fn(features, None if mode == ModeKeys.PREDICT else labels, mode, self.config)
        if not isinstance(spec, EstimatorSpec):
            raise ValueError("model_fn should return an EstimatorSpec.")
        if not checkpoint and self._warm_start_settings:
            tf.train.warm_start(*self._warm_start_settings)
        elif not checkpoint and mode != ModeKeys.TRAIN:
            tf.logging.info(
                "There is no checkpoint in %s, so the variables are initialized.", self._model_dir
            )
        return spec, hooks

    def train(
        self,
        input_fn: Any,
        hooks: Any = None,
        steps: Any = None,
        max_steps: Any = None,
        saving_listeners: Any = None,
    ) -> "Estimator":
        if steps is not None and max_steps is not None:
            raise ValueError("Can not provide both steps and max_steps.")
        _check_count(steps=steps, max_steps=max_steps)
        config, checkpoint = self._config, self.latest_checkpoint()
        if max_steps and checkpoint and tf.train.load_variable(checkpoint, "global_step") >= max_steps:
            tf.logging.info("Skipping training since max_steps has already saved.")
            return self
        with self._new_graph().as_default(), tf.device(config.device_fn):
            _training_util._get_or_create_global_step_read()  # hooks read the step before it is increased
            spec, all_hooks = self._build(input_fn, ModeKeys.TRAIN, checkpoint)
            all_hooks += [
                *(hooks or ()),
                *([tf.train.StopAtStepHook(steps, max_steps)] if steps or max_steps else []),
            ]
            all_hooks += [*self._watch(spec.loss), *spec.training_hooks]
            saving = self._saving_hooks(
                spec, [*all_hooks, *spec.training_chief_hooks], saving_listeners or ()
            )
            loss = None
            with tf.train.MonitoredTrainingSession(
                checkpoint_dir=self._model_dir,
                scaffold=spec.scaffold,
                hooks=all_hooks,
                chief_only_hooks=[*saving, *spec.training_chief_hooks],
                save_checkpoint_secs=0,
                save_summaries_steps=config.save_summary_steps,
                config=self._session_config,
                log_step_count_steps=config.log_step_count_steps,
            ) as session:
                while not session.should_stop():
                    loss = session.run([spec.train_op, spec.loss])[1]
        if loss is None:
            tf.logging.warning("Training made no step. The input may be empty.")
        tf.logging.info("Loss for final step: %s.", loss)
        return self

    def _watch(self, loss: Any) -> List[Any]:
        if "loss" not in [summary.op.name for summary in tf.get_collection(tf.GraphKeys.SUMMARIES)]:
            tf.summary.scalar("loss", loss)
        tf.add_to_collection(tf.GraphKeys.LOSSES, loss)
        every, shown = self._config.log_step_count_steps, {"loss": loss, "step": tf.train.get_global_step()}
        return [tf.train.NanTensorHook(loss), *([tf.train.LoggingTensorHook(shown, every)] if every else [])]

    def _saving_hooks(self, spec: Any, given_hooks: List[Any], listeners: Any) -> List[Any]:
        """None is added if the program brought its own."""
        config = self._config
        if not (spec.scaffold.saver or tf.get_collection(tf.GraphKeys.SAVERS)):
            kept = {
                "max_to_keep": config.keep_checkpoint_max,
                "keep_checkpoint_every_n_hours": config.keep_checkpoint_every_n_hours,
            }
            saver = tf.train.Saver(sharded=True, defer_build=True, save_relative_paths=True, **kept)
            tf.add_to_collection(tf.GraphKeys.SAVERS, saver)
        own = [hook for hook in given_hooks if isinstance(hook, tf.train.CheckpointSaverHook)]
        timers = config.save_checkpoints_secs, config.save_checkpoints_steps
        added = (
            [tf.train.CheckpointSaverHook(self._model_dir, *timers, scaffold=spec.scaffold)]
            if any(timers) and not own
            else []
        )
        if listeners:
            if not own + added:
                raise ValueError("saving_listeners need a RunConfig that saves checkpoints")
            known = (own + added)[0]._listeners
            known += [listener for listener in listeners if listener not in known]
        return added

    def evaluate(
        self,
        input_fn: Any,
        steps: Any = None,
        hooks: Any = None,
        checkpoint_path: Any = None,
        name: Any = None,
    ) -> Dict[str, Any]:
        _check_count(steps=steps)
        checkpoint = checkpoint_path or self.latest_checkpoint()
        with self._new_graph().as_default():
            spec, all_hooks = self._build(input_fn, ModeKeys.EVAL, checkpoint)
            for taken in {"loss", "global_step"}.intersection(spec.eval_metric_ops):
                raise ValueError(
                    f"Metric with name `{taken}` is not allowed: the Estimator reports it itself."
                )
            metrics = {key: _value_and_update(metric) for key, metric in spec.eval_metric_ops.items()}
            metrics["loss"] = tf.metrics.mean(spec.loss)
            all_hooks += [*(hooks or ()), *([_evaluation._StopAfterNEvalsHook(steps)] if steps else [])]
            scaffold = spec.scaffold
            if scaffold.local_init_op is not None:
                _evaluation._get_or_create_eval_step()
                start = tf.group(scaffold.local_init_op, tf.train.Scaffold.default_local_init_op())
                scaffold = tf.train.Scaffold(local_init_op=start, copy_from_scaffold=scaffold)
            results = _evaluation._evaluate_once(
                checkpoint,
                scaffold=scaffold,
                eval_ops=tf.group([update for _, update in metrics.values()]),
                final_ops={
                    **{key: metrics[key][0] for key in sorted(metrics)},
                    "global_step": tf.train.get_global_step(),
                },
                hooks=[*all_hooks, *spec.evaluation_hooks],
                config=self._session_config,
            )
            _write_results(self.eval_dir(name), results)
        return results

    def predict(
        self,
        input_fn: Any,
        predict_keys: Any = None,
        hooks: Any = None,
        checkpoint_path: Any = None,
        yield_single_examples: bool = True,
    ) -> Iterator[Any]:
        checkpoint = checkpoint_path or self.latest_checkpoint()
        with self._new_graph().as_default():
            spec, all_hooks = self._build(input_fn, ModeKeys.PREDICT, checkpoint)
            wanted = spec.predictions
            if predict_keys:
                wanted = (
                    {key: wanted[key] for key in wanted if key in predict_keys}
                    if isinstance(wanted, dict)
                    else {}
                )
                if not wanted:
                    raise ValueError(f"the predictions have none of the predict_keys {predict_keys}")
            creator = tf.train.ChiefSessionCreator(
                spec.scaffold, config=self._session_config, checkpoint_filename_with_path=checkpoint
            )
            session = tf.train.MonitoredSession(creator, [*all_hooks, *(hooks or ()), *spec.prediction_hooks])
        with session:
            while not session.should_stop():
                batch = session.run(wanted)
                yield from _examples(batch) if yield_single_examples else [batch]

    export_saved_model = export_saved_model
    export_savedmodel = export_savedmodel


def _value_and_update(metric: Any) -> Any:
    if not hasattr(metric, "update_state"):
        return metric
    for variable in metric.variables:  # a metric of Keras, whose variables are in no collection
        tf.add_to_collection(tf.GraphKeys.LOCAL_VARIABLES, variable)
    return metric.result(), tf.group(metric.updates)


def _examples(batch: Any) -> Any:
    if not isinstance(batch, dict):
        return batch
    if len(set(map(len, batch.values()))) > 1:
        raise ValueError("Batch length of predictions should be same.")
    return (dict(zip(batch, row)) for row in zip(*batch.values()))


def _write_results(folder: str, results: Dict[str, Any]) -> None:
    step, summary = results["global_step"], tf.Summary()
    tf.logging.info(
        "Saving dict for global step %d: %s",
        step,
        ", ".join(f"{key} = {results[key]}" for key in results if not isinstance(results[key], bytes)),
    )
    for key, value in results.items():
        if isinstance(value, np.ndarray):
            summary.value.add(tag=key, tensor=tf.make_tensor_proto(value))
        elif isinstance(value, np.number) and key != "global_step":
            summary.value.add(tag=key, simple_value=float(value))
    writer = tf.summary.FileWriterCache.get(folder)
    writer.add_summary(summary, step)
    writer.flush()
