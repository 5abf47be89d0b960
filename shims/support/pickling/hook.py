"""Hooks the place where multiprocessing pickles a process. Loaded with the framework, so it stays light."""

import sys
from typing import Any, Optional, Tuple

from shims.tables import Edits, asking_frame


def send_workers_by_value(edits: Edits, loader_modules: Tuple[str, ...]) -> None:
    """Cover the processes that run a function of these modules, or that one of their classes starts."""

    def on_spawn(spawn: Any, edits: Edits) -> None:
        def dump(original: Any, obj: Any, file: Any, protocol: Optional[int] = None) -> None:
            is_process = isinstance(obj, sys.modules["multiprocessing.process"].BaseProcess)
            if not (is_process and _is_worker(obj, loader_modules)):
                return original(obj, file, protocol)
            from shims.support.pickling import sending

            return sending.dump(original, obj, file, protocol, edits)

        edits.wrap(spawn.reduction, "dump", dump, in_place=True)  # which spares a search for its aliases

    edits.on_import("multiprocessing.spawn", on_spawn)  # every start method but fork imports it


def _is_worker(process: Any, loader_modules: Tuple[str, ...]) -> bool:
    target = getattr(process, "_target", None)
    while "__wrapped__" in getattr(target, "__dict__", ()):
        target = vars(target)["__wrapped__"]
    frame = asking_frame()
    starter = frame.f_locals.get("self") if frame and "self" in frame.f_code.co_varnames else None
    owners = (target, *type(starter).__mro__)
    return any(str(getattr(owner, "__module__", "")).startswith(loader_modules) for owner in owners)
