"""Private modules and names of TensorFlow that add-on packages imported, and that have since moved."""

import sys
from typing import Any

from shims.tables import Edits, Module, Name, table

_PYTHON = "tensorflow.python."
# (old module, new module, the release that dropped them): names, with "old=new" for a rename.
_MOVES = {
    ("pywrap_tensorflow", "training.py_checkpoint_reader", "2.1"): "NewCheckpointReader",
    ("ops.gradients_util", "eager.backprop_util", "2.1"): "IsTrainable",
    ("util.nest", "util.nest", "2.13"): "is_sequence=is_nested",
    ("ops.array_ops", "ops.array_ops_stack", "2.13"): "stack unstack",
    ("ops.variables", "ops.variable_v1", "2.13"): "VariableV1 is_variable_initialized",
    ("ops.variables", "ops.ref_variable", "2.13"): "RefVariable",
    ("ops.control_flow_ops", "ops.control_flow_switch_case", "2.13"): "switch_case",
    ("eager.tape", "eager.record", "2.13"): "stop_recording record_operation could_possibly_record",
    ("framework.graph_util_impl", "framework.convert_to_constants", "2.13"): "convert_variables_to_constants",
    ("framework.tensor_util", "ops.shape_util", "2.13"): "shape_tensor maybe_set_static_shape",
    ("framework.type_spec", "framework.type_spec_registry", "2.13"): "register get_name lookup",
    ("framework.ops", "framework.tensor_conversion", "2.13"): "convert_to_tensor_v1 convert_to_tensor_v2",
    ("framework.ops", "framework.tensor_conversion_registry", "2.13"): "register_tensor_conversion_function",
    ("framework.ops", "framework.indexed_slices", "2.13"): """
        IndexedSlices IndexedSlicesValue convert_to_tensor_or_indexed_slices
        convert_n_to_tensor_or_indexed_slices internal_convert_to_tensor_or_indexed_slices
    """,
    ("saved_model.utils_impl", "saved_model.path_helpers", "2.12"): "get_variables_path get_assets_dir",
    ("framework.ops", "framework.tensor", "2.14"): "enable_tensor_equality disable_tensor_equality",
    ("framework.ops", "framework.tensor", "2.15"): "Tensor",
    ("ops.control_flow_ops", "ops.cond", "2.14"): "cond",
    ("ops.control_flow_ops", "ops.while_loop", "2.14"): "while_loop",
    ("ops.control_flow_ops", "ops.control_flow_assert", "2.14"): "Assert",
    ("ops.control_flow_ops", "ops.control_flow_case", "2.14"): "case",
    ("ops.random_ops", "ops.random_crop_ops", "2.14"): "random_crop",
    ("ops.variable_scope", "ops.resource_variables_toggle", "2.16"): """
        enable_resource_variables disable_resource_variables resource_variables_enabled
    """,
    ("ops.variable_scope", "ops.variable_v1", "2.14"): "variable=VariableV1",
    # Through a module that imports the extension, which has moved again since.
    ("pywrap_tensorflow", "summary.writer.event_file_writer", "2.1"): """
        EventsWriter=_pywrap_events_writer.EventsWriter
    """,
    ("framework.graph_util", "framework.convert_to_constants", "2.13"): "convert_variables_to_constants",
    ("eager.function", "eager.def_function", "2.12"): "defun=function",
    # `from tensorflow.python import ops` gave that module, not the package of the same name.
    ("ops", "framework.ops", "2.3"): """
        convert_to_tensor control_dependencies colocate_with name_scope init_scope get_default_graph
    """,
}
# Modules that `tensorflow.python` held under their last names.
_IN_PYTHON = {
    "1.14": "ops.functional_ops",
    "2.3": "ops.array_ops ops.control_flow_ops ops.math_ops ops.state_ops ops.check_ops",
    "2.14": "eager.context ops.nn ops.rnn ops.rnn_cell platform.gfile",
}
_MODULES = {
    "distribute.distribution_strategy_context": "distribute.distribute_lib",
    "training.saving.checkpoint_options": "checkpoint.checkpoint_options",
    "training.saving.functional_saver": "checkpoint.functional_saver",
    "training.tracking": "trackable",
    "training.tracking.tracking": "trackable.autotrackable trackable.resource trackable.asset",
    "training.tracking.util": "checkpoint.checkpoint",
    "training.tracking.graph_view": "checkpoint.graph_view",
}


def _redirect_batch_normalization(tensorflow: Any, edits: Edits) -> None:
    if edits.release >= (2, 13):
        edits.on_import(_PYTHON + "layers.normalization", _point_at_keras_2)


def _point_at_keras_2(module: Any, edits: Edits) -> None:
    """The module looks for its layer in a place that Keras left in 2.13, and where tf-keras never had it."""

    class Normalization:
        def __getattr__(self, name: str) -> Any:
            from shims.support import tf1_extra

            if name.startswith("_"):
                raise AttributeError(name)
            package = "keras" if "keras.src.engine" in sys.modules else "tf_keras"  # Keras 3 has no engine
            edits.fired(f"{module.__name__}.{name}")
            return getattr(tf1_extra.load(f"{package}.src.legacy_tf_layers.normalization"), name)

    if object.__getattribute__(module.normalization, "__name__").endswith(
        "keras.legacy_tf_layers.normalization"
    ):
        edits.set(module, "normalization", Normalization())


table(
    "tf-private-names",
    "tensorflow",
    [
        *(
            Name(f"{_PYTHON}{old}:{name.split('=')[0]}", f"{_PYTHON}{new}:{name.split('=')[-1]}", removed)
            for (old, new, removed), names in _MOVES.items()
            for name in names.split()
        ),
        *(
            Module(_PYTHON + old, " ".join(_PYTHON + each for each in new.split()), "2.14")
            for old, new in _MODULES.items()
        ),
        Module(_PYTHON + "training.training_ops", _PYTHON + "ops.gen_training_ops", "2.16"),
        *(
            Name(f"tensorflow.python:{module.split('.')[-1]}", _PYTHON + module, removed)
            for removed, modules in _IN_PYTHON.items()
            for module in modules.split()
        ),
        *(
            Name(f"{_PYTHON}framework.tensor_shape:{name}", f".old.private_functions:{name}", "2.1")
            for name in ("scalar", "vector", "matrix")
        ),
        Name(
            _PYTHON + "pywrap_tensorflow:TF_TryEvaluateConstant_wrapper",
            ".old.private_functions:try_evaluate_constant",
            "2.2",
        ),
    ],
    function=_redirect_batch_normalization,
    summary="Private names of TensorFlow that add-on packages imported",
    symptoms=["No module named 'tf_keras.legacy_tf_layers'"],
    cause="Much of `tensorflow.python` was rearranged up to 2.16.",
    change="The old places lead to the new ones.",
)
