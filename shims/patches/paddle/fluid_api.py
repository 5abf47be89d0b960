"""`paddle.fluid`, which Paddle 2.6 dropped. The package itself is the folder `old/fluid`."""

import functools
import os
import sys
from typing import Any, List

from shims.patches.paddle.fluid_gone import GONE
from shims.tables import Edits, table, wrap_module_getattr, written_before

PACKAGE = "paddle.fluid"
_PADDLES_LOG_FORMAT = "[%(asctime)-15s] [%(levelname)8s] %(filename)s:%(lineno)s - %(message)s"
_serving: List[Edits] = []


def current_edits() -> Edits:
    """For the package's own files, whose changes to Paddle are undone with the patch."""
    return _serving[-1]


def serve_fluid(paddle: Any, edits: Edits) -> None:
    def fill(module: Any) -> None:
        _serving[:] = [edits]
        edits.on_undo(_forget_submodules)
        _use_old_programs(paddle, edits)
        _run_package(module)
        edits.fired(PACKAGE, "2.6")
        if written_before("paddle", "2.0") and paddle.in_dynamic_mode():
            paddle.enable_static()
            edits.on_undo(paddle.disable_static)
            edits.fired("static mode, in which Paddle 1 started")

    def look_up(original: Any, name: str) -> Any:
        if name != "fluid" or not edits.serves(AttributeError, "2.6"):
            return original(name)
        __import__(PACKAGE)
        return sys.modules[PACKAGE]

    edits.provide_module(PACKAGE, lambda name: fill if edits.serves(ModuleNotFoundError, "2.6") else None)
    wrap_module_getattr(edits, paddle, look_up)
    if written_before("paddle", "2.0"):
        _free_the_root_logger(edits)


def _free_the_root_logger(edits: Edits) -> None:
    """Today's import gives it a handler, after which a program's `basicConfig` does nothing and its log is lost."""
    import logging

    for handler in logging.root.handlers[:]:
        if getattr(handler.formatter, "_fmt", None) == _PADDLES_LOG_FORMAT:
            edits.on_undo(functools.partial(logging.root.addHandler, handler))
            edits.on_undo(functools.partial(logging.root.setLevel, logging.root.level))
            logging.root.removeHandler(handler)
            logging.root.setLevel(logging.WARNING)
            edits.fired("a root logger with no handler, as Paddle 1 left it")


def _run_package(module: Any) -> None:
    """Its files run under their old names, so they import each other relatively."""
    from importlib.machinery import PathFinder

    spec: Any = PathFinder.find_spec(PACKAGE, [os.path.join(os.path.dirname(__file__), "old")])
    module.__path__, module.__file__ = spec.submodule_search_locations, spec.origin
    spec.loader.exec_module(module)


def _forget_submodules() -> None:
    for name in [name for name in sys.modules if name.startswith(PACKAGE + ".")]:
        del sys.modules[name]


def _use_old_programs(paddle: Any, edits: Edits) -> None:
    """Paddle 3 builds programs of another kind (PIR), which has none of fluid's operators."""
    flag = "FLAGS_enable_pir_api"
    if edits.release < (3, 0) or not paddle.get_flags(flag)[flag]:
        return

    def use_pir() -> None:
        paddle.set_flags({flag: True})
        paddle.pir_utils._switch_to_pir_()

    paddle.set_flags({flag: False})
    paddle.pir_utils._switch_to_old_ir_()
    edits.on_undo(use_pir)
    edits.fired("programs of the kind before Paddle 3")


table(
    "paddle-fluid",
    "paddle",
    GONE,
    versions=">=2.6,<4",
    changed="2.6",
    usually_before="2.0",
    function=serve_fluid,
    summary="`paddle.fluid`, with the values and parameter names of Paddle 1.8",
    symptoms=[
        "No module named 'paddle.fluid'",
        "module 'paddle' has no attribute 'fluid'",
        "cannot import name 'fluid' from 'paddle'",
    ],
    apis=[PACKAGE],
    cause="Paddle 2.5 emptied `paddle.fluid`, and 2.6 dropped it. Paddle 2 also starts in dynamic mode, and "
    "Paddle 3 builds programs of another kind.",
    change="`paddle.fluid` can be imported, with its layers, optimizers, checkpoints and loaders. The import "
    "switches Paddle to the old kind of program and, for code from before 2.0, to static mode.",
    limits="The switch holds for the whole process. One device. Random numbers differ from those of Paddle 1. "
    "A layer whose operator is gone, or an argument that cannot be honoured, raises `shims.UnsupportedError`.",
    reference="`paddle/fluid` in Paddle 1.8.5",
)
