"""Removed helpers of `torchvision.models` and `torchvision.ops`."""

import inspect
import math
from typing import Any

from torch import nn
from torchvision.models import densenet

from shims.patches.torchvision.old import model_urls
from shims.tables import Call


class _Weights:
    """As much of a member of a weights enum as the loader of DenseNet uses."""

    def __init__(self, url: str) -> None:
        self.url = url

    def get_state_dict(self, progress: bool, **checks: object) -> Any:
        return model_urls.download(self.url, progress)


def build(call: Call, *args: Any, **kwargs: Any) -> Any:
    """The old call had `arch` first, and `pretrained` where `weights` stands today."""
    family = call.name[1:]
    parameters = inspect.signature(call.again).parameters.values()
    names = [parameter.name for parameter in parameters if parameter.kind is parameter.POSITIONAL_OR_KEYWORD]
    names = ["arch", *("pretrained" if name == "weights" else name for name in names)]
    options = dict(zip(names, args), **kwargs)
    leading = [options.pop(name) for name in names]
    arch, pretrained = leading.pop(0), leading[names.index("pretrained") - 1]
    progress = leading[names.index("progress") - 1]
    leading[names.index("pretrained") - 1] = None
    if pretrained and family == "vgg":
        options["init_weights"] = False
    model = call(*leading, *args[len(names) :], **options)
    if pretrained:
        url = model_urls.table_of(f"torchvision.models.{family}")[arch]
        if url is None:
            raise NotImplementedError(f"{arch} had no pretrained weights")
        if family == "densenet":  # its files have keys that need renaming
            densenet._load_state_dict(model, _Weights(url), progress)
        else:
            model.load_state_dict(_Weights(url).get_state_dict(progress))
    return model


class ConvBNReLU(nn.Sequential):
    def __init__(
        self,
        in_planes: int,
        out_planes: int,
        kernel_size: int = 3,
        stride: int = 1,
        groups: int = 1,
        norm_layer: Any = None,
        activation_layer: Any = None,
        dilation: int = 1,
    ) -> None:
        padding = (kernel_size - 1) // 2 * dilation
        super().__init__(
            nn.Conv2d(in_planes, out_planes, kernel_size, stride, padding, dilation, groups, bias=False),
            (norm_layer or nn.BatchNorm2d)(out_planes),
            (activation_layer or nn.ReLU6)(inplace=True),
        )
        self.out_channels = out_planes


def initialize_vgg(model: Any) -> None:
    for layer in model.modules():
        if isinstance(layer, nn.Conv2d):
            nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
        elif isinstance(layer, nn.Linear):
            nn.init.normal_(layer.weight, std=0.01)
        elif isinstance(layer, nn.BatchNorm2d):
            nn.init.ones_(layer.weight)
        else:
            continue
        if layer.bias is not None:
            nn.init.zeros_(layer.bias)


def smooth_l1_loss(input: Any, target: Any, beta: float = 1 / 9, size_average: bool = True) -> Any:
    return nn.functional.smooth_l1_loss(input, target, beta=beta, reduction="mean" if size_average else "sum")


def new_empty_tensor(x: Any, shape: Any) -> Any:
    """An empty result that stays in the graph of `x`, so that its weights get a gradient."""
    return x.reshape(shape) if not x.numel() and 0 in shape else x.new_empty(shape)


def output_size(dim: int, input: Any, size: Any, scale_factor: Any) -> Any:
    if (size is None) == (scale_factor is None):
        raise ValueError("give either size or scale_factor")
    return (
        size if size is not None else [math.floor(side * scale_factor) for side in input.shape[2 : 2 + dim]]
    )
