"""What convolutions accepted, how they padded, and their private methods."""

import linecache
from typing import Any

from shims.patches.torch.subclasses import on_first_subclass
from shims.patches.torch.tensors import Args, Kwargs, argument, is_tensor
from shims.support.torch_compilers import guard, keep_scriptable
from shims.tables import DECLINED, Call, Edits, Meaning, Retry, asking_frame, table

_PADDING_MODE = 11


def _as_conv2d(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    weight = argument(args, kwargs, 1, "weight")
    if not (is_tensor(weight) and weight.dim() == 4):
        return DECLINED
    call.fired("conv1d with a weight of four dimensions")
    return torch.conv2d(*args, **kwargs)


table(
    "torch-conv1d-images",
    "torch",
    [
        Retry(
            "torch.nn.functional:conv1d",
            RuntimeError,
            "Expected 2D (unbatched) or 3D (batched) input to conv1d",
            _as_conv2d,
            removed="1.11",
            through="torch.nn",
        )
    ],
    changed="1.11",
    function=keep_scriptable,
    summary="`Conv1d` with a two-dimensional kernel is a two-dimensional convolution.",
    cause="The weight alone decided the number of dimensions, so `Conv1d` with a kernel of (1, 3) worked.",
    change="For old code, `conv1d` with a weight of four dimensions is `conv2d`.",
)


def _with_own_bias(call: Call, layer: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired("_conv_forward without a bias")
    return call(layer, *args, bias=layer.bias, **kwargs)


table(
    "torch-conv-forward",
    "torch",
    [
        Retry(
            "torch.nn:Conv2d._conv_forward",
            TypeError,
            "_conv_forward() missing 1 required positional argument: 'bias'",
            _with_own_bias,
            removed="1.8",
            in_place=True,
        )
    ],
    changed="1.8",
    summary="`Conv2d._conv_forward(input, weight)` uses the layer's bias.",
    cause="torch 1.8 added the bias as an argument.",
    change="Left out, it is the layer's own. This waits for a period, since every convolution passes here.",
)


def _lacks_dimensions(args: Args, kwargs: Kwargs) -> bool:
    """The new parameter stands where the dilation, a tuple, stood."""
    return "num_spatial_dims" not in kwargs and not (len(args) > 6 and isinstance(args[6], int))


def _with_dimensions(original: Any, layer: Any, *args: Any, **kwargs: Any) -> Any:
    if len(args) > 5:
        args, kwargs["dilation"] = args[:5], args[5]
    if len(args) == 2 and "stride" not in kwargs:
        args += (layer.stride, layer.padding, layer.kernel_size)
    return original(layer, *args, num_spatial_dims=len(layer.kernel_size), **kwargs)


def _old_output_padding(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired("_output_padding without num_spatial_dims", "1.12")
    return _with_dimensions(call, *args, **kwargs)


def output_padding_for_subclasses(torch: Any, edits: Edits) -> None:
    """Every transposed convolution calls the method, so it is wrapped only once a subclass names it."""

    def output_padding(original: Any, *args: Any, **kwargs: Any) -> Any:
        if not (_lacks_dimensions(args, kwargs) and edits.serves(TypeError, "1.12")):
            return original(*args, **kwargs)
        edits.fired("_output_padding without num_spatial_dims", "1.12")
        return _with_dimensions(original, *args, **kwargs)

    def names_it(cls: type) -> bool:
        codes = (value.__code__ for value in vars(cls).values() if type(value) is type(names_it))
        return not cls.__module__.startswith("torch.") and any(
            "_output_padding" in code.co_names for code in codes
        )

    if edits.release >= (1, 12):
        base = torch.nn.modules.conv._ConvTransposeNd
        on_first_subclass(
            base, names_it, lambda: edits.wrap(base, "_output_padding", output_padding, True), edits
        )


table(
    "torch-output-padding",
    "torch",
    [
        Meaning(
            "torch.nn.modules.conv:_ConvTransposeNd._output_padding",
            _old_output_padding,
            when=_lacks_dimensions,
            in_place=True,
        )
    ],
    changed="1.12",
    summary="`_output_padding` of a transposed convolution takes its old arguments.",
    symptoms=["_output_padding() missing 1 required positional argument: 'num_spatial_dims'"],
    cause="torch 1.12 added the number of dimensions as an argument.",
    change="Left out, it is the layer's own. A subclass needs no period for this: see `torch-nn-names`.",
)


def _has_a_padding_mode(args: Args, kwargs: Kwargs) -> bool:
    return argument(args, kwargs, _PADDING_MODE, "padding_mode") not in (None, "zeros")


def _was_chosen_for_this_release(layer: Any) -> bool:
    """As in `padding = 1 if torch.__version__ >= "1.5" else 2`: it keeps the size today, and the file asks."""
    sides = zip(layer.padding, layer.dilation, layer.kernel_size)
    if not all(2 * padding == dilation * (size - 1) for padding, dilation, size in sides):
        return False
    frame = asking_frame("torch.nn")
    lines = linecache.getlines(frame.f_code.co_filename, frame.f_globals) if frame else []
    return any("torch.__version__" in line and "print" not in line for line in lines)


def _with_old_padding(call: Call, *args: Any, **kwargs: Any) -> None:
    mode = argument(args, kwargs, _PADDING_MODE, "padding_mode")
    if mode != "circular":
        call.tell(f"padding_mode={mode!r} pads with zeros, as it did before torch 1.5")
        call(*args[:_PADDING_MODE], **dict(kwargs, padding_mode="zeros"))
        return
    call(*args, **kwargs)
    if _was_chosen_for_this_release(args[0]):
        return
    call.fired("circular padding is split between the sides")
    totals = [total if total > 1 else 0 for total in args[0].padding[::-1]]  # 1 padded neither side
    sides = [half for total in totals for half in ((total + 1) // 2, total // 2)]
    args[0]._reversed_padding_repeated_twice = sides


table(
    "torch-padding-modes",
    "torch",
    [Meaning("torch.nn.modules.conv:_ConvNd.__init__", _with_old_padding, "torch.nn", _has_a_padding_mode)],
    changed="1.5",
    function=guard,
    summary="A convolution pads with zeros, or circularly by half of `padding` on each side.",
    symptoms=["padding_mode must be one of"],
    cause="Until torch 1.5, `circular` split `padding` between the two sides, and any other mode, "
    "`reflect` included, padded with zeros.",
    change="A convolution that old code makes pads as it did then.",
    limits="Circular padding that keeps the size today is left alone in a file that asks for `torch.__version__`.",
    apis=[f"torch.nn.Conv{n}d(padding_mode=)" for n in "123"],
)
