"""The caveats that this run has met, in this process and in its `multiprocessing` workers.

A worker leaves them in a temporary file, which the main process reads and deletes at its exit.
"""

import contextlib
import json
import os
import sys
from typing import Any, Dict, List

from shims.core import audit

_MAX_FILE = 1 << 20
_met: Dict[str, Dict[str, Any]] = {}


def in_a_worker() -> bool:
    return bool(getattr(_process(), "_parent_pid", None))


def _process() -> Any:
    module = sys.modules.get("multiprocessing.process")
    return module and module.current_process()


def note(name: str, framework: str, version: str, summary: str, advice: str, file: str, line: int) -> None:
    """Log the first meeting. A loader starts new workers in each epoch, and these do not repeat it."""
    if getattr(_process(), "_inheriting", False):  # a spawned worker repeats the main module's top level
        return
    if name in _met or (in_a_worker() and name in _from_workers()):
        return
    # A spawned worker starts there, and may run none of the user's code.
    if in_a_worker() and file == "<string>":
        file, line = "", 0
    _met[name] = event = audit.caveat_met(name, framework, version, summary, advice, file, line)
    if in_a_worker():
        with contextlib.suppress(OSError), _open(os.O_WRONLY | os.O_APPEND | os.O_CREAT, "wb") as shared:
            shared.write(json.dumps(event).encode() + b"\n")


def collect() -> List[Dict[str, Any]]:
    """For the main process at its exit: the event of each caveat, in the order of meeting."""
    events = {name: event for name, event in _met.items() if event["pid"] == os.getpid()}
    if _process() is not None:
        events = {**_from_workers(), **events}
        with contextlib.suppress(OSError):
            os.remove(_path())
    return sorted(events.values(), key=lambda event: event["time"])


def _from_workers() -> Dict[str, Dict[str, Any]]:
    try:
        with _open(os.O_RDONLY, "rb") as shared:
            events = [json.loads(line) for line in shared.read(_MAX_FILE).splitlines()]
    except (OSError, ValueError):
        return {}
    return {event["patch"]: event for event in reversed(events)}


def _open(flags: int, mode: str) -> Any:
    return open(os.open(_path(), flags | getattr(os, "O_NOFOLLOW", 0), 0o600), mode)


def _path() -> str:
    """Every worker inherits the main process's random key, however it is started."""
    import hashlib
    import tempfile

    digest = hashlib.sha256(_process().authkey).hexdigest()
    return os.path.join(tempfile.gettempdir(), "shims-caveats-" + digest[:32])
