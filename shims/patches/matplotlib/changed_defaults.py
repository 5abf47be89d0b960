import math
from typing import Any

from shims.tables import Call, Default, Meaning, table


def with_switches(call: Call, *args: Any, **kwargs: Any) -> Any:
    for key, value in kwargs.items():
        if isinstance(value, str) and value in ("on", "off"):
            kwargs[key] = value == "on"
            if value == "off":
                call.fired('tick_params with "off"')
    return call(*args, **kwargs)


table(
    "matplotlib-on-off",
    "matplotlib",
    [Meaning("matplotlib.axes:Axes.tick_params", with_switches, through="matplotlib")],
    changed="3.1",
    summary='`tick_params(bottom="off")` hides the ticks',
    cause='Since matplotlib 3.1 the text "off" counts as true, so the ticks and labels show.',
    change='"on" and "off" mean True and False.',
    apis=["matplotlib.pyplot.tick_params"],
)


def nearest_by_default(call: Call, *args: Any, **kwargs: Any) -> Any:
    from matplotlib import rcParams

    unset = kwargs.get("interpolation") is None and len(args) < 6
    if unset and rcParams["image.interpolation"] in ("auto", "antialiased"):
        call.fired("imshow(interpolation='nearest')")
        kwargs["interpolation"] = "nearest"
    return call(*args, **kwargs)


table(
    "matplotlib-imshow-interpolation",
    "matplotlib",
    [Meaning("matplotlib.axes:Axes.imshow", nearest_by_default, through="matplotlib")],
    changed="3.2",
    summary="`imshow` defaults to the nearest neighbour",
    cause="matplotlib 3.2 smooths an image unless it is enlarged by a whole or a large factor.",
    change="Old code that chooses none, in the call or in rcParams, gets the nearest neighbour.",
    apis=["matplotlib.pyplot.imshow(!interpolation)"],
)

table(
    "matplotlib-symlog-base",
    "matplotlib",
    [Default("matplotlib.colors:SymLogNorm.__init__", "base", math.e)],
    changed="3.4",
    summary="`SymLogNorm` uses the natural logarithm",
    cause="matplotlib 3.4 changed its default base to 10.",
)


def with_a_gap(call: Call, *args: Any, **kwargs: Any) -> Any:
    if "normalize" not in kwargs and "data" not in kwargs:
        import numpy

        shares = kwargs["x"] if "x" in kwargs else args[int(isinstance(call.owner, type))]
        if 0 < numpy.asarray(shares, "float32").sum() < 1:
            call.fired("pie(normalize=False)")
            kwargs["normalize"] = False
    return call(*args, **kwargs)


table(
    "matplotlib-partial-pie",
    "matplotlib",
    # pyplot passes `normalize` on, whether or not it was given one.
    [Meaning("matplotlib.axes:Axes.pie matplotlib.pyplot:pie", with_a_gap)],
    changed="3.5",
    summary="Shares that add up to less than 1 leave a gap in a pie",
    cause="Since matplotlib 3.5 the shares always fill the circle.",
    change="Old code that does not pass `normalize` gets the partial pie.",
)
