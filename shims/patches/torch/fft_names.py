"""The Fourier transforms that the `torch.fft` module replaced."""

from shims.patches.torch._methods import restore_as_methods
from shims.tables import Name, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_FFT = Name("torch:fft", "._fft:fft", removed="1.8")
_FFT.package = __package__
_OTHERS = [
    Name("torch:ifft", "._fft:ifft", removed="1.8"),
    Name("torch:rfft", "._fft:rfft", removed="1.8"),
    Name("torch:irfft", "._fft:irfft", removed="1.8"),
]


def _call_and_methods(torch: "Any", edits: "Edits") -> None:
    stock_class = type(torch.fft)

    def call(module: object, *args: "Any", **kwargs: "Any") -> "Any":
        edits.fired("torch.fft(...)", _FFT.removed)
        return _FFT.resolve(_FFT.target)(*args, **kwargs)

    def by_name(module: "Any") -> "Any":  # cloudpickle knows only the exact class of modules
        from importlib import import_module

        return import_module, (module.__name__,)

    torch.fft.__class__ = type("module", (stock_class,), {"__call__": call, "__reduce__": by_name})
    edits.on_undo(lambda: setattr(torch.fft, "__class__", stock_class))
    restore_as_methods(torch.Tensor, [_FFT, *_OTHERS], edits)


table(
    "torch-fft-names",
    "torch",
    _OTHERS,
    function=_call_and_methods,
    summary="`torch.fft(...)`, `ifft`, `rfft` and `irfft`, as functions and methods",
    symptoms=[
        "torch.fft( ... 'module' object is not callable",
        *(f"'Tensor' object has no attribute '{row.api[6:]}'" for row in [_FFT, *_OTHERS]),
    ],
    cause="torch 1.8 made `torch.fft` a module, whose functions work on complex tensors.",
    change="The old functions are back, with a last dimension of size 2 for complex numbers, and the "
    "module can be called.",
    limits="The methods show in `dir(Tensor)`. TorchScript cannot compile these functions, and raises.",
)
