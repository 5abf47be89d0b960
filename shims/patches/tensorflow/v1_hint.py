"""Says which setting brings back a name of TensorFlow 1, when code fails on one."""

from typing import Any

import shims
from shims.tables import Edits

_NAMESPACES = "train nn summary image data io math random saved_model graph_util test linalg sparse".split()
_MODULES = "contrib examples app gfile layers losses metrics logging flags python_io".split()


@shims.patch(
    "tf-v1-hint",
    framework="tensorflow",
    versions=">=2.0",
    cause="The name is in TensorFlow 1 only. Serving it would need graph mode, and a program that only asks "
    '`hasattr(tf, "Session")` must not be switched to that.',
    change="The lookup fails as before, and the error gives the setting that runs TensorFlow 1 code.",
    before="AttributeError: module 'tensorflow' has no attribute 'Session'",
    after="AttributeError: module 'tensorflow' has no attribute 'Session'. This is TensorFlow 1 code. "
    "To run it as such, set SHIMS_AS_OF=tensorflow==1.15 (or use `shims run --as-of tensorflow==1.15`), "
    "or better, give the code's own pins or date.",
    reference="`tf.compat.v1`, where TensorFlow 2 keeps these names",
)
def v1_hint(tensorflow: Any, edits: Edits) -> None:
    """The error for a name of TensorFlow 1 gives the setting that brings it back."""
    from shims.support.period_hint import Hint

    hint = Hint(edits, "TensorFlow 1", "tensorflow==1.15", "tf-v1-api")
    v1 = tensorflow.compat.v1
    hint.on_attributes(tensorflow, lambda name: name == "contrib" or name in vars(v1))
    for namespace in _NAMESPACES:
        hint.on_attributes(getattr(tensorflow, namespace), vars(getattr(v1, namespace)).__contains__)

    def on_keras_module(module: Any, edits: Edits) -> None:
        hint.on_attributes(module, vars(getattr(v1, module.__name__.rpartition(".")[2])).__contains__)

    for namespace in ("losses", "metrics", "initializers"):  # these are Keras's now
        edits.on_import("keras._tf_keras.keras." + namespace, on_keras_module)
    hint.on_modules("tensorflow." + name for name in _MODULES)
