"""`MachAr`, which described a floating type as `finfo` does."""

from types import SimpleNamespace
from typing import Any

import numpy as np

_SAME_NAME = "eps epsneg iexp machep maxexp minexp negep precision resolution tiny"


def _describe(limits: Any) -> SimpleNamespace:
    shared = {name: getattr(limits, name) for name in _SAME_NAME.split()}
    ends = {"xmin": limits.tiny, "xmax": limits.max, "huge": limits.max}
    return SimpleNamespace(**shared, **ends, epsilon=limits.eps, ibeta=2, it=limits.nmant)


machar = property(_describe)


def MachAr() -> SimpleNamespace:
    """Only for Python's own float."""
    return _describe(np.finfo(float))
