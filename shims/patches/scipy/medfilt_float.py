from typing import Any

from shims.tables import Call, Meaning, table


def medfilt(call: Call, volume: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    volume = np.asarray(volume)
    if volume.dtype.kind in "biuf" and volume.dtype.char not in "dg":
        call.fired("scipy.signal.medfilt returned float64")
        volume = volume.astype(float)
    return call(volume, *args, **kwargs)


table(
    "scipy-medfilt-float",
    "scipy",
    [Meaning("scipy.signal:medfilt", medfilt)],
    changed="1.7",
    summary="`medfilt` returns float64",
)
