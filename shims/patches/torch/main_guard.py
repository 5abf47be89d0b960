import os
import sys
from typing import Any

import shims
from shims.tables import Edits


@shims.patch(
    "torch-main-guard",
    framework="torch",
    versions=">=1.1",
    symptoms=["An attempt has been made to start a new process before the ... bootstrapping phase"],
    cause="Under the spawn and forkserver start methods (Windows, macOS, and Linux from Python 3.14) each worker "
    'runs the script again. Without `if __name__ == "__main__":` it reaches the DataLoader itself, and dies.',
    change="The workers of such a script are forked, as its author's were, with a line on stderr. Where the "
    "system has no fork, the error names the script's line before any worker starts.",
    limits="A script that tests its `__name__`, its process or its environment on the way to the loader is taken "
    "to have a guard. On macOS some system libraries crash in a forked process.",
    before="RuntimeError: DataLoader worker (pid(s) 5506) exited unexpectedly",
    after='shims: train.py starts DataLoader workers outside `if __name__ == "__main__":`, so they are forked '
    "[torch-main-guard]",
    reference="`_check_not_importing_main` in `multiprocessing/spawn.py`",
)
def main_guard(torch: Any, edits: Edits) -> None:
    """The DataLoader workers of a script with no main guard are forked."""

    def start(original: Any, process: Any) -> None:
        target = str(getattr(getattr(process, "_target", None), "__module__", ""))
        if target.startswith("torch.utils.data.") and _start_method(process) != "fork":
            from shims.support.pickling import script

            frame = script.unguarded_frame()
            if frame is not None:
                _fork_instead(edits, process, os.path.basename(frame.f_code.co_filename), frame.f_lineno)
        original(process)

    edits.on_import(
        "multiprocessing.process", lambda module, edits: edits.wrap(module.BaseProcess, "start", start)
    )


def _start_method(process: Any) -> str:
    return getattr(process, "_start_method", None) or sys.modules["multiprocessing"].get_start_method()


def _fork_instead(edits: Edits, process: Any, script: str, line: int) -> None:
    problem = f'{script} starts DataLoader workers outside `if __name__ == "__main__":`'
    if not hasattr(os, "fork"):
        edits.fired(problem)
        raise RuntimeError(
            f"{problem} (line {line}). On this system each worker would run the script again. Put its work under "
            "that guard, or set num_workers=0."
        )
    process.__class__ = sys.modules["multiprocessing.context"].ForkProcess
    edits.tell(f"{problem}, so they are forked")
