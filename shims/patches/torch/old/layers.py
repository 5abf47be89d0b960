"""Removed helpers of `torch.nn`."""

from typing import Any, Optional, Sequence, Tuple

import torch


def conv2d_forward(layer: Any, input: Any, weight: Any) -> Any:
    return layer._conv_forward(input, weight, layer.bias)


def check_forward_input(cell: Any, input: Any) -> None:
    if input.size(1) != cell.input_size:
        raise RuntimeError(f"the input has {input.size(1)} features, and the cell takes {cell.input_size}")


def check_forward_hidden(cell: Any, input: Any, hx: Any, hidden_label: str = "") -> None:
    found, expected = (hx.size(0), hx.size(1)), (input.size(0), cell.hidden_size)
    if found != expected:
        raise RuntimeError(f"hidden{hidden_label} has the size {found}, not {expected}")


def specify_ddp_gpu_num(layer: Any, gpu_size: int) -> None:
    if gpu_size > 1:
        raise ValueError("SyncBatchNorm works only with one GPU per process")


def grad_input_padding(
    grad_output: Any,
    input_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    kernel_size: Sequence[int],
    dilation: Optional[Sequence[int]] = None,
) -> Tuple[int, ...]:
    """The `output_padding` with which a transposed convolution gives back the size of the input."""
    produced = grad_output.shape[2:]
    if len(input_size) not in (len(produced), len(produced) + 2):
        raise ValueError(f"input_size must have {len(produced) + 2} elements, not {len(input_size)}")
    extra = []
    for axis, wanted in enumerate(input_size[-len(produced) :]):
        reach = (dilation[axis] if dilation else 1) * (kernel_size[axis] - 1) + 1
        extra.append(wanted - ((produced[axis] - 1) * stride[axis] + reach - 2 * padding[axis]))
        if not 0 <= extra[-1] < stride[axis]:
            raise ValueError(f"an input of size {list(input_size)} cannot give one of size {list(produced)}")
    return tuple(extra)


def pointwise_loss(loss: Any, kernel: Any, input: Any, target: Any, reduction: str = "mean") -> Any:
    losses = loss(input, target)
    mean = reduction in ("mean", "elementwise_mean")
    return losses if reduction == "none" else losses.mean() if mean else losses.sum()


def smooth_l1_loss(input: Any, target: Any) -> Any:
    return torch.nn.functional.smooth_l1_loss(input, target, reduction="none")
