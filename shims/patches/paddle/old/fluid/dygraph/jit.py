"""These compiled a function for speed. It gives the same values as it is."""

from typing import Any


def declarative(dygraph_func: Any) -> Any:
    return dygraph_func


def dygraph_to_static_func(dygraph_func: Any) -> Any:
    return dygraph_func
