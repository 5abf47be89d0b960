"""The functions that the colormap registry replaced."""

from typing import Any, Dict, Optional

import matplotlib
from matplotlib.colors import Colormap, LinearSegmentedColormap


def get_cmap(name: Any = None, lut: Optional[int] = None) -> Any:
    colormap = matplotlib.colormaps.get_cmap(name)
    return colormap if lut is None or isinstance(name, Colormap) else colormap.resampled(lut)


def register_cmap(
    name: Optional[str] = None,
    cmap: Any = None,
    data: Any = None,
    lut: Optional[int] = None,
    override_builtin: bool = False,
) -> None:
    if cmap is None:
        cmap = LinearSegmentedColormap(name, data, lut or matplotlib.rcParams["image.lut"])
    if not isinstance(cmap, Colormap):
        raise ValueError(f"register_cmap needs a Colormap, not {type(cmap).__name__}")
    # `register` refuses a name that has become built in since, such as "turbo".
    registry = getattr(matplotlib, "colormaps", None)
    (matplotlib.cm._cmap_registry if registry is None else registry._cmaps)[name or cmap.name] = cmap


def revcmap(data: Dict[str, Any]) -> Dict[str, Any]:
    return LinearSegmentedColormap("", data).reversed()._segmentdata
