"""Today's Paddle keeps most of these classes, behind public ones with other arguments."""

import contextlib
from typing import Any

from paddle.base.initializer import set_global_initializer  # noqa: F401
from paddle.nn.initializer import Bilinear, Initializer  # noqa: F401
from paddle.nn.initializer.assign import NumpyArrayInitializer  # noqa: F401
from paddle.nn.initializer.constant import ConstantInitializer
from paddle.nn.initializer.kaiming import MSRAInitializer
from paddle.nn.initializer.normal import NormalInitializer
from paddle.nn.initializer.normal import TruncatedNormalInitializer as _Truncated
from paddle.nn.initializer.uniform import UniformInitializer
from paddle.nn.initializer.xavier import XavierInitializer


class TruncatedNormalInitializer(_Truncated):
    def __init__(self, loc: float = 0.0, scale: float = 1.0, seed: int = 0) -> None:
        super().__init__(loc, scale, seed)
        # Paddle 3 cuts at -2 and 2, whatever the scale.
        self._a, self._b = loc - 2.0 * scale, loc + 2.0 * scale


Constant, Uniform, Normal = ConstantInitializer, UniformInitializer, NormalInitializer
TruncatedNormal, Xavier, MSRA = TruncatedNormalInitializer, XavierInitializer, MSRAInitializer
BilinearInitializer = Bilinear


def force_init_on_cpu() -> bool:
    return False


def init_on_cpu() -> Any:
    """Before 1.7 this chose the device of a counter, which now is Paddle's own choice."""
    return contextlib.nullcontext()


__all__ = """
    Constant Uniform Normal TruncatedNormal Xavier Bilinear MSRA ConstantInitializer UniformInitializer
    NormalInitializer TruncatedNormalInitializer XavierInitializer BilinearInitializer MSRAInitializer
    NumpyArrayInitializer
""".split()
