"""`stft` and `istft` on pairs of real numbers."""

import shims
from shims.core.hook import hidden_from_warnings
from shims.patches.torch._builtins import wrap_builtin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_RETURN_COMPLEX = 9


@shims.patch(
    "torch-stft-pairs",
    framework="torch",
    versions=">=2.0",
    kind="restore",
    symptoms=[
        "stft requires the return_complex parameter be given for real inputs",
        "istft requires a complex-valued input tensor",
    ],
    cause="A spectrogram was a real tensor with a last dimension of size 2. torch 2.0 wants complex ones.",
    change="`stft` without `return_complex` returns pairs, and `istft` takes them.",
    limits="In TorchScript these calls still raise.",
    apis=["torch.stft(!return_complex)", "torch.istft"],
)
def stft_pairs(torch: "Any", edits: "Edits") -> None:
    """`torch.stft` needs no `return_complex`, and `torch.istft` takes its result."""

    def is_real(value: object) -> bool:
        return isinstance(value, torch.Tensor) and not value.is_complex()

    @hidden_from_warnings
    def stft(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if len(args) > _RETURN_COMPLEX or kwargs.get("return_complex") is not None:
            return stock(*args, **kwargs)
        signal = args[0] if args else kwargs.get("input")
        window = args[4] if len(args) > 4 else kwargs.get("window")
        if not is_real(signal) or not (window is None or is_real(window)):
            return stock(*args, **kwargs)
        edits.fired("torch.stft without return_complex", "2.0")
        return torch.view_as_real(stock(*args, **dict(kwargs, return_complex=True)))

    @hidden_from_warnings
    def istft(stock: "Any", input: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if is_real(input) and input.shape[-1:] == (2,):
            edits.fired("torch.istft of pairs", "2.0")
            input = torch.complex(input[..., 0], input[..., 1])
        return stock(input, *args, **kwargs)

    edits.wrap(torch, "stft", stft, in_place=True)
    wrap_builtin(torch, "istft", istft, edits)
