from types import ModuleType
from typing import Any

import shims
from shims.tables import Edits


@shims.patch("scipy-fft-function", "scipy", changed="1.6")
def fft_function(scipy: Any, edits: Edits) -> None:
    """`scipy.fft(x)` is NumPy's FFT."""
    edits.on_import("scipy.fft", make_callable)


def make_callable(fft: Any, edits: Edits) -> None:
    class module(ModuleType):
        def __call__(self, *args: Any, **kwargs: Any) -> Any:
            import numpy as np

            edits.fired("scipy.fft called as a function")
            return np.fft.fft(*args, **kwargs)

    edits.set(fft, "__class__", module)
