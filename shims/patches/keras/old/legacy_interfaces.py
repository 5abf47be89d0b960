"""`keras.legacy.interfaces`: decorators that custom layers and optimizers copied from Keras's own.

They let a method take Keras 1's arguments. A custom class that is called with its own needs nothing of them.
"""

from typing import Any


def _unchanged(function: Any) -> Any:
    return function


def generate_legacy_interface(*args: Any, **kwargs: Any) -> Any:
    return _unchanged


def __getattr__(name: str) -> Any:
    if name.startswith("legacy_") and name.endswith("_support"):
        return _unchanged
    raise AttributeError(f"module 'keras.legacy.interfaces' has no attribute {name!r}")
