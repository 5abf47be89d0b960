"""Opens logs within a limit on their size, and reads one of unknown encoding a piece at a time."""

import codecs
import contextlib
import io
import json
import os
from typing import (
    Any,
    BinaryIO,
    Iterator,
)

from shims.core.errors import SettingError

MAX_BYTES = 4 << 30
PIECE_BYTES = 2 << 20
_LINE_BYTES = 4096


class Logs:
    """The logs of one command, which share the limit."""

    def __init__(self) -> None:
        self.left = MAX_BYTES

    @contextlib.contextmanager
    def open(self, path: str) -> Iterator[io.BufferedReader]:
        """`-` is stdin."""
        try:
            with open(0 if path == "-" else path, "rb", buffering=0, closefd=path != "-") as file:
                self.check(path, os.fstat(file.fileno()).st_size)
                yield io.BufferedReader(_Counted(file, path, self))
        except OSError as error:
            raise SettingError(f"cannot read {path}: {error.strerror}") from None

    def check(self, path: str, size: int) -> None:
        if size > self.left:
            raise SettingError(f"{path} is past the limit of {MAX_BYTES >> 30} GB of logs; give only a part")


class _Counted(io.RawIOBase):
    """A pipe tells no size in advance. A terminal can be read again after its end, and would wait."""

    def __init__(self, file: io.RawIOBase, path: str, logs: Logs) -> None:
        self._file, self._path, self._logs, self._ended = file, path, logs, False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = 0 if self._ended else self._file.readinto(buffer) or 0
        self._logs.check(self._path, size)
        self._logs.left -= size
        self._ended = not size
        return size


def pieces(file: BinaryIO) -> Iterator[str]:
    data = file.read(PIECE_BYTES)
    encoding = json.detect_encoding(data) if any(data[:4]) else "utf-8"  # a rotated log may start with zeros
    decoder = None if encoding.startswith("utf-8") else codecs.getincrementaldecoder(encoding)("replace")
    while data:
        if decoder is not None:
            yield decoder.decode(data)
        else:
            data += file.readline(_LINE_BYTES)  # so that no character is split, unless the line is long
            yield _decode(data)
        data = file.read(PIECE_BYTES)


def _decode(data: bytes) -> str:
    """UTF-8, or GBK if that fits better. Without its zeros, UTF-16 that was appended later reads too."""
    data = data.replace(b"\0", b"")
    text = data.decode("utf-8", "replace")
    damage = text.count("\ufffd")
    if damage > 2 and b"\xef\xbf\xbd" not in data:
        chinese = data.decode("gb18030", "replace")
        if 4 * chinese.count("\ufffd") < damage:
            return chinese
    return text
