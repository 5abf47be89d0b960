"""Functions of one tensor, element by element."""

from .._operators import layer

_PLAIN = """
    sigmoid logsigmoid exp tanh atan tanh_shrink sqrt rsqrt abs ceil floor cos acos asin sin round reciprocal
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
