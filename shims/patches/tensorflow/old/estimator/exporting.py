"""`tf.estimator.export` and the exporters: a trained Estimator as a SavedModel that predicts."""

import os
from collections import namedtuple
from typing import Any

import tensorflow.compat.v1 as tf
from tensorflow.python.saved_model.model_utils import export_utils as _utils

from shims import UnsupportedError
from shims.patches.tensorflow.old.estimator.specs import ModeKeys

_Receiver = namedtuple("_Receiver", "features receiver_tensors receiver_tensors_alternatives")


def _named(tensors: Any, name: str) -> Any:
    return tensors if isinstance(tensors, dict) else {name: tensors}


class TensorServingInputReceiver(_Receiver):
    def __new__(cls, features: Any, receiver_tensors: Any, receiver_tensors_alternatives: Any = None) -> Any:
        return super().__new__(
            cls, features, _named(receiver_tensors, "input"), receiver_tensors_alternatives
        )


class ServingInputReceiver(TensorServingInputReceiver):
    def __new__(cls, features: Any, receiver_tensors: Any, receiver_tensors_alternatives: Any = None) -> Any:
        return super().__new__(
            cls, _named(features, "feature"), receiver_tensors, receiver_tensors_alternatives
        )


def build_parsing_serving_input_receiver_fn(feature_spec: Any, default_batch_size: Any = None) -> Any:
    def receive() -> Any:
        examples = tf.placeholder(tf.string, [default_batch_size], "input_example_tensor")
        return ServingInputReceiver(tf.parse_example(examples, feature_spec), {"examples": examples})

    return receive


def build_raw_serving_input_receiver_fn(features: Any, default_batch_size: Any = None) -> Any:
    def like(tensor: Any) -> Any:
        name = tensor.op.name if hasattr(tensor, "op") else None
        return tf.placeholder(tensor.dtype, [default_batch_size, *tensor.shape.as_list()[1:]], name)

    def receive() -> Any:
        inputs = {key: like(tensor) for key, tensor in features.items()}
        return ServingInputReceiver(inputs, dict(inputs))

    return receive


def export_saved_model(
    estimator: Any,
    export_dir_base: Any,
    serving_input_receiver_fn: Any,
    assets_extra: Any = None,
    as_text: bool = False,
    checkpoint_path: Any = None,
    experimental_mode: str = ModeKeys.PREDICT,
) -> bytes:
    if experimental_mode != ModeKeys.PREDICT:
        raise UnsupportedError("shims exports an Estimator for prediction only")
    checkpoint = checkpoint_path or estimator._trained_checkpoint()
    with estimator._new_graph().as_default(), tf.Session(config=estimator._session_config) as session:
        receiver = serving_input_receiver_fn()
        spec = estimator.model_fn(receiver.features, None, ModeKeys.PREDICT, estimator.config)
        outputs = _utils.get_export_outputs(spec.export_outputs, spec.predictions)
        signatures = _utils.build_all_signature_defs(
            receiver.receiver_tensors, outputs, receiver.receiver_tensors_alternatives
        )
        saver, start = spec.scaffold.saver or tf.train.Saver(sharded=True), spec.scaffold.local_init_op
        saver.restore(session, checkpoint)
        folder = _utils.get_timestamped_export_dir(export_dir_base)
        unfinished = os.fsdecode(_utils.get_temp_export_dir(folder))
        builder = tf.saved_model.Builder(unfinished)
        builder.add_meta_graph_and_variables(
            session,
            [tf.saved_model.SERVING],
            signatures,
            tf.get_collection(tf.GraphKeys.ASSET_FILEPATHS),
            main_op=tf.train.Scaffold.default_local_init_op() if start is None else start,
            strip_default_attrs=True,
            saver=saver,
        )
        builder.save(as_text)
    for name, source in (assets_extra or {}).items():
        target = os.path.join(unfinished, "assets.extra", name)
        tf.gfile.MakeDirs(os.path.dirname(target))
        tf.gfile.Copy(source, target)
    tf.gfile.Rename(unfinished, folder)
    return folder


def export_savedmodel(estimator: Any, *args: Any, strip_default_attrs: bool = False, **kwargs: Any) -> bytes:
    return export_saved_model(estimator, *args[:5], **kwargs)


class Exporter:
    """Has a `name`, and an `export` that is called after each evaluation."""


class LatestExporter(Exporter):
    def __init__(
        self,
        name: str,
        serving_input_receiver_fn: Any,
        assets_extra: Any = None,
        as_text: bool = False,
        exports_to_keep: Any = 5,
    ) -> None:
        if exports_to_keep is not None and exports_to_keep <= 0:
            raise ValueError("exports_to_keep must be positive, or None to keep all")
        self.name, self._keep = name, exports_to_keep
        self._how = serving_input_receiver_fn, assets_extra, as_text

    def _is_due(self, estimator: Any, results: Any, is_last: bool) -> bool:
        return True

    def export(
        self,
        estimator: Any,
        export_path: str,
        checkpoint_path: Any,
        eval_result: Any,
        is_the_final_export: bool,
    ) -> Any:
        if not self._is_due(estimator, eval_result, is_the_final_export):
            return None
        folder = estimator.export_saved_model(export_path, *self._how, checkpoint_path)
        names = (name.rstrip("/") for name in tf.gfile.ListDirectory(export_path))
        stamps = sorted(name for name in names if len(name) == 10 and name.isdigit())
        for stamp in stamps[: -self._keep] if self._keep else ():
            tf.gfile.DeleteRecursively(os.path.join(export_path, stamp))
        return folder


class FinalExporter(LatestExporter):
    def __init__(
        self, name: str, serving_input_receiver_fn: Any, assets_extra: Any = None, as_text: bool = False
    ) -> None:
        super().__init__(name, serving_input_receiver_fn, assets_extra, as_text, None)

    def _is_due(self, estimator: Any, results: Any, is_last: bool) -> bool:
        return is_last


def _has_smaller_loss(best_eval_result: Any, current_eval_result: Any) -> bool:
    return bool(current_eval_result["loss"] < best_eval_result["loss"])


class BestExporter(LatestExporter):
    def __init__(
        self,
        name: str = "best_exporter",
        serving_input_receiver_fn: Any = None,
        event_file_pattern: Any = "eval/*.tfevents.*",
        compare_fn: Any = _has_smaller_loss,
        assets_extra: Any = None,
        as_text: bool = False,
        exports_to_keep: Any = 5,
    ) -> None:
        super().__init__(name, serving_input_receiver_fn, assets_extra, as_text, exports_to_keep)
        self._pattern, self._is_better, self._best = event_file_pattern, compare_fn, None

    def _is_new_best(self, results: Any) -> bool:
        better = self._best is None or self._is_better(
            best_eval_result=self._best, current_eval_result=results
        )
        if better:
            self._best = results
        return better

    def _is_due(self, estimator: Any, results: Any, is_last: bool) -> bool:
        if self._best is None and self._pattern:  # a resumed run must beat the earlier ones
            for file in tf.gfile.Glob(os.path.join(estimator.model_dir, self._pattern)):
                for event in tf.train.summary_iterator(file):
                    scalars = {
                        each.tag: each.simple_value
                        for each in event.summary.value
                        if each.HasField("simple_value")
                    }
                    if scalars and event.step != results["global_step"]:
                        self._is_new_best(scalars)
        return self._is_new_best(results)
