from typing import Any

from shims.tables import Call, Meaning, table


def flat_peaks(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.skimage.old.peaks import DEFAULTS, peak_local_max

    given = {**dict(zip(DEFAULTS, args)), **kwargs}
    if "image" not in given or given.keys() - DEFAULTS.keys():
        return call(*args, **kwargs)
    call.fired("skimage.feature.peak_local_max as before 0.18")
    return peak_local_max(given)


table(
    "skimage-peak-plateaus",
    "skimage",
    [Meaning("skimage.feature.peak:peak_local_max", flat_peaks, public="skimage.feature.peak_local_max")],
    versions=">=0.17",
    changed="0.18",
    summary="`peak_local_max` returns every pixel of a flat peak, and before 0.17 lists peaks from last to first",
)
