"""The package that holds Keras 2: tf-keras beside Keras 3, or `keras` itself, which has its layout from 2.13 on."""

import sys
from importlib import import_module
from typing import Any, Callable, List

from shims.tables import Edits, release

#: For rows: each package's private modules, and the releases of Keras in which they hold Keras 2.
HOMES = {"tf_keras.src": ">=3", "keras.src": "<3"}


def package() -> str:
    return (
        "tf_keras"
        if release((sys.modules.get("keras") or import_module("keras")).__version__) >= (3,)
        else "keras"
    )


def v1_api() -> str:
    return f"{package()}.api._v1.keras"


def module(name: str) -> Any:
    """A private module of Keras 2."""
    return import_module(f"{package()}.src.{name}")


def modules(names: str) -> List[Any]:
    return [module(name) for name in names.split()]


def when_loaded(edits: Edits, function: Callable[[Edits], object]) -> None:
    """Call `function(edits)` once Keras 2 is imported."""

    def after_tensorflow(tensorflow: Any, edits: Edits) -> None:
        edits.on_import(package(), lambda _, edits: function(edits))

    edits.on_import("tensorflow", after_tensorflow)  # it imports Keras before it is whole itself
