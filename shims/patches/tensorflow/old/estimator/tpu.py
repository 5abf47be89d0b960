"""`tf.contrib.tpu` and `tf.estimator.tpu` with `use_tpu=False`, which is how such code ran on a CPU or GPU."""

from typing import Any

import tensorflow.compat.v1 as tf
from tensorflow.python.ops import summary_ops_v2 as _summaries

from shims import UnsupportedError
from shims.patches.tensorflow.old.estimator import running as _running
from shims.patches.tensorflow.old.estimator import specs as _specs

_NO_TPU = "shims runs a TPUEstimator on a CPU or GPU only: pass use_tpu=False, and name no TPU or master"


class InputPipelineConfig:
    PER_SHARD_V1, PER_HOST_V1, PER_HOST_V2, BROADCAST, SLICED = range(1, 6)


TPUConfig = _specs._record(
    "TPUConfig",
    "",
    iterations_per_loop=2,
    num_shards=None,
    num_cores_per_replica=None,
    per_host_input_for_training=InputPipelineConfig.PER_HOST_V1,
    tpu_job_name=None,
    initial_infeed_sleep_secs=None,
    input_partition_dims=None,
    eval_training_input_configuration=InputPipelineConfig.PER_HOST_V1,
    experimental_host_call_every_n_steps=1,
)
_PARTS = """
    predictions loss train_op eval_metrics export_outputs scaffold_fn host_call
    training_hooks evaluation_hooks prediction_hooks
"""
_Spec = _specs._record("TPUEstimatorSpec", "mode", **dict.fromkeys(_PARTS.split()))


class RunConfig(_specs.RunConfig):
    def __init__(
        self,
        tpu_config: Any = None,
        evaluation_master: Any = None,
        master: Any = None,
        cluster: Any = None,
        **kwargs: Any,
    ) -> None:
        if master or evaluation_master or cluster:
            raise UnsupportedError(_NO_TPU)
        super().__init__(**kwargs)
        self.tpu_config, self.cluster = tpu_config or TPUConfig(), None


def _called(function: Any, tensors: Any) -> Any:
    return function(**tensors) if isinstance(tensors, dict) else function(*tensors)


class _HostCall(tf.train.SessionRunHook):
    """Runs the host's ops, mostly summaries, with each step."""

    def __init__(self, ops: Any) -> None:
        self.ops, self.writers = ops, _summaries.summary_writer_initializer_op()

    def after_create_session(self, session: Any, coord: Any) -> None:
        session.run(self.writers)

    def before_run(self, run_context: Any) -> Any:
        return tf.train.SessionRunArgs(self.ops)


class TPUEstimatorSpec(_Spec):  # type: ignore[misc, valid-type]
    def as_estimator_spec(self) -> Any:
        host = [_HostCall(_called(*self.host_call))] if self.host_call else []
        return _specs.EstimatorSpec(
            *self[:4],
            _called(*self.eval_metrics) if self.eval_metrics else None,
            self.export_outputs,
            scaffold=self.scaffold_fn() if self.scaffold_fn else None,
            **{name: [*(getattr(self, name) or ()), *host] for name in self._fields[-3:]},
        )


class TPUEstimator(_running.Estimator):
    def __init__(
        self,
        model_fn: Any = None,
        model_dir: Any = None,
        config: Any = None,
        params: Any = None,
        use_tpu: bool = True,
        train_batch_size: Any = None,
        eval_batch_size: Any = None,
        predict_batch_size: Any = None,
        batch_axis: Any = None,
        eval_on_tpu: bool = True,
        export_to_tpu: bool = True,
        export_to_cpu: bool = True,
        warm_start_from: Any = None,
    ) -> None:
        if use_tpu:
            raise UnsupportedError(_NO_TPU)
        super().__init__(model_fn, model_dir, config, params, warm_start_from)
        modes = _specs.ModeKeys
        self._batch_sizes = {
            modes.TRAIN: train_batch_size,
            modes.EVAL: eval_batch_size,
            modes.PREDICT: predict_batch_size,
        }

    def _params_for(self, mode: str) -> Any:
        params, size = self.params, self._batch_sizes[mode]
        if size is not None and hasattr(params, "add_hparam"):
            params.del_hparam("batch_size")
            params.add_hparam("batch_size", size)
        elif size is not None:
            params["batch_size"] = size
        return params

    def _create_global_step(self, graph: Any) -> Any:
        with tf.variable_scope(tf.get_variable_scope(), use_resource=True):
            return super()._create_global_step(graph)

    def _call_model_fn(self, features: Any, labels: Any, mode: str, config: Any) -> Any:
        spec = super()._call_model_fn(features, labels, mode, config)
        return spec.as_estimator_spec() if isinstance(spec, TPUEstimatorSpec) else spec
