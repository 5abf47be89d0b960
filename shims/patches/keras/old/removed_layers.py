"""Layers that Keras 2 dropped."""

from typing import Any

from shims.patches.keras import source as _source
from shims.tables import placeholder as _placeholder

_layers = _source.module("layers")


def _atrous(layer: Any) -> Any:
    def dilated(*args: Any, atrous_rate: Any = 1, **kwargs: Any) -> Any:
        return layer(*args, dilation_rate=atrous_rate, **kwargs)

    return dilated


AtrousConv1D = AtrousConvolution1D = _atrous(_layers.Conv1D)
AtrousConv2D = AtrousConvolution2D = _atrous(_layers.Conv2D)
PeepholeLSTMCell = _placeholder("keras.experimental.PeepholeLSTMCell", "tf-keras has nothing like it")
Highway, MaxoutDense, Merge, Recurrent, ConvRecurrent2D = (
    _placeholder(f"keras.layers.{name}", "it is a layer of Keras 1, which tf-keras has nothing like")
    for name in ("Highway", "MaxoutDense", "Merge", "Recurrent", "ConvRecurrent2D")
)
