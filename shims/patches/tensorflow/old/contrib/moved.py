"""Names of `tf.contrib` that live on in TensorFlow itself."""

from types import SimpleNamespace
from typing import Any, Dict

import tensorflow.compat.v1 as tf
from tensorflow.python.framework import smart_cond
from tensorflow.python.ops import confusion_matrix, lookup_ops, summary_ops_v2
from tensorflow.python.util import deprecation, nest


def _from(module: object, names: str) -> Dict[str, object]:
    return {name: getattr(module, name) for name in names.split()}


framework = SimpleNamespace(
    nest=nest,
    reduce_sum_n=tf.add_n,
    get_name_scope=lambda: tf.get_default_graph().get_name_scope(),
    remove_squeezable_dimensions=confusion_matrix.remove_squeezable_dimensions,
    **_from(
        tf, "sort argsort is_tensor TensorSpec assert_same_float_dtype convert_to_tensor_or_sparse_tensor"
    ),
    **_from(tf.train, "get_global_step create_global_step get_or_create_global_step assert_global_step"),
    **_from(tf.train, "list_variables load_variable load_checkpoint init_from_checkpoint"),
    **_from(smart_cond, "smart_cond smart_case smart_constant_value"),
    **_from(deprecation, "deprecated deprecated_args deprecated_arg_values"),
)
eager = SimpleNamespace(
    defun=tf.function,
    py_func=tf.py_function,
    Checkpoint=tf.train.Checkpoint,
    Variable=lambda *args, **kwargs: tf.Variable(*args, use_resource=True, **kwargs),
    **_from(tf, "enable_eager_execution executing_eagerly GradientTape custom_gradient"),
)
learn = SimpleNamespace(ModeKeys=SimpleNamespace(TRAIN="train", EVAL="eval", INFER="infer"))
summary = SimpleNamespace(
    all_summary_ops=summary_ops_v2.all_v2_summary_ops,
    graph=getattr(summary_ops_v2, "graph_v1", summary_ops_v2.graph),
    should_record_summaries=lambda: summary_ops_v2._should_record_summaries_internal(default_state=False),
    **_from(summary_ops_v2, "audio generic histogram image scalar import_event flush initialize eval_dir"),
    **_from(summary_ops_v2, "SummaryWriter create_file_writer create_summary_file_writer"),
    **_from(summary_ops_v2, "always_record_summaries never_record_summaries summary_writer_initializer_op"),
    **_from(summary_ops_v2, "record_summaries_every_n_global_steps"),
)
util = SimpleNamespace(constant_value=tf.get_static_value, **_from(tf, "make_tensor_proto make_ndarray"))


def _with_mapping(function: Any) -> Any:
    """The first argument was called `mapping`."""
    return lambda mapping, *args, **kwargs: function(mapping, *args, **kwargs)


lookup = SimpleNamespace(
    HashTable=tf.lookup.StaticHashTable,
    index_table_from_tensor=_with_mapping(lookup_ops.index_table_from_tensor),
    index_to_string_table_from_tensor=_with_mapping(lookup_ops.index_to_string_table_from_tensor),
)
