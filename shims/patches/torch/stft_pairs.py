"""`stft` and `istft` on pairs of real numbers."""

from typing import Any

from shims.support.torch_compilers import keep_scriptable
from shims.tables import DECLINED, Call, Retry, table

_RETURN_COMPLEX = 9


def _giving_pairs(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    call.fired("torch.stft without return_complex")
    return torch.view_as_real(call(*args[:_RETURN_COMPLEX], **dict(kwargs, return_complex=True)))


def _taking_pairs(call: Call, input: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    if input.shape[-1:] != (2,):
        return DECLINED
    call.fired("torch.istft of pairs")
    return call(torch.complex(input[..., 0], input[..., 1]), *args, **kwargs)


table(
    "torch-stft-pairs",
    "torch",
    [
        Retry(
            "torch:stft",
            RuntimeError,
            "stft requires the return_complex parameter be given for real inputs",
            _giving_pairs,
            removed="2.0",
            through="torch._tensor",
            in_place=True,
        ),
        Retry(
            "torch:istft",
            (RuntimeError, TypeError),
            "istft requires a complex-valued input tensor",
            _taking_pairs,
            removed="2.0",
            through="torch._tensor",
        ),
    ],
    function=keep_scriptable,
    summary="`torch.stft` needs no `return_complex`, and `torch.istft` takes its result.",
    cause="A spectrogram was a real tensor with a last dimension of size 2. torch 2.0 wants complex ones.",
    change="`stft` without `return_complex` returns pairs, and `istft` takes them.",
    limits="In TorchScript these calls still raise.",
    apis=["torch.stft(!return_complex)", "torch.istft"],
)
