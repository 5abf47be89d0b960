"""Offers NumPy's top-level names to a removed submodule, and none of them to `import *`."""

import numpy as _numpy


def __getattr__(name: str) -> object:
    if name.startswith("_"):
        raise AttributeError(name)
    return getattr(_numpy, name)
