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
    process = sys.modules.get("multiprocessing.process")
    return process is not None and bool(process.current_process()._parent_pid)


def note(name: str, framework: str, version: str, summary: str, advice: str, file: str, line: int) -> None:
    """Log the first meeting. A loader starts new workers in each epoch, and these do not repeat it."""
    if name in _met or (in_a_worker() and name in _from_workers()):
        return
    if (
        in_a_worker() and file == "<string>"
    ):  # a spawned one starts there, and may run none of the user's code
        file, line = "", 0
    _met[name] = event = audit.caveat_met(name, framework, version, summary, advice, file, line)
    if in_a_worker():
        with contextlib.suppress(OSError), _open(os.O_WRONLY | os.O_APPEND | os.O_CREAT, "wb") as shared:
            shared.write(json.dumps(event).encode() + b"\n")


def collect() -> List[Dict[str, Any]]:
    """For the main process at its exit: the event of each caveat, in the order of meeting."""
    events = {name: event for name, event in _met.items() if event["pid"] == os.getpid()}
    if "multiprocessing.process" in sys.modules:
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

    key = sys.modules["multiprocessing.process"].current_process().authkey
    return os.path.join(tempfile.gettempdir(), "shims-caveats-" + hashlib.sha256(key).hexdigest()[:32])
