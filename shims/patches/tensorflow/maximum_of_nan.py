"""`tf.maximum(1e-10, x)` guarded a division, also where `x` was 0 / 0."""

from functools import partial
from types import SimpleNamespace
from typing import Any

import shims
from shims.tables import Edits, called_by_old_code

# These lie between the caller and the operation.
_WRAPPERS = ("tensorflow.python.util", "tensorflow.python.ops.weak_tensor_ops")


@shims.patch(
    "tf-maximum-of-nan",
    framework="tensorflow",
    changed="2.4",
    implied_by={"keras": "2.6"},
    apis=["tensorflow.maximum", "tensorflow.minimum"],
    cause="Until 2.3 they gave their first argument where the second was NaN. Now they give NaN.",
    change="Where the first argument is a Python number, they do so again.",
    limits="Between two tensors a NaN stays a NaN. So it does in the first argument, as it did on a CPU.",
)
def maximum_of_nan(tensorflow: Any, edits: Edits) -> None:
    """`tf.maximum(number, nan)` and `tf.minimum(number, nan)` are the number."""
    for name in ("maximum", "minimum"):
        # TensorFlow rewraps these during its import, so only the inner function is behind all their names.
        function = getattr(tensorflow.math, name)
        while function.__globals__["__name__"] == _WRAPPERS[1]:
            function = function.__wrapped__
        edits.wrap(
            SimpleNamespace(**{name: function}), name, partial(_bound_for_nan, edits, name), in_place=True
        )


def _bound_for_nan(edits: Edits, operation: str, original: Any, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 2 or not isinstance(args[0], (int, float)) or not called_by_old_code(*_WRAPPERS):
        return original(*args, **kwargs)
    import tensorflow.compat.v2 as tf

    bound, values, *rest = args
    if isinstance(values, tf.Tensor) and values.dtype.is_floating:
        missing = tf.math.is_nan(values)
        if not tf.executing_eagerly() or tf.reduce_any(missing):
            edits.fired(f"{operation}({bound}, nan) is {bound}")
            values = tf.where(missing, tf.constant(bound, values.dtype.base_dtype), values)
    return original(bound, values, *rest, **kwargs)
