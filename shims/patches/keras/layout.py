"""Where tf-keras keeps what the releases of Keras 2 had."""

import sys
from typing import Any, Mapping

from shims.patches.keras import source, standalone
from shims.support import module_views, tf1_extra
from shims.tables import Edits

STANDALONE = "keras"
IN_TENSORFLOW = ("tensorflow.keras", "tensorflow.python.keras", "tensorflow.compat.v2.keras")
V1 = "tensorflow.compat.v1.keras"
_KERAS_ALIASES = ("losses", "metrics", "optimizers", "initializers")

# In a target, "$" is Keras 2's package, "~" its private one, "+" is old/, and "@." is the same Keras.
_LAYER_MODULES = """
    core convolutional convolutional_recurrent pooling recurrent recurrent_v2 cudnn_recurrent normalization
    normalization_v2 merge embeddings wrappers advanced_activations noise local dense_attention
"""
_LAYER_NAMES = {
    **{
        f"{name}{rank}D": f"~layers:Conv{rank}DTranspose"
        for name in ("Deconv", "Deconvolution")
        for rank in (2, 3)
    },
    **{f"_Pooling{rank}D": f"~layers.pooling.base_pooling{rank}d:Pooling{rank}D" for rank in (1, 2, 3)},
    **{
        f"_GlobalPooling{rank}D": f"~layers.pooling.base_global_pooling{rank}d:GlobalPooling{rank}D"
        for rank in (1, 2, 3)
    },
    "Conv": "~layers.convolutional.base_conv:Conv",
    "_Conv": "~layers.convolutional.base_conv:Conv",
    "SeparableConv": "~layers.convolutional.base_separable_conv:SeparableConv",
    "_SeparableConv": "~layers.convolutional.base_separable_conv:SeparableConv",
    "_Merge": "~layers.merging.base_merge:_Merge",
    "BatchNormalizationBase": "~layers.normalization.batch_normalization:BatchNormalizationBase",
    "_standardize_args": "~layers.rnn.rnn_utils:standardize_args",
    "_generate_zero_filled_state_for_cell": "~layers.rnn.rnn_utils:generate_zero_filled_state_for_cell",
    "conv_utils": "@.utils.conv_utils",
    "interfaces": "@.legacy.interfaces",
}
_IMPORTED_BY_BACKEND = {
    **{
        name: f"tensorflow.python.ops.{name}"
        for name in ("control_flow_ops", "functional_ops", "tensor_array_ops")
    },
    "ctc": "tensorflow.python.ops.ctc_ops",
    "tf_ops": "tensorflow.python.framework.ops",
    "moving_averages": "tensorflow.python.training.moving_averages",
    "device_lib": "tensorflow.python.client.device_lib",
    "config_pb2": "tensorflow.core.protobuf.config_pb2",
    "tf": "tensorflow",
    "np": "numpy",
    "os": "os",
}
_LAYOUT = {
    **{f"layers.{module}": "@.layers @.engine.base_layer" for module in _LAYER_MODULES.split()},
    "layers": "+removed_layers $.api._v1.keras.layers ~layers.rnn.dropout_rnn_cell_mixin",
    "layers.experimental": "",
    **{f"layers:{name}": target for name, target in _LAYER_NAMES.items()},
    # `from keras.layers import *` brought these along, and scripts rely on it.
    **{f"layers:{name}": f"@.{name}" for name in "activations initializers regularizers constraints".split()},
    **{f"{module}:K": "@.backend" for module in ("layers", "models", "optimizers", "losses", "callbacks")},
    **{f"{module}:np": "numpy" for module in ("layers", "models", "callbacks")},
    **{
        f"{module}:{name}": f"@.utils.generic_utils:{name}"
        for module in "layers backend models initializers activations metrics".split()
        for name in "has_arg to_list transpose_shape serialize_keras_object deserialize_keras_object".split()
    },
    "engine": "~engine.base_layer ~engine.input_layer ~engine.training ~engine.input_spec",
    "engine:get_source_inputs": "~utils.layer_utils:get_source_inputs",
    "engine.base_layer": "~engine.input_spec ~engine.node @.utils.generic_utils",
    "engine.base_layer:_to_snake_case": "~utils.generic_utils:to_snake_case",
    "engine.input_layer": "@.engine.base_layer",
    "engine.sequential": "@.engine",
    "engine.training": "@.engine.network @.engine.training_utils",
    "engine.network": "@.engine @.engine.base_layer",
    "engine.network:Network": "~engine.functional:Functional",
    "engine.network:Container": "~engine.functional:Functional",
    "engine.topology": "@.engine.network @.engine.saving",
    "engine.saving": "+weight_files ~saving.legacy.hdf5_format @.models",
    "engine.training_utils": "~engine.training_utils_v1 @.utils.generic_utils",
    "engine.training_arrays": "~engine.training_arrays_v1",
    "engine.training_generator": "~engine.training_generator_v1",
    "backend": "$.api._v1.keras.backend +removed_backend",
    **{f"backend:{name}": target for name, target in _IMPORTED_BY_BACKEND.items()},
    "backend.common": "@.backend",
    "backend.tensorflow_backend": "@.backend",
    "backend_config": "~backend_config",
    "objectives": "@.losses",
    "optimizer_v1": "~optimizers.optimizer_v1",
    "optimizer_v2": "~optimizers.legacy",
    "optimizer_v2.learning_rate_schedule": "~optimizers.schedules.learning_rate_schedule",
    "optimizers.optimizer_v2": "@.optimizer_v2",
    "initializers.initializers_v2": "~initializers.initializers",
    "models": "@.engine",
    "saving.hdf5_format": "+weight_files ~saving.legacy.hdf5_format",
    "saving.saving_utils": "~saving.legacy.saving_utils",
    "utils": "+removed_utils ~utils.layer_utils",
    "utils.generic_utils": "~saving.legacy.serialization ~saving.object_registration +removed_utils",
    "utils.all_utils": "@.utils",
    "utils.multi_gpu_utils": "+removed_utils",
    "utils.training_utils": "+removed_utils",
    **{
        f"utils.{name}_utils": f"~utils.{name}_utils"
        for name in "conv data io losses metrics np vis control_flow".split()
    },
    "utils.tf_utils": "~utils.tf_utils ~utils.control_flow_util",
    "utils.layer_utils": "~utils.layer_utils +removed_utils",
    "utils.conv_utils:convert_kernel": "+removed_utils:convert_kernel",
    "utils.tf_inspect": "~utils.tf_inspect",
    # These took the dictionaries that `get_config` gave before the format changed.
    "utils:serialize_keras_object": "~saving.legacy.serialization:serialize_keras_object",
    "utils:deserialize_keras_object": "~saving.legacy.serialization:deserialize_keras_object",
    "preprocessing.text": "~preprocessing.text",
    "preprocessing.image": "~utils.image_utils",
    "preprocessing.sequence:pad_sequences": "~utils.data_utils:pad_sequences",
    "applications.mobilenetv2": "@.applications.mobilenet_v2",
    "applications.resnet50": "~applications.resnet",
    "applications.imagenet_utils:_obtain_input_shape": "~applications.imagenet_utils:obtain_input_shape",
    "applications.regnet": "",
    "mixed_precision.experimental": "@.mixed_precision",
    "mixed_precision.experimental:set_policy": "$.mixed_precision:set_global_policy",
    "experimental": "~optimizers.schedules.learning_rate_schedule",
    "experimental:PeepholeLSTMCell": "+removed_layers:PeepholeLSTMCell",
    "initializers:_compute_fans": "~initializers.initializers:_compute_fans",
    "utils.conv_utils:deconv_length": "+removed_utils:deconv_length",
    "utils.io_utils:HDF5Matrix": "+removed_utils:HDF5Matrix",
    "utils.generic_utils:to_list": "+removed_utils:to_list",
    "legacy": "",
    "legacy.interfaces": "+legacy_interfaces",
    "legacy.layers": "@.layers",
    "wrappers": "",
    "wrappers.scikit_learn": "+scikit_learn",
    "src.engine": "",
}


