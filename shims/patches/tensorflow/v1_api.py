"""TensorFlow 1 on TensorFlow 2, for old code."""

import sys
from typing import Any, List

import shims
from shims.patches.tensorflow.v1_names import V1_ONLY
from shims.support import module_views, tf1_extra
from shims.tables import Edits, called_by_old_code

_RANK = 10  # above the Keras of TensorFlow 2
_PRIVATE = """
    python core compiler compat tools tsl dtensor security _api lite.python lite.toco lite.tools
    contrib examples estimator
""".split()
# These can be imported by name only in TensorFlow 1.
_V1_MODULES = """
    app gfile logging flags layers losses metrics initializers python_io distributions spectral manip
    resource_loader nn.rnn_cell train.queue_runner saved_model.builder saved_model.loader saved_model.utils
    saved_model.constants saved_model.tag_constants saved_model.signature_constants
    saved_model.signature_def_utils
"""


# Names that stayed, with arguments that did not.
_CHANGED_CALLS = [
    "nn.dropout(!rate)",
    "nn.conv2d(filter=)",
    "nn.softmax(dim=)",
    "argmax(dimension=)",
    "expand_dims(dim=)",
    "squeeze(squeeze_dims=)",
    "nn.moments(keep_dims=)",
    *(
        f"reduce_{reduction}({keyword}=)"
        for reduction in ("sum", "mean", "max", "min", "prod")
        for keyword in ("keep_dims", "reduction_indices")
    ),
]


@shims.patch(
    "tf-v1-api",
    framework="tensorflow",
    changed="2.0",
    implied_by={"keras": "2.3"},
    symptoms=[
        "module 'tensorflow' has no attribute",
        "module 'tensorflow._api.v2. ... ' has no attribute",
        "shape ... 'int' object has no attribute 'value'",
        "tf.placeholder() is not compatible with eager execution",
        "The Session graph is empty",
        "tf.gradients is not supported when eager execution is enabled",
        "got an unexpected keyword argument 'keep_dims'",
        "got an unexpected keyword argument 'reduction_indices'",
        "got an unexpected keyword argument 'keep_prob'",
    ],
    apis=[*V1_ONLY, *("tensorflow." + call for call in _CHANGED_CALLS)],
    cause="TensorFlow 2 runs eagerly, moved sessions and much else to `tf.compat.v1`, and gave other meanings "
    "to names that stayed: `tf.nn.dropout(x, 0.9)` kept 90% and now keeps 10%.",
    change="For old code `tensorflow` is the v1 API, and TensorFlow is put in graph mode as soon as old code "
    "imports or uses it. Today's libraries still see the names of TensorFlow 2.",
    limits="Graph mode holds for the whole process. Names that are new in "
    "TensorFlow 2 stay reachable. `tf.layers` and `tf.keras` need the patch keras-2.",
)
def v1_api(tensorflow: Any, edits: Edits) -> None:
    """`tensorflow` is the v1 API, in graph mode."""
    from tensorflow.python.framework import ops

    v1 = tensorflow.compat.v1
    switched: List[bool] = []

    def enter_graph_mode(used: str) -> None:
        if not switched:
            switched.append(True)
            if ops.executing_eagerly_outside_functions() or v1.resource_variables_enabled():
                _disable_v2(v1, edits)

    table = {"": "tensorflow:compat.v1", **dict.fromkeys(_V1_MODULES.split(), "")}
    # Code that supports both releases reads the true version, and may then ask for these classes.
    table.update({name: "@tensorflow.keras." + name for name in ("initializers", "losses", "metrics")})
    table[":flags"] = "tensorflow:compat.v1.flags"
    table[":Tensor"] = f"{__name__}:tensor_class()"
    table[":pywrap_tensorflow"] = "tensorflow.python.pywrap_tensorflow"
    module_views.Layout("tensorflow", table, _RANK, False, _PRIVATE, tf1_extra.load, enter_graph_mode).show(
        edits
    )
    module_views.Layout("tensorflow.python.keras", {"": "tensorflow:compat.v1.keras"}, _RANK).show(edits)
    module_views.Layout("keras", {}, on_use=enter_graph_mode).show(edits)
    edits.on_import("tensorflow.python.ops.variable_scope", _regularize_with_tensors)
    # A recent library that imports TensorFlow for its own ends keeps eager mode until old code uses it.
    if called_by_old_code():
        enter_graph_mode("tensorflow")


def tensor_class() -> Any:
    """Graph tensors are now of a subclass, so `type(x) is tf.Tensor` fails for them."""
    original, ops = sys.modules["tensorflow"].Tensor, sys.modules["tensorflow.python.framework.ops"]
    if ops.context.executing_eagerly() or ops.executing_eagerly_outside_functions():
        return original
    return getattr(ops, "SymbolicTensor", original)


def _disable_v2(v1: Any, edits: Edits) -> None:
    import logging

    def enable_v2() -> None:
        v1.reset_default_graph()
        v1.enable_v2_behavior()

    logger = logging.getLogger("tensorflow")
    was_disabled, logger.disabled = logger.disabled, True  # it would blame shims for a deprecated call
    try:
        v1.disable_v2_behavior()
    finally:
        logger.disabled = was_disabled
    edits.on_undo(enable_v2)
    edits.fired("graph mode, and the other behaviour of TensorFlow 1")


def _regularize_with_tensors(variable_scope: Any, edits: Edits) -> None:
    """`get_variable` put a real tensor among the regularization losses, and now puts a lazy imitation."""
    lazy: Any = getattr(variable_scope, "_LazyEvalTensor", None)

    def make_loss(thunk: Any) -> Any:
        return lazy(thunk) if variable_scope.ops.executing_eagerly_outside_functions() else thunk()

    if lazy is not None:
        edits.set(variable_scope, "_LazyEvalTensor", make_loss)
