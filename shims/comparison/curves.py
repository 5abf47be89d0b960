"""The losses of two runs, side by side. Of a long run it keeps evenly spaced ones, and the last."""

from typing import Dict, List

_MAX_POINTS = 200


class Curve:
    def __init__(self) -> None:
        self._kept: List[Dict[str, float]] = []
        self._last: Dict[str, float] = {}
        self._count, self._stride = 0, 1

    def add(self, old: float, new: float) -> None:
        self._last = {"number": self._count + 1, "original": old, "today": new}
        if self._count % self._stride == 0:
            self._kept.append(self._last)
        if len(self._kept) > _MAX_POINTS:
            self._kept, self._stride = self._kept[::2], self._stride * 2
        self._count += 1

    def points(self) -> List[Dict[str, float]]:
        return self._kept + [self._last] * (bool(self._kept) and self._kept[-1] is not self._last)
