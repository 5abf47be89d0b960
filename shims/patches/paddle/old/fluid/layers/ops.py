"""Functions of one tensor, element by element."""

from typing import Optional

from .._operators import Tensor, layer, op

_PLAIN = """
    sigmoid logsigmoid exp tanh atan tanh_shrink sqrt rsqrt abs ceil floor cos acos asin sin reciprocal
    square softplus softsign
"""
for _kind in _PLAIN.split():
    globals()[_kind] = layer(_kind, "x>X name=None")

softshrink = layer("softshrink", "x>X alpha>lambda=None")
hard_shrink = layer("hard_shrink", "x>X threshold=None")
cumsum = layer("cumsum", "x>X axis=None exclusive=None reverse=None")
thresholded_relu = layer("thresholded_relu", "x>X threshold=None")
gelu = layer("gelu", "x>X approximate=False")
erf = layer("erf", "x>X")


def round(x: Tensor, name: Optional[str] = None) -> Tensor:
    """Halves go away from zero. Paddle 3 rounds them to the even number."""
    size = op("abs", {"X": x})
    whole = op("floor", {"X": size})
    is_up = (size - whole >= 0.5).astype(x.dtype)
    return op("elementwise_mul", {"X": whole + is_up, "Y": op("sign", {"X": x})}, name=name)
