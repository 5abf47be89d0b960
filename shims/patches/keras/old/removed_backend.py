"""Names that `keras.backend` lost."""

from typing import Any, List

import tensorflow as tf

from shims.patches.keras import source as _source

_backend, _conv_utils = _source.modules("backend utils.conv_utils")
normalize_data_format = _conv_utils.normalize_data_format
Function = _backend.GraphExecutionFunction
get_variable_shape = _backend.int_shape
is_tensor = tf.is_tensor
slice = tf.slice
_BACKEND = "tensorflow"
_FORMATS = {"tf": "channels_last", "th": "channels_first"}


def image_dim_ordering() -> str:
    return "th" if _backend.image_data_format() == _FORMATS["th"] else "tf"


def set_image_dim_ordering(dim_ordering: str) -> None:
    if dim_ordering not in _FORMATS:
        raise ValueError(f"Unknown dim_ordering: {dim_ordering!r}. It is 'tf' or 'th'.")
    _backend.set_image_data_format(_FORMATS[dim_ordering])


def _get_available_gpus() -> List[str]:
    return [device.name for device in tf.config.list_logical_devices("GPU")]


def _to_tensor(x: Any, dtype: Any) -> Any:
    return tf.convert_to_tensor(x, dtype)
