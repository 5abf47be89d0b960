from typing import Any, Optional, Sequence

from . import layers
from ._operators import Tensor


def simple_img_conv_pool(
    input: Tensor,
    num_filters: int,
    filter_size: Any,
    pool_size: Any,
    pool_stride: Any,
    pool_padding: Any = 0,
    pool_type: str = "max",
    global_pooling: bool = False,
    conv_stride: Any = 1,
    conv_padding: Any = 0,
    conv_dilation: Any = 1,
    conv_groups: int = 1,
    param_attr: Any = None,
    bias_attr: Any = None,
    act: Optional[str] = None,
    use_cudnn: bool = True,
) -> Tensor:
    window = conv_stride, conv_padding, conv_dilation, conv_groups
    features = layers.conv2d(input, num_filters, filter_size, *window, param_attr, bias_attr, use_cudnn, act)
    return layers.pool2d(features, pool_size, pool_type, pool_stride, pool_padding, global_pooling)


def img_conv_group(
    input: Tensor,
    conv_num_filter: Sequence[int],
    pool_size: Any,
    conv_padding: Any = 1,
    conv_filter_size: Any = 3,
    conv_act: Optional[str] = None,
    param_attr: Any = None,
    conv_with_batchnorm: Any = False,
    conv_batchnorm_drop_rate: Any = 0.0,
    pool_stride: Any = 1,
    pool_type: str = "max",
    use_cudnn: bool = True,
) -> Tensor:
    settings = conv_filter_size, conv_padding, param_attr, conv_with_batchnorm, conv_batchnorm_drop_rate
    for index, filters in enumerate(conv_num_filter):
        size, padding, attr, normed, rate = (
            one[index] if hasattr(one, "__len__") else one for one in settings
        )
        input = layers.conv2d(
            input, filters, size, padding=padding, param_attr=attr, act=None if normed else conv_act
        )
        if normed:
            input = layers.batch_norm(input, conv_act)
            input = layers.dropout(input, rate) if abs(rate) > 1e-5 else input
    return layers.pool2d(input, pool_size, pool_type, pool_stride)


def sequence_conv_pool(
    input: Tensor,
    num_filters: int,
    filter_size: int,
    param_attr: Any = None,
    act: str = "sigmoid",
    pool_type: str = "max",
    bias_attr: Any = None,
) -> Tensor:
    features = layers.sequence_conv(
        input, num_filters, filter_size, param_attr=param_attr, bias_attr=bias_attr, act=act
    )
    return layers.sequence_pool(features, pool_type)


def glu(input: Tensor, dim: int = -1) -> Tensor:
    values, gates = layers.split(input, 2, dim)
    return layers.elementwise_mul(values, layers.sigmoid(gates))


def scaled_dot_product_attention(
    queries: Tensor, keys: Tensor, values: Tensor, num_heads: int = 1, dropout_rate: float = 0.0
) -> Tensor:
    def by_head(x: Tensor) -> Tensor:
        projected = x if num_heads == 1 else layers.fc(x, x.shape[-1], 2)
        return layers.transpose(
            layers.reshape(projected, [0, 0, num_heads, x.shape[-1] // num_heads]), [0, 2, 1, 3]
        )

    q, k, v = by_head(queries), by_head(keys), by_head(values)
    weights = layers.softmax(layers.matmul(q * k.shape[-1] ** -0.5, k, transpose_y=True))
    context = layers.matmul(layers.dropout(weights, dropout_rate) if dropout_rate else weights, v)
    return layers.reshape(layers.transpose(context, [0, 2, 1, 3]), [0, 0, values.shape[-1]])
