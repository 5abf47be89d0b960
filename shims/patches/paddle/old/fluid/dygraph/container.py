"""Today's containers, on the `Layer` of the period."""

import paddle

from .layers import Layer


class Sequential(paddle.nn.Sequential, Layer):
    pass


class LayerList(paddle.nn.LayerList, Layer):
    pass


class ParameterList(paddle.nn.ParameterList, Layer):
    pass
