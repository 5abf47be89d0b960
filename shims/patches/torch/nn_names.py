"""Private helpers of `torch.nn` that layers of one's own were built on."""

from shims.tables import Argument, Module, Name, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_MODULES = "torch.nn.modules"


def _output_padding(torch: "Any", edits: "Edits") -> None:
    def output_padding(stock: "Any", layer: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        # The new parameter stands where the dilation, a tuple, stood.
        if "num_spatial_dims" not in kwargs and not (len(args) > 5 and isinstance(args[5], int)):
            edits.fired("_output_padding without num_spatial_dims", "1.12")
            if len(args) > 5:
                args, kwargs["dilation"] = args[:5], args[5]
            kwargs["num_spatial_dims"] = len(layer.kernel_size)
            if len(args) == 2 and "stride" not in kwargs:
                args += (layer.stride, layer.padding, layer.kernel_size)
        return stock(layer, *args, **kwargs)

    if edits.release >= (1, 12):
        edits.wrap(torch.nn.modules.conv._ConvTransposeNd, "_output_padding", output_padding, in_place=True)


table(
    "torch-nn-names",
    "torch",
    [
        Module("torch.nn._VF", "torch._VF", removed="1.5"),
        Name(f"{_MODULES}.instancenorm:_BatchNorm", f"{_MODULES}.batchnorm:_BatchNorm", removed="1.4"),
        Name(
            f"{_MODULES}.linear:_LinearWithBias",
            f"{_MODULES}.linear:NonDynamicallyQuantizableLinear",
            removed="1.9",
        ),
        Name(
            f"{_MODULES}.activation:_LinearWithBias",
            f"{_MODULES}.linear:NonDynamicallyQuantizableLinear",
            removed="1.9",
        ),
        Name(f"{_MODULES}.module:ModuleAttributeError", "builtins:AttributeError", removed="1.8"),
        Name(
            f"{_MODULES}.conv:Conv2d.conv2d_forward",
            "._layers:conv2d_forward",
            removed="1.5",
            on_class=True,
            public="torch.nn.Conv2d.conv2d_forward",
        ),
        Name(
            f"{_MODULES}.rnn:RNNCellBase.check_forward_input",
            "._layers:check_forward_input",
            removed="1.9",
            on_class=True,
        ),
        Name(
            f"{_MODULES}.rnn:RNNCellBase.check_forward_hidden",
            "._layers:check_forward_hidden",
            removed="1.9",
            on_class=True,
        ),
        Name(
            f"{_MODULES}.batchnorm:SyncBatchNorm._specify_ddp_gpu_num",
            "._layers:specify_ddp_gpu_num",
            removed="1.9",
            on_class=True,
        ),
        Argument("torch.nn:ParameterList.__init__", "parameters", removed="1.12", renamed="values"),
        Name("torch.nn.utils.clip_grad:inf", "math:inf", removed="2.3"),
        Name("torch.nn.grad:_grad_input_padding", "._layers:grad_input_padding", removed="1.13"),
        Name("torch.nn.functional:_pad", "torch.nn.functional:pad", removed="1.12"),
        Name("torch.nn.functional:_pointwise_loss", "._layers:pointwise_loss", removed="1.7"),
        Name("torch.nn.functional:_smooth_l1_loss", "._layers:smooth_l1_loss", removed="1.7"),
    ],
    function=_output_padding,
    summary="Private helpers of `torch.nn`, such as `_LinearWithBias` and `check_forward_input`",
    symptoms=["_output_padding() missing 1 required positional argument: 'num_spatial_dims'"],
    cause="They were private, but subclasses and copied layers relied on them.",
    change="Each is back, and `_output_padding` of a transposed convolution takes its old arguments.",
)
