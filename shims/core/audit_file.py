"""Writes the audit log's file: JSON Lines, to which many processes append."""

import json
import os
import time
from typing import Any, Dict, Optional, Set

from shims.core import settings
from shims.core.messages import warn

# A count is padded to this width, so that a greater one fits in its place.
_COUNT_WIDTH = 12
# The start of a line holds its time and process, which no other line has.
_HEAD = 120
_BINARY = getattr(os, "O_BINARY", 0)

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
        try:
            if self.path not in _for_counts:
                _for_counts[self.path] = os.open(self.path, os.O_RDWR)
            descriptor = _for_counts[self.path]
            if os.pread(descriptor, len(self.head), self.start) == self.head:
                return os.pwrite(descriptor, b"%-*d" % (_COUNT_WIDTH, count), self.position) > 0
        except OSError:
            pass
        _for_counts.pop(self.path, None)
        return False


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
            if os.write(descriptor, b"\n" * torn + line) < torn + len(line):
                raise OSError("only part of a line fitted")
            if "count" in event and hasattr(os, "pwrite") and os.path.isfile(path):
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
