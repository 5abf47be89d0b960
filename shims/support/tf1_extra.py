"""Imports that need the `tf1` extra, with an error that says what to install."""

import sys
from importlib import import_module
from typing import Any

from shims.support import shell

_PURPOSES = {"tf_keras": "Keras 2 and tf.layers need", "tf_slim": "this part of tf.contrib needs"}


def load(module: str) -> Any:
    try:
        import_module(module.partition(".")[0])
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name not in _PURPOSES:
            raise
        raise missing(error.name) from None


def missing(package: str) -> ImportError:
    name = requirement = package.replace("_", "-")
    tensorflow = getattr(sys.modules.get("tensorflow"), "__version__", "")
    if package == "tf_keras" and tensorflow:  # any other release would replace the installed TensorFlow
        requirement += "==" + ".".join(tensorflow.split(".")[:2]) + ".*"
    return ModuleNotFoundError(
        f"{_PURPOSES[package]} {name}, which is not installed. "
        f"Install the extra ml-shims[tf1], or: {shell.command('pip', 'install', requirement)}",
        name=package,
    )
