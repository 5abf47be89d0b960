"""Bounds the time and memory that a pickle which is not trusted can take."""

import io
import pickle
from typing import Any, Dict

# A step takes about a microsecond. A number in a list is one step, and an array of any size a few dozen.
MAX_STEPS = 50_000_000
# Python's own pickler runs out of recursion before this.
MAX_DEPTH = 1_000
# Real files build at most three times their size: as text, as bytes and as an array.
FREE_BYTES, MAX_GROWTH = 256 << 20, 10
_CHUNK_BYTES = 16 << 20


class NotPlainData(pickle.UnpicklingError):
    """Its text names what the file asks for."""

    why = "not plain data, and loading it could run code"


class UnknownName(NotPlainData):
    """The file names a class or function that plain data does not need."""


class PastLimit(NotPlainData):
    """What the file asks for is plain data, but too much of it."""

    why = "past the limit for a file that is not trusted"


class CountedSteps:
    """The unpickler's table of steps, which counts them."""

    def __init__(self, table: Dict[int, Any]) -> None:
        self._table, self._left = table, MAX_STEPS

    def __getitem__(self, code: int) -> Any:
        self._left -= 1
        if self._left < 0:
            self.take(0)
        return self._table[code]

    def take(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            raise PastLimit(f"more than {MAX_STEPS:,} pickle steps")


class CountedFile:
    """Counts the bytes that are really there. A plain `read` would first allocate whatever length is claimed."""

    def __init__(self, file: Any) -> None:
        self._file, self.count = file, 0

    def read(self, size: int) -> bytes:
        data = self._file.read(size) if size <= _CHUNK_BYTES else self._read_in_chunks(size)
        self.count += len(data)
        return data

    def readline(self) -> bytes:
        line = self._file.readline()
        if not line.endswith(b"\n"):
            raise EOFError("the file ends in the middle of a line")
        self.count += len(line)
        return line

    def _read_in_chunks(self, size: int) -> bytes:
        data = io.BytesIO()
        while data.tell() < size:
            if not data.write(self._file.read(min(size - data.tell(), _CHUNK_BYTES))):
                raise pickle.UnpicklingError(f"the file ends {data.tell():,} bytes into an item of {size:,}")
        return data.getvalue()
