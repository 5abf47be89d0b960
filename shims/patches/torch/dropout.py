"""Which elements dropout and noise fall on."""

from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, argument, is_permuted, is_plain
from shims.support.torch_compilers import keep_scriptable
from shims.tables import Call, Meaning, table

_FUNCTIONAL = "torch.nn.functional"


def _dropout(call: Call, input: Any, p: float = 0.5, training: bool = True, inplace: bool = False) -> Any:
    if not (training and 0 < p < 1):
        return call(input, p, training, inplace)
    call.fired("dropout draws its mask in the order of the indices")
    mask = call(input.new_ones(input.shape), p, True)
    return input.mul_(mask) if inplace else input * mask


def _alpha_dropout(
    call: Call, input: Any, p: float = 0.5, training: bool = False, inplace: bool = False
) -> Any:
    if not (training and 0 < p < 1):
        return call(input, p, training, inplace)
    call.fired("alpha_dropout draws its mask in the order of the indices")
    result = call(input.contiguous(), p, True)
    return input.copy_(result) if inplace else result


table(
    "torch-dropout-order",
    "torch",
    [
        Meaning(f"{_FUNCTIONAL}:dropout", _dropout, "torch.nn", is_permuted, in_place=True),
        Meaning(f"{_FUNCTIONAL}:alpha_dropout", _alpha_dropout, "torch.nn", is_permuted, in_place=True),
    ],
    ">=2.7",
    changed="2.0",
    scan_rows=False,
    summary="Seeded dropout of a transposed tensor drops the elements that it did.",
    cause="The mask was drawn in the order of the indices. It now follows the order in memory.",
    change="On the CPU, old code gets the old mask.",
    limits="Not on a GPU, and not for code of torch 2.0 to 2.6, whose masks came from another generator.",
)


def _contiguous_noise(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    if "memory_format" not in kwargs:
        call.fired(f"{call.name} draws in the order of the indices")
        kwargs["memory_format"] = torch.contiguous_format
    return call(*args, **kwargs)


table(
    "torch-noise-order",
    "torch",
    [Meaning("torch:{rand_like,randn_like}", _contiguous_noise, when=is_permuted)],
    changed="1.5",
    function=keep_scriptable,
    scan_rows=False,
    summary="Seeded `rand_like` and `randn_like` of a transposed tensor draw what they did.",
    cause="Their result was contiguous. Since torch 1.5 it has the strides of the input, and other draws.",
    change="On the CPU, old code gets a contiguous result.",
)


def _has_four_dimensions(args: Args, kwargs: Kwargs) -> bool:
    input = argument(args, kwargs, 0, "input")
    return is_plain(input) and input.dim() == 4


def _by_channel(call: Call, input: Any, p: float = 0.5, training: bool = True, inplace: bool = False) -> Any:
    import torch

    if not (training and 0 < p < 1):
        return call(input, p, training, inplace)
    call.fired("dropout3d takes four dimensions for a batch")
    return (torch.feature_dropout_ if inplace else torch.feature_dropout)(input, p, True)


table(
    "torch-dropout3d-images",
    "torch",
    [Meaning(f"{_FUNCTIONAL}:dropout3d", _by_channel, "torch.nn", _has_four_dimensions, in_place=True)],
    changed="1.11",
    summary="`Dropout3d` drops channels of a batch of images, not whole images.",
    cause="It dropped along the second dimension of any input. Since torch 1.11 four dimensions are one "
    "volume without a batch, so in a network for images it drops whole samples.",
    change="For old code, the first dimension is the batch.",
    apis=["torch.nn.Dropout3d"],
)
