"""The records that are handed to and from an Estimator."""

import copy
import json
import os
from collections import namedtuple
from typing import Any

import tensorflow.compat.v1 as tf

from shims import UnsupportedError

_UNSET: Any = object()


def _record(title: str, required: str, **defaults: Any) -> Any:
    record = namedtuple(title, [*required.split(), *defaults])  # type: ignore[misc]
    record.__new__.__defaults__ = tuple(defaults.values())
    return record


class ModeKeys:
    TRAIN, EVAL, PREDICT = "train", "eval", "infer"


TrainSpec = _record("TrainSpec", "input_fn", max_steps=None, hooks=(), saving_listeners=())
EvalSpec = _record(
    "EvalSpec",
    "input_fn",
    steps=100,
    name=None,
    hooks=(),
    exporters=(),
    start_delay_secs=120,
    throttle_secs=600,
)
WarmStartSettings = _record(
    "WarmStartSettings",
    "ckpt_to_initialize_from",
    vars_to_warm_start=".*",
    var_name_to_vocab_info=None,
    var_name_to_prev_var_name=None,
)
_HOOKS = ("training_chief_hooks", "training_hooks", "evaluation_hooks", "prediction_hooks")
_PARTS = (
    "predictions",
    "loss",
    "train_op",
    "eval_metric_ops",
    "export_outputs",
    *_HOOKS[:2],
    "scaffold",
    *_HOOKS[2:],
)
_NEEDED = {ModeKeys.TRAIN: ("loss", "train_op"), ModeKeys.EVAL: ("loss",), ModeKeys.PREDICT: ("predictions",)}
_Spec = _record("EstimatorSpec", "mode", **dict.fromkeys(_PARTS))


class EstimatorSpec(_Spec):  # type: ignore[misc, valid-type]
    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        spec = super().__new__(cls, *args, **kwargs)
        for part in _NEEDED.get(spec.mode, ()):
            if getattr(spec, part) is None:
                raise ValueError(f"Missing {part}.")
        return spec._replace(
            loss=None
            if spec.loss is None
            else tf.reshape(spec.loss, [])
            if spec.loss.shape.rank != 0
            else spec.loss,
            eval_metric_ops=spec.eval_metric_ops or {},
            scaffold=spec.scaffold or tf.train.Scaffold(),
            **{name: tuple(getattr(spec, name) or ()) for name in _HOOKS},
        )


class RunConfig:
    master = evaluation_master = ""
    is_chief, task_type, task_id, global_id_in_cluster = True, "worker", 0, 0
    num_ps_replicas, num_worker_replicas, service = 0, 1, None

    def __init__(
        self,
        model_dir: Any = None,
        tf_random_seed: Any = None,
        save_summary_steps: Any = 100,
        save_checkpoints_steps: Any = _UNSET,
        save_checkpoints_secs: Any = _UNSET,
        session_config: Any = None,
        keep_checkpoint_max: Any = 5,
        keep_checkpoint_every_n_hours: Any = 10000,
        log_step_count_steps: Any = 100,
        train_distribute: Any = None,
        device_fn: Any = None,
        protocol: Any = None,
        eval_distribute: Any = None,
        experimental_distribute: Any = None,
        experimental_max_worker_delay_secs: Any = None,
        session_creation_timeout_secs: Any = 7200,
        checkpoint_save_graph_def: bool = True,
    ) -> None:
        given = {name: value for name, value in locals().items() if name != "self" and value is not _UNSET}
        cluster = json.loads(os.environ.get("TF_CONFIG") or "{}")
        if sum(map(len, cluster.get("cluster", {}).values())) > 1:
            raise UnsupportedError("shims runs an Estimator in one process, but TF_CONFIG names a cluster")
        self.cluster_spec, self.save_checkpoints_steps, self.save_checkpoints_secs = (
            tf.train.ClusterSpec({}),
            None,
            600,
        )
        self._set(**{**given, "model_dir": model_dir or cluster.get("model_dir")})

    def _set(self, **settings: Any) -> None:
        timers = {"save_checkpoints_steps", "save_checkpoints_secs"}
        if all(settings.get(timer) is not None for timer in timers):
            raise ValueError("give save_checkpoints_steps or save_checkpoints_secs, not both")
        for name in ("train_distribute", "eval_distribute", "experimental_distribute"):
            if settings.get(name) is not None and getattr(settings[name], "num_replicas_in_sync", 2) > 1:
                raise UnsupportedError(f"shims runs an Estimator on one device, but {name} asks for several")
        if settings.get("model_dir") is not None:
            settings["model_dir"] = os.fspath(settings["model_dir"])
        vars(self).update(dict.fromkeys(timers if timers & set(settings) else ()), **settings)

    def replace(self, **kwargs: Any) -> Any:
        for name in kwargs.keys() - vars(self).keys():
            raise ValueError(f"a RunConfig has no {name} to replace")
        changed = copy.copy(self)
        changed._set(**kwargs)
        return changed
