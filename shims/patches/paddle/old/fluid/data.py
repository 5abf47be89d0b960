from typing import Any, Optional, Sequence

from ._operators import Tensor
from .layers.io import _input


def data(name: str, shape: Sequence[Optional[int]], dtype: Any = "float32", lod_level: int = 0) -> Tensor:
    return _input(name, shape, dtype, lod_level, stop_gradient=True, need_check_feed=True)
