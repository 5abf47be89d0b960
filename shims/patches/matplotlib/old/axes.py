"""Removed methods of axes, and of their lists of artists."""

from typing import Any, Dict, Iterator, Tuple

from matplotlib.gridspec import GridSpec

rowNum = property(lambda axes: axes.get_subplotspec().rowspan.start)
colNum = property(lambda axes: axes.get_subplotspec().colspan.start)
numRows = property(lambda axes: axes.get_gridspec().nrows)
numCols = property(lambda axes: axes.get_gridspec().ncols)
is_first_row = property(lambda axes: axes.get_subplotspec().is_first_row)
is_last_row = property(lambda axes: axes.get_subplotspec().is_last_row)
is_first_col = property(lambda axes: axes.get_subplotspec().is_first_col)
is_last_col = property(lambda axes: axes.get_subplotspec().is_last_col)
figbox = property(lambda axes: axes.get_subplotspec().get_position(axes.figure))


def get_geometry(axes: Any) -> Tuple[int, int, int]:
    rows, columns, first, _ = axes.get_subplotspec().get_geometry()
    return rows, columns, int(first) + 1


def change_geometry(axes: Any, numrows: int, numcols: int, num: int) -> None:
    axes.set_subplotspec(GridSpec(numrows, numcols, figure=axes.figure)[num - 1])


def update_params(axes: Any) -> None:
    axes.set_subplotspec(axes.get_subplotspec())


def plot_date(
    axes: Any,
    x: Any,
    y: Any,
    fmt: str = "o",
    tz: Any = None,
    xdate: bool = True,
    ydate: bool = False,
    **kwargs: Any,
) -> Any:
    for axis, holds_dates in (axes.xaxis, xdate), (axes.yaxis, ydate):
        if holds_dates:
            axis.axis_date(tz)
    return axes.plot(x, y, fmt, **kwargs)


def plot_date_on_current_axes(*args: Any, **kwargs: Any) -> Any:
    from matplotlib import pyplot

    return plot_date(pyplot.gca(), *args, **kwargs)


def _styles(plotter: Any) -> Iterator[Dict[str, Any]]:
    """Advances the cycle that the next plot draws from."""
    while True:
        cycle = getattr(plotter, "_prop_cycle", plotter)
        style = cycle._cycler_items[cycle._idx]
        cycle._idx = (cycle._idx + 1) % len(cycle._cycler_items)
        yield style


prop_cycler = property(_styles)


def pop(artists: Any, index: int = -1) -> Any:
    artist = artists[index]
    artist.remove()
    return artist


def remove(artists: Any, artist: Any) -> None:
    pop(artists, artists.index(artist))


def clear(artists: Any) -> None:
    for artist in list(artists):
        artist.remove()


def append(artists: Any, artist: Any) -> None:
    artists._axes.add_artist(artist)
