"""Removed methods of canvases, legends and spines, and two removed classes."""

from typing import Any, Optional

import numpy
from matplotlib.cbook import contiguous_regions
from matplotlib.collections import PolyCollection
from matplotlib.transforms import Bbox, BboxTransformTo


def tostring_rgb(canvas: Any) -> bytes:
    return numpy.asarray(canvas.buffer_rgba())[..., :3].tobytes()


def set_window_title(canvas: Any, title: str) -> None:
    if canvas.manager is not None:
        canvas.manager.set_window_title(title)


def get_window_title(canvas: Any) -> Optional[str]:
    return canvas.manager and canvas.manager.get_window_title()


def draggable(legend: Any, state: Optional[bool] = None, use_blit: bool = False, update: str = "loc") -> Any:
    return legend.set_draggable(not legend.get_draggable() if state is None else state, use_blit, update)


def inverse_transformed(box: Any, transform: Any) -> Any:
    return box.transformed(transform.inverted())


def set_smart_bounds(spine: Any, value: bool) -> None:
    if value and spine.axis is not None and numpy.isfinite(spine.axis.get_data_interval()).all():
        spine.set_bounds(*spine.axis.get_data_interval())


class BrokenBarHCollection(PolyCollection):
    def __init__(self, xranges: Any, yrange: Any, **kwargs: Any) -> None:
        low, high = yrange[0], yrange[0] + yrange[1]
        bars = [[(x, low), (x, high), (x + width, high), (x + width, low), (x, low)] for x, width in xranges]
        super().__init__(bars, **kwargs)

    @classmethod
    def span_where(cls, x: Any, ymin: float, ymax: float, where: Any, **kwargs: Any) -> Any:
        runs = [x[start:stop] for start, stop in contiguous_regions(where)]
        return cls([(run[0], run[-1] - run[0]) for run in runs if len(run)], (ymin, ymax - ymin), **kwargs)


class InsetPosition:
    def __init__(self, parent: Any, lbwh: Any) -> None:
        self.parent, self.lbwh = parent, lbwh

    def __call__(self, ax: object, renderer: object) -> Any:
        return Bbox.from_bounds(*self.lbwh).transformed(BboxTransformTo(self.parent.get_position()))
