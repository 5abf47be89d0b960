"""Pickles a worker's process: as multiprocessing would if that works, and otherwise by value."""

import io
import pickle
from multiprocessing import context, reduction
from typing import Any, Dict, List, Optional

from shims.support.pickling import script
from shims.tables import Edits

PICKLING_ERRORS = (pickle.PicklingError, AttributeError, TypeError)
# Also what ctypes pointers, pools and locks raise.
REFUSALS = (*PICKLING_ERRORS, ValueError, NotImplementedError, RuntimeError)


def dump(original_dump: Any, process: Any, file: Any, protocol: Optional[int], edits: Edits) -> None:
    popen = context.get_spawning_popen()
    descriptors: List[int] = getattr(popen, "_fds", [])
    inherited = len(descriptors)
    buffer = io.BytesIO()  # on Windows `file` is the child's pipe, where half a pickle cannot be taken back
    absent = script.definitions_absent_in_child()
    try:
        if absent:
            _CheckingPickler(buffer, protocol, absent).dump(process)
        else:
            original_dump(process, buffer, protocol)
    except PICKLING_ERRORS as error:
        reason = str(error)
    else:
        file.write(buffer.getbuffer())
        return
    del descriptors[inherited:], buffer
    carrier = _pack(process, descriptors, absent, edits)
    if getattr(popen, "method", "") == "spawn":  # it refuses repeats; forkserver goes by position
        descriptors[:] = sorted(set(descriptors))
    original_dump(carrier, file, protocol)
    edits.fired(f"sent a worker its functions and classes by value, since plain pickle says: {_tidy(reason)}")


class _CheckingPickler(reduction.ForkingPickler):
    """The original pickler, which also refuses a name that the child would fail to look up."""

    def __init__(self, file: Any, protocol: Optional[int], absent: Dict[int, str]) -> None:
        super().__init__(file, protocol)
        self.absent = absent

    def persistent_id(self, obj: object) -> None:
        if id(obj) in self.absent:
            raise pickle.PicklingError(f"{self.absent[id(obj)]} is defined only in the main process")


def _pack(process: Any, descriptors: List[int], absent: Dict[int, str], edits: Edits) -> object:
    from shims.support.pickling import by_value, naming, receiving, state

    payload = io.BytesIO()
    needs = state.Needs()
    pickler = by_value.Pickler(payload, needs, absent)
    try:
        pickler.dump(process)
    except REFUSALS as error:
        kind = next(kind for kind in REFUSALS if isinstance(error, kind))
        raise kind(
            f"{error}\nA worker process cannot be sent {naming.describe(pickler.latest, process)}.\n"
            "Create it in the worker, such as in worker_init_fn or on first use, or set num_workers=0."
        ) from error

    left_behind = []
    while needs.pending:
        variable = needs.pending.pop()
        # A failed dump spoils a pickler's memo, so each variable is tried on a pickler of its own first.
        alone = io.BytesIO()
        trial = by_value.Pickler(alone, needs if variable.is_installed else state.Needs(needs), absent)
        kept = len(descriptors)
        try:
            trial.dump(variable.value)
            sendable = True
        except Exception:
            sendable = False
        if not (sendable and variable.is_installed):
            del descriptors[kept:]
        if sendable:
            pickler.dump(variable.assignment(needs, alone.getvalue()))
        else:
            left_behind.append((variable, trial.latest))

    for variable, obstacle in left_behind:
        what = naming.describe(obstacle, variable.value, variable.name)
        pickler.dump(variable.substitute(needs, what))
        if not variable.is_installed:
            edits.fired(f"workers do not get this process's {variable.name}, as they cannot be sent {what}")
    pickler.dump(receiving.END)
    return receiving.Call(receiving.unpack, payload.getvalue())


def _tidy(reason: str) -> str:
    """Without addresses, so that the audit log counts repeats as one."""
    import re

    return re.sub(r" at 0x[0-9a-fA-F]+", "", reason)
