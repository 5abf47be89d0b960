"""The modules of TensorFlow 1, and the switch to its graph mode."""

import sys

from tensorflow.python.framework import ops

from shims.core.callers import called_by_old_code
from shims.support import old_faces, tf1_extra

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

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


def show_v1(tensorflow: "Any", edits: "Edits") -> None:
    v1 = tensorflow.compat.v1
    switched: "list[bool]" = []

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
    old_faces.Face("tensorflow", table, _RANK, False, _PRIVATE, tf1_extra.load, enter_graph_mode).show(edits)
    old_faces.Face("tensorflow.python.keras", {"": "tensorflow:compat.v1.keras"}, _RANK).show(edits)
    old_faces.Face("keras", {}, on_use=enter_graph_mode).show(edits)
    edits.on_import("tensorflow.python.ops.variable_scope", _regularize_with_tensors)
    # A recent library that imports TensorFlow for its own ends keeps eager mode until old code uses it.
    if called_by_old_code():
        enter_graph_mode("tensorflow")


def tensor_class() -> "Any":
    """Graph tensors are now of a subclass, so `type(x) is tf.Tensor` fails for them."""
    stock = sys.modules["tensorflow"].Tensor
    if ops.context.executing_eagerly() or ops.executing_eagerly_outside_functions():
        return stock
    return getattr(ops, "SymbolicTensor", stock)


def _disable_v2(v1: "Any", edits: "Edits") -> None:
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


def _regularize_with_tensors(variable_scope: "Any", edits: "Edits") -> None:
    """`get_variable` put a real tensor among the regularization losses, and now puts a lazy imitation."""
    lazy: "Any" = getattr(variable_scope, "_LazyEvalTensor", None)

    def make_loss(thunk: "Any") -> "Any":
        return lazy(thunk) if variable_scope.ops.executing_eagerly_outside_functions() else thunk()

    if lazy is not None:
        edits.set(variable_scope, "_LazyEvalTensor", make_loss)
