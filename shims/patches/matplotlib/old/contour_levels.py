"""`ContourSet.collections`: one collection for each level, with one path for each of its lines."""

from typing import Any, List

import numpy
from matplotlib.collections import PathCollection
from matplotlib.path import Path


def _pieces(path: Any) -> List[Any]:
    if path.codes is None or not len(path):
        return [path] if len(path) else []
    starts = numpy.flatnonzero(path.codes == Path.MOVETO)[1:]
    return list(map(Path, numpy.split(path.vertices, starts), numpy.split(path.codes, starts)))


class Level(PathCollection):
    """Only a view of the set until any level is changed. From then on the levels are drawn, and not the set."""

    def __init__(self, contours: Any, index: int) -> None:
        super().__init__([], transform=contours.get_transform(), zorder=contours.get_zorder())
        self._contours, self._index, self._whole = contours, index, None
        self.follow_colormap(contours)
        self.set_linewidth(self._own(contours.get_linewidth()))
        self.set_linestyle(self._own(contours._us_linestyles))
        self.set_antialiased(contours._antialiaseds)
        self.set_hatch(self._own(contours.hatches)[0])
        self.set(visible=contours.get_visible(), path_effects=contours.get_path_effects())
        self.set_clip_path(contours.get_clip_path())

    def _own(self, values: Any) -> Any:
        return [values[self._index % len(values)]] if len(values) else "none"

    def follow_colormap(self, contours: Any) -> None:
        self.set_facecolor(self._own(contours.get_facecolor()))
        self.set_edgecolor(self._own(contours.get_edgecolor()))

    def get_paths(self) -> List[Any]:
        whole = self._contours.get_paths()[self._index]
        if whole is not self._whole:  # `clabel` cuts gaps for its labels
            self._whole, self._paths = whole, _pieces(whole)
        return self._paths

    def get_segments(self) -> List[Any]:
        return [piece.vertices for piece in self.get_paths()]

    def draw(self, renderer: Any) -> None:
        pieces = self.get_paths()
        if self._contours.filled:  # a hole is a piece, and must be filled together with its outline
            self._paths = [Path.make_compound_path(*pieces)]
        try:
            super().draw(renderer)
        finally:
            self._paths = pieces

    def remove(self) -> None:
        _draw_levels_instead(self)
        super().remove()
        if all(level.axes is None for level in self._contours._shims_levels):
            self._contours.remove()


def _draw_levels_instead(changed: Level, stale: bool = True) -> None:
    contours = changed._contours
    if changed.stale_callback is not _draw_levels_instead or contours.axes is None:
        return
    contours.set_visible(False)
    for level in contours._shims_levels:
        level.stale_callback = None
    for level in contours._shims_levels:
        contours.axes.add_collection(level, autolim=False)
        contours.callbacks.connect("changed", level.follow_colormap)
    contours._remove_method = _Removal(contours._remove_method)


class _Removal:
    """Removing the set removes its levels."""

    def __init__(self, original: Any) -> None:
        self.original = original

    def __call__(self, contours: Any) -> None:
        for level in contours._shims_levels:
            if level.axes is not None:
                PathCollection.remove(level)
        self.original(contours)


def _levels(contours: Any) -> List[Level]:
    if "_shims_levels" not in vars(contours):
        contours._shims_levels = [Level(contours, index) for index in range(len(contours.get_paths()))]
        for level in contours._shims_levels:
            level.stale_callback = _draw_levels_instead
    return list(contours._shims_levels)


collections = property(_levels)
