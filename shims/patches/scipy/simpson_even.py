from typing import Any

from shims.tables import Call, Meaning, table


def averaged(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    from .old.integrate import simpson

    if "even" in kwargs:
        return call(*args, **kwargs)
    options = {**dict(zip(("y", "x", "dx", "axis", "even"), args)), **kwargs}
    if "even" not in options and np.shape(options.get("y", [0]))[options.get("axis", -1)] % 2 == 0:
        call.fired("scipy.integrate.simpson(even='avg')")
    return simpson(call, **options)


table(
    "scipy-simpson-even",
    "scipy",
    [
        Meaning("scipy.integrate:simpson", averaged),
        Meaning("scipy.integrate:simps", averaged, versions="<1.14"),
    ],
    changed="1.11",
    summary="`simpson` and `simps` average two trapezoid corrections for an even number of samples",
    apis=["scipy.integrate.simpson(!even)", "scipy.integrate.simps(!even)"],
)
