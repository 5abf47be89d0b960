"""Region properties in x and y."""

from typing import Any, Iterator, List

import numpy as np


def in_xy(regions: List[Any]) -> List[Any]:
    return [XYRegion(region) if region.image.ndim == 2 else region for region in regions]


class XYRegion:
    """Swaps the axes in the moments and in what follows from them. Positions stay (row, column)."""

    def __init__(self, region: Any) -> None:
        self._region = region

    def __getattr__(self, name: str) -> Any:
        if name == "_region":  # while it is being unpickled
            raise AttributeError(name)
        return (
            self[name]
            if "moments" in name or name in ("orientation", "inertia_tensor")
            else getattr(self._region, name)
        )

    def __getitem__(self, name: str) -> Any:
        value, name = self._region[name], name.lower()
        if name == "orientation":
            (a, b), (_, c) = self["inertia_tensor"]
            return np.copysign(np.pi / 4, b + 0.0) if a == c else -np.arctan2(-2 * b, c - a) / 2
        if name == "inertia_tensor":
            return value[::-1, ::-1]
        if "moments" in name:
            return value * [1, 1, 1, 1, 1, 1, -1] if "hu" in name else value.T
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self._region)
