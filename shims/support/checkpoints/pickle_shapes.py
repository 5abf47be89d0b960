"""Reads the names and shapes in a `.pdparams` pickle. It runs none of its code and skips the numbers."""

import os
import pickle
import struct
from typing import Any, BinaryIO, Dict, Optional, Tuple

MAX_STRING_BYTES = 4096  # a longer string is an array's data
MAX_READS = 3_000_000  # about two seconds, and enough for 40,000 arrays
_SPLIT_ARRAYS = "UnpackBigParamInfor@@"


class _Inert:
    """Stands in for every class and function that the pickle names."""

    shape: Optional[Tuple[int, ...]] = None

    def __init__(self, *args: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        if isinstance(state, tuple) and len(state) == 5:  # an ndarray's: version, shape, type, order, data
            self.shape = tuple(map(int, state[1]))


def _skipping(length_format: str) -> Any:
    def load_string(reader: "_ShapeReader") -> None:
        (length,) = struct.unpack(length_format, reader.file.read(struct.calcsize(length_format)))
        if length > MAX_STRING_BYTES:
            reader.file.seek(length, os.SEEK_CUR)
            length = 0
        reader.append(reader.file.read(length).decode("utf-8", "replace"))

    return load_string


def _skip_frame(reader: Any) -> None:
    reader.file.read(8)  # a frame is only a hint for buffering


class _Bounded:
    """A file that ends at a read that is too long, or after too many."""

    def __init__(self, file: BinaryIO) -> None:
        self.file, self.seek, self.reads_left = file, file.seek, MAX_READS

    def read(self, size: int) -> bytes:
        self.reads_left -= 1
        if self.reads_left < 0 or size > MAX_STRING_BYTES:
            raise EOFError
        return self.file.read(size)

    def readline(self) -> bytes:
        line = self.file.readline(MAX_STRING_BYTES)
        if not line.endswith(b"\n"):
            raise EOFError
        return line


class _ShapeReader(pickle._Unpickler):  # the C unpickler cannot be made to skip
    append: Any
    dispatch = {
        **pickle._Unpickler.dispatch,
        **{code[0]: _skipping("<I") for code in (pickle.BINBYTES, pickle.BINUNICODE, pickle.BINSTRING)},
        **{code[0]: _skipping("<Q") for code in (pickle.BINBYTES8, pickle.BINUNICODE8)},
        pickle.FRAME[0]: _skip_frame,
    }

    def __init__(self, file: BinaryIO) -> None:
        self.file: Any = _Bounded(file)
        super().__init__(self.file, encoding="latin1")

    def find_class(self, module: str, name: str) -> Any:
        return dict if (module, name) == ("collections", "OrderedDict") else _Inert


def shapes_in(path: str) -> Optional[Dict[str, Optional[Tuple[int, ...]]]]:
    """Each name's shape (None where it is no array), or None if the file is no pickled dict within the limits."""
    try:
        with open(path, "rb") as file:
            state = _ShapeReader(file).load()
        shapes = {name: getattr(value, "shape", None) for name, value in state.items()}
        for name, parts in state.get(_SPLIT_ARRAYS, {}).items():
            shapes[name] = tuple(parts["OriginShape"])
    except Exception:  # a damaged pickle can raise anything, and Paddle will meet the same fault
        return None
    return shapes
