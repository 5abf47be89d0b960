"""Runs inside a program that is being compared: seeds it, and writes fingerprints of what it computes."""

import json
import os
import random
import sys
from importlib import import_module
from typing import Any, Callable

from shims.comparison.tracing import seeds
from shims.comparison.tracing.trace import Trace
from shims.core.edits import Edits
from shims.core.record import Patch

_KERAS_MODELS = """
    keras.engine.training keras.engine.training_v1 keras.src.engine.training keras.src.engine.training_v1
    keras.src.backend.tensorflow.trainer tf_keras.src.engine.training tf_keras.src.engine.training_v1
    tensorflow.python.keras.engine.training tensorflow.python.keras.engine.training_v1
""".split()
_TRACERS = {
    "torch": "torch_calls",
    "tensorflow.python.client.session": "sessions",
    **dict.fromkeys(_KERAS_MODELS, "keras_batches"),
}


def start(setting: str) -> None:
    """`setting` is the value of _SHIMS_TRACE."""
    asked = json.loads(setting)
    trace = Trace(asked["folder"], asked["steps"], asked["copy"])
    _import_from_the_copy(asked["project"], asked["copy"])
    trace.note({"python": "{}.{}".format(*sys.version_info), "hash": str(hash("shims"))})
    random.seed(seeds.SEED)
    # The edits belong to no registered patch, so that the user's --disable does not reach them.
    edits = Edits(Patch("compare", "python", kind="opt-in"), "", trace.failed)
    for module, seed in seeds.BY_MODULE.items():
        edits.on_import(module, seed)
    for module, tracer in _TRACERS.items():
        edits.on_import(module, _installer(tracer, trace))
    for library in ("numpy", "torch", "tensorflow", "keras", "tf_keras", "paddle"):
        edits.on_import(library, trace.note_release)


def _installer(name: str, trace: Trace) -> Callable[[Any, Edits], None]:
    return lambda module, edits: import_module(f"{__name__}.{name}").install(module, edits, trace)


def _import_from_the_copy(project: str, copy: str) -> None:
    """An editable install of the project leads back to the user's own files."""
    for index, entry in enumerate(sys.path):
        real = os.path.realpath(entry) + os.sep
        if real.startswith(project + os.sep) and os.path.exists(copy + real[len(project) :]):
            sys.path[index] = os.path.normpath(copy + real[len(project) :])