def show(
    edits: Edits,
    root: str,
    table: Mapping[str, str],
    rank: int = 0,
) -> None:
    expanded = {
        key: targets.replace("~", "$.src.")
        .replace("$", source.package())
        .replace("+", f"{__package__}.old.")
        .replace("@.", f"@{root}.")
        for key, targets in table.items()
    }
    # Keras 3 lends the first to TensorFlow. Keras 2 is made of the others.
    exempt = ["_tf_keras", *(["src", "api", "protobuf"] if root == source.package() else [])]
    on_use = standalone.note_use if rank == 0 else None
    module_views.Layout(root, expanded, rank, "" in table, exempt, tf1_extra.load, on_use, True).show(edits)


def show_keras_2(edits: Edits) -> None:
    for root in (STANDALONE, *IN_TENSORFLOW):
        show(edits, root, {"": "$ $.src", **_LAYOUT})
    show(edits, V1, {"": "$.api._v1.keras $.src", **_LAYOUT})
    aliases = {f":{name}": f"@tensorflow.keras.{name}" for name in _KERAS_ALIASES}
    module_views.Layout("tensorflow", {":keras": "@tensorflow.keras", **aliases}).show(edits)
    layers = {"": f"{source.v1_api()}.__internal__.legacy.layers"}
    module_views.Layout("tensorflow.compat.v1.layers", layers, load=tf1_extra.load).show(edits)
    # TensorFlow runs each of these modules a second time when it is imported by its public name.
    for package in ("tensorflow._api.v2.compat", "tensorflow.compat"):
        edits.on_import(package + ".v1", _fill_compat_v1)
        edits.on_import(package + ".v2", _fill_compat_v2)


def _fill_compat_v1(v1: Any, edits: Edits) -> None:
    """These names serve only TensorFlow 1 code, and lead nowhere under Keras 3."""
    edits.set(v1, "keras", module_views.view(V1))
    edits.set(v1, "layers", module_views.view("tensorflow.compat.v1.layers"))
    if source.package() == "tf_keras":
        edits.set(v1.nn, "rnn_cell", sys.modules["tensorflow._api.v2.compat.v1.nn.rnn_cell"])


def _fill_compat_v2(v2: Any, edits: Edits) -> None:
    for path in ("keras", *(f"keras.{name}" for name in _KERAS_ALIASES)):
        module = module_views.view(f"tensorflow.compat.v2.{path}")
        if source.package() == "keras":  # the libraries of that day use these names
            module = module_views.for_old_code(module, otherwise=f"keras.api._v2.{path}")
        edits.set(v2, path.split(".")[-1], module)
