import sys
from typing import Any

import shims
from shims.tables import Edits


def _wrap_debugger(pdb: Any, edits: Edits) -> None:
    # Both run while nothing is traced, so stepping never shows their frames.
    def reset(original: Any, debugger: Any) -> None:
        if _in_worker():
            from . import pdb_prompt

            pdb_prompt.note_breakpoint(debugger)
        original(debugger)

    def interaction(original: Any, debugger: Any, *args: Any, **kwargs: Any) -> Any:
        if _in_worker():
            from . import pdb_prompt

            if pdb_prompt.reads_nothing(debugger):
                return pdb_prompt.interact(debugger, lambda: original(debugger, *args, **kwargs), edits)
        return original(debugger, *args, **kwargs)

    edits.wrap(pdb.Pdb, "reset", reset)
    edits.wrap(pdb.Pdb, "interaction", interaction)


def _in_worker() -> bool:
    process = sys.modules.get("multiprocessing.process")
    return process is not None and process.current_process()._parent_pid is not None


@shims.patch(
    "pdb-in-workers",
    "python",
    symptoms=["bdb.BdbQuit", "Caught BdbQuit in DataLoader worker"],
    cause="multiprocessing points a worker's `sys.stdin` at the null device. The prompt of `pdb.set_trace()` "
    "or `breakpoint()` reads the end of input there, and quits.",
    change="In a worker the prompt reads descriptor 0, which is still the program's terminal or pipe. One "
    "worker has the prompt at a time. With no input the worker carries on, and one line says where the "
    "breakpoint is. The main process's debugger, and one that was given its own input, are left alone.",
    limits="A `timeout` given to a torch DataLoader keeps running while you are at the prompt; "
    "`paddle-reader-errors` pauses Paddle's own. A command may be 64 KB long. On Windows workers do not take "
    "turns. Turns are kept through one small file per job, which stays in the temporary folder.",
    before="(Pdb)\nTraceback (most recent call last):\n  ...\nbdb.BdbQuit",
    after="> train.py(14)__getitem__()\n-> return image\n(Pdb) p index\n5",
    reference="`_close_stdin` in Python's `multiprocessing/util.py`",
)
def pdb_in_workers(python: object, edits: Edits) -> None:
    """A breakpoint in a worker process gives a working prompt."""
    edits.on_import("pdb", _wrap_debugger)
