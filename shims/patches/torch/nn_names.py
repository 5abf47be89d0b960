"""Private helpers of `torch.nn` that layers of one's own were built on."""

from shims.patches.torch.convolutions import output_padding_for_subclasses
from shims.tables import Argument, Module, Name, table

_MODULES = "torch.nn.modules"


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
            ".old.layers:conv2d_forward",
            removed="1.5",
            on_class=True,
            public="torch.nn.Conv2d.conv2d_forward",
        ),
        Name(
            f"{_MODULES}.rnn:RNNCellBase.check_forward_input",
            ".old.layers:check_forward_input",
            removed="1.9",
            on_class=True,
        ),
        Name(
            f"{_MODULES}.rnn:RNNCellBase.check_forward_hidden",
            ".old.layers:check_forward_hidden",
            removed="1.9",
            on_class=True,
        ),
        Name(
            f"{_MODULES}.batchnorm:SyncBatchNorm._specify_ddp_gpu_num",
            ".old.layers:specify_ddp_gpu_num",
            removed="1.9",
            on_class=True,
        ),
        Argument("torch.nn:ParameterList.__init__", "parameters", removed="1.12", renamed="values"),
        Name("torch.nn.utils.clip_grad:inf", "math:inf", removed="2.3"),
        Name("torch.nn.grad:_grad_input_padding", ".old.layers:grad_input_padding", removed="1.13"),
        Name("torch.nn.functional:_pad", "torch.nn.functional:pad", removed="1.12"),
        Name("torch.nn.functional:_pointwise_loss", ".old.layers:pointwise_loss", removed="1.7"),
        Name("torch.nn.functional:_smooth_l1_loss", ".old.layers:smooth_l1_loss", removed="1.7"),
    ],
    function=output_padding_for_subclasses,
    summary="Private helpers of `torch.nn`, such as `_LinearWithBias` and `check_forward_input`",
    cause="They were private, but subclasses and copied layers relied on them.",
    change="Each is back, and `_output_padding` takes its old arguments in a subclass of a transposed convolution.",
)
