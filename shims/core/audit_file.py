"""Writes the audit log's file: JSON Lines, to which many processes append."""

import contextlib
import errno
import json
import os
import stat
import sys
import time
from typing import Any, Dict, Iterator, Optional, Set

from shims.core import settings
from shims.core.messages import warn

# A count is padded to this width, so that a greater one fits in its place.
_COUNT_WIDTH = 12
# The start of a line holds its time and process, which no other line has.
_HEAD = 120
_BINARY = getattr(os, "O_BINARY", 0)
# Windows refuses to read what is locked, so the lock is on a byte that no log reaches.
_LOCKED_BYTE = 1 << 40
_LOCK_SECONDS = 10

_checked_paths: Set[str] = set()
_for_counts: Dict[str, int] = {}
_unwritable = False


class Tally:
    """The count in a line of the file. It is raised where it stands, so a killed process has lost nothing."""

    def __init__(self, path: str, start: int, line: bytes) -> None:
        self.path, self.start, self.head = path, start, line[:_HEAD]
        self.position = start + len(line) - len("}\n") - _COUNT_WIDTH

    def set(self, count: int) -> bool:
        """False if the line is no longer there, as when the file was emptied."""
        with contextlib.suppress(OSError):
            # Taken out while it is in use: on Windows, threads would move each other's position.
            descriptor = _for_counts.pop(self.path, None) or os.open(self.path, os.O_RDWR | _BINARY)
            if _read_at(descriptor, len(self.head), self.start) == self.head:
                written = _write_at(descriptor, b"%-*d" % (_COUNT_WIDTH, count), self.position)
                if _for_counts.setdefault(self.path, descriptor) != descriptor:
                    os.close(descriptor)
                return written > 0
        return False


if sys.platform == "win32":
    import msvcrt

    def _read_at(descriptor: int, size: int, position: int) -> bytes:
        os.lseek(descriptor, position, os.SEEK_SET)
        return os.read(descriptor, size)

    def _write_at(descriptor: int, data: bytes, position: int) -> int:
        os.lseek(descriptor, position, os.SEEK_SET)
        return os.write(descriptor, data)

    @contextlib.contextmanager
    def _turn_to_append(descriptor: int) -> Iterator[None]:
        """Appending is a seek and a write here. A holder that was suspended does not stop the others for good."""
        deadline = time.monotonic() + _LOCK_SECONDS
        while _is_busy(descriptor, msvcrt.LK_NBLCK) and time.monotonic() < deadline:
            time.sleep(0.001)  # LK_LOCK would sleep for a second
        try:
            yield
        finally:
            _is_busy(descriptor, msvcrt.LK_UNLCK)

    def _is_busy(descriptor: int, action: int) -> bool:
        try:
            os.lseek(descriptor, _LOCKED_BYTE, os.SEEK_SET)
            msvcrt.locking(descriptor, action, 1)
        except OSError as error:
            return error.errno == errno.EACCES and stat.S_ISREG(os.fstat(descriptor).st_mode)
        return False

else:
    _read_at, _write_at = os.pread, os.pwrite

    @contextlib.contextmanager
    def _turn_to_append(descriptor: int) -> Iterator[None]:
        yield


def append(event: Dict[str, Any]) -> Optional[Tally]:
    """One write to a descriptor in append mode, so that lines of many processes never mix."""
    global _unwritable
    path = settings.current.audit_log.replace("{host}", event["host"]).replace("{pid}", str(os.getpid()))
    line = _line(event)
    try:
        torn = False
        if path not in _checked_paths:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            torn = _ends_torn(path)
            _checked_paths.add(path)
        # O_NONBLOCK: a pipe that nobody reads is an error, not a hang.
        flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_NONBLOCK", 0) | _BINARY
        descriptor = os.open(path, flags, 0o666)
        try:
            with _turn_to_append(descriptor):
                if os.write(descriptor, b"\n" * torn + line) < torn + len(line):
                    raise OSError("only part of a line fitted")
                if "count" in event and os.path.isfile(path):
                    return Tally(path, os.lseek(descriptor, 0, os.SEEK_CUR) - len(line), line)
        finally:
            os.close(descriptor)
    except (OSError, ValueError) as error:
        _checked_paths.discard(path)
        if not _unwritable:
            _unwritable = True
            warn(f"the audit log {path} cannot be written, and the job goes on: {error}")
    return None


def _line(event: Dict[str, Any]) -> bytes:
    text = json.dumps({key: value for key, value in event.items() if key != "count"}, ensure_ascii=False)
    if "count" in event:
        text = f'{text[:-1]}, "count": {event["count"]:<{_COUNT_WIDTH}}}}'
    for separator in "\x85\u2028\u2029":  # str.splitlines would break the line at these
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode("utf-8", "backslashreplace") + b"\n"


def _ends_torn(path: str) -> bool:
    """Whether a dead writer left half a line, which would swallow the next one."""
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - 1, 0))
        if file.read(1) in (b"", b"\n"):
            return False
    time.sleep(0.05)  # a live writer's line is seen in parts too, but only for an instant
    return os.path.getsize(path) == size
