"""Libraries that mirror TensorFlow's functions compare signatures at import, and refuse any difference."""

from typing import Any

import shims
from shims.tables import Edits, called_by_old_code


@shims.patch(
    "tf-plain-signatures",
    framework="tensorflow",
    changed="2.14",
    implied_by={"keras": "2.14"},
    symptoms=["Arg specs do not match"],
    cause="TensorFlow's functions gained type annotations, and a last argument `layout`. "
    "The default `out_type` of `tf.shape` and `tf.size` is spelt None.",
    change="`tf_inspect.getfullargspec` shows old code none of this.",
)
def plain_signatures(tensorflow: Any, edits: Edits) -> None:
    """TensorFlow's functions show no annotations to `tf_inspect`."""

    def getfullargspec(original: Any, function: Any) -> Any:
        spec = original(function)
        if not (str(getattr(function, "__module__", "")).startswith("tensorflow.") and called_by_old_code()):
            return spec
        plain = spec._replace(annotations={})
        if spec.args[-1:] == ["layout"]:
            plain = plain._replace(args=spec.args[:-1], defaults=spec.defaults[:-1])
        if "out_type" in spec.args and spec.defaults == (None, None):
            defaults = (tensorflow.int32 if name == "out_type" else None for name in spec.args[-2:])
            plain = plain._replace(defaults=tuple(defaults))
        if plain != spec:
            edits.fired("a signature as it was")
        return plain

    edits.on_import(
        "tensorflow.python.util.tf_inspect",
        lambda tf_inspect, edits: edits.wrap(tf_inspect, "getfullargspec", getfullargspec),
    )
