"""The Fourier transforms that the `torch.fft` module replaced."""

from importlib import import_module
from typing import Any

from shims.tables import Edits, Name, table


def _callable_module(torch: Any, edits: Edits) -> None:
    def call(module: object, *args: Any, **kwargs: Any) -> Any:
        if not edits.serves(TypeError, "1.8"):
            raise TypeError("'module' object is not callable")
        from shims.patches.torch.old import fft

        edits.fired("torch.fft(...)", "1.8")
        return fft.fft(*args, **kwargs)

    def by_name(module: Any) -> Any:  # cloudpickle knows only the exact class of modules
        return import_module, (module.__name__,)

    members = {"__call__": call, "__reduce__": by_name}
    edits.set(torch.fft, "__class__", type("module", (type(torch.fft),), members))


table(
    "torch-fft-names",
    "torch",
    [
        *(Name(f"torch:{name}", f".old.fft:{name}", removed="1.8") for name in ("ifft", "rfft", "irfft")),
        *(
            Name(f"torch:Tensor.{name}", f".old.fft:{name}", removed="1.8", on_class=True)
            for name in ("fft", "ifft", "rfft", "irfft")
        ),
    ],
    function=_callable_module,
    summary="`torch.fft(...)`, `ifft`, `rfft` and `irfft`, as functions and methods",
    symptoms=["torch.fft( ... 'module' object is not callable"],
    cause="torch 1.8 made `torch.fft` a module, whose functions work on complex tensors.",
    change="The old functions are back, with a last dimension of size 2 for complex numbers, and the "
    "module can be called.",
    limits="The methods show in `dir(Tensor)`. TorchScript cannot compile these functions, and raises.",
)
