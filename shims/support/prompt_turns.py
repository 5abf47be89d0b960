"""Whose turn it is at the debugger's prompt, among the processes of one job.

The turn is a lock on a file, since workers share nothing else for sure, and it ends with a killed holder.
"""

import contextlib
import hashlib
import multiprocessing
import os
import tempfile
import threading
import time
from typing import Optional

MAX_NOTES_BYTES = 1 << 20


class PlaceInLine:
    """One process waits here for its turn, and gives it up."""

    def __init__(self) -> None:
        self._file = _open_job_file(create=True)
        self._timer: Optional[threading.Timer] = None

    def take(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer.join()
        self._lock(True)

    def give_up(self, after: float) -> None:
        if after:
            self._timer = threading.Timer(after, self._lock, [False])
            self._timer.daemon = True
            self._timer.start()
        else:
            self._lock(False)

    def is_first_to_say(self, text: str) -> bool:
        """Call it during the turn."""
        if self._file is None:
            return True
        line = hashlib.sha256(text.encode("utf-8", "replace")).hexdigest().encode() + b"\n"
        with contextlib.suppress(OSError):
            if line in os.pread(self._file, MAX_NOTES_BYTES, 0):
                return False
            os.write(self._file, line)
        return True

    def _lock(self, held: bool) -> None:
        if self._file is not None:
            import fcntl

            with contextlib.suppress(OSError):  # a file system without locks
                os.utime(self._file)
                fcntl.flock(self._file, fcntl.LOCK_EX if held else fcntl.LOCK_UN)


def was_taken_within(seconds: float) -> bool:
    """Whether a worker is at the prompt or has just been, so that its silence is no fault."""
    file = _open_job_file(create=False)
    if file is None:
        return False
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        fcntl.flock(file, fcntl.LOCK_UN)  # closing would not do, if another thread has just forked
        return abs(time.time() - os.fstat(file).st_mtime) < seconds
    except OSError as error:
        return isinstance(error, BlockingIOError)
    finally:
        os.close(file)


def _open_job_file(create: bool) -> Optional[int]:
    if os.name != "posix":
        return None
    job = hashlib.sha256(b"pdb" + multiprocessing.current_process().authkey).hexdigest()[:24]  # inherited
    flags = os.O_RDWR | os.O_APPEND | os.O_NOFOLLOW | (os.O_CREAT if create else 0)
    try:
        return os.open(os.path.join(tempfile.gettempdir(), f"shims-pdb-{job}"), flags, 0o600)
    except OSError:
        return None
