"""Helpers that `keras.utils` lost."""

from typing import Any

from shims.patches.keras import source as _source
from shims.tables import placeholder as _placeholder

_conv_utils = _source.module("utils.conv_utils")
multi_gpu_model = _placeholder(
    "keras.utils.multi_gpu_model", "use tf.distribute.MirroredStrategy, or one GPU"
)
HDF5Matrix = _placeholder("keras.utils.HDF5Matrix", "pass the h5py dataset itself")
convert_all_kernels_in_model = _placeholder(
    "keras.utils.convert_all_kernels_in_model", "it converted weights from Theano"
)
convert_kernel = _placeholder("keras.utils.conv_utils.convert_kernel", "it converted weights from Theano")


def to_list(x: Any, allow_tuple: bool = False) -> Any:
    if allow_tuple and isinstance(x, tuple):
        return list(x)
    return x if isinstance(x, list) else [x]


def unpack_singleton(x: Any) -> Any:
    return x[0] if len(x) == 1 else x


def object_list_uid(object_list: Any) -> str:
    return ", ".join(str(id(each)) for each in to_list(object_list))


def transpose_shape(shape: Any, target_format: str, spatial_axes: Any) -> Any:
    if _conv_utils.normalize_data_format(target_format) == "channels_last":
        return shape
    return type(shape)([*shape[: spatial_axes[0]], shape[-1], *(shape[axis] for axis in spatial_axes)])


def deconv_length(
    dim_size: Any,
    stride_size: int,
    kernel_size: int,
    padding: str,
    output_padding: Any = None,
    dilation: int = 1,
) -> Any:
    return _conv_utils.deconv_output_length(
        dim_size, kernel_size, padding, output_padding, stride_size, dilation
    )
