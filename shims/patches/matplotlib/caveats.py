from shims.tables import Notice, caveat

caveat(
    "matplotlib",
    "3.3",
    summary="Dates count days from 1970, where they counted from the year 1",
    advice='To read stored date numbers, call `matplotlib.dates.set_epoch("0000-12-31")` before you plot.',
    apis=["matplotlib.dates.date2num", "matplotlib.dates.num2date"],
    name="matplotlib-caveat-epoch",
    rows=[Notice("matplotlib.dates:{date2num,num2date}")],
)
caveat(
    "matplotlib",
    "3.5",
    summary="The boxes of a box plot are in `ax.patches`, so a loop over `ax.artists` finds none",
    advice="Loop over `ax.patches`.",
)
caveat(
    "matplotlib",
    "3.9",
    summary="`axvspan` and `axhspan` return a `Rectangle`, whose `get_xy` is one corner, where they "
    "returned a `Polygon`",
    advice="Use `get_corners`, `set_x` and `set_width`.",
    apis=["matplotlib.pyplot.axvspan", "matplotlib.pyplot.axhspan"],
)
