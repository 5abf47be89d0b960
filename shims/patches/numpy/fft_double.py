from typing import Any

from shims.tables import Call, Meaning, table

TRANSFORMS = "numpy.fft:{fft,ifft,rfft,irfft,hfft,ihfft,fft2,ifft2,rfft2,irfft2,fftn,ifftn,rfftn,irfftn}"


def in_double(call: Call, a: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    a = np.asanyarray(a)
    if a.dtype.char in "efF" and "out" not in kwargs:
        call.fired("numpy.fft computed in double precision")
        a = a.astype(complex if a.dtype.kind == "c" else float)
    return call(a, *args, **kwargs)


table(
    "numpy-fft-double",
    "numpy",
    [Meaning(TRANSFORMS, in_double, in_place=True)],
    changed="2.0",
    summary="`np.fft` computes in double precision whatever its input",
)
