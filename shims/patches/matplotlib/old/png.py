"""The reader of `matplotlib._png`, which plotting scripts used for icons."""

from typing import Any

from matplotlib.image import imread


def read_png(file: Any) -> Any:
    return imread(file, format="png")
