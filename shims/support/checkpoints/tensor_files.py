"""Reads the files of Paddle's `save_vars`: a header with the type and shape, then the numbers."""

import os
import struct
from typing import Any, BinaryIO, List, Tuple

MAX_DESCRIPTION_BYTES = 1024
MAX_SEQUENCE_LEVELS = 16
MAX_TENSORS_PER_FILE = 100_000
_VERSION = bytes(4)
# By Paddle's VarType number. Paddle hands bfloat16 (22) to NumPy as uint16.
_TYPES = {0: "b1", 1: "i2", 2: "i4", 3: "i8", 4: "f2", 5: "f4", 6: "f8"}
_TYPES.update({20: "u1", 21: "i1", 22: "u2", 23: "c8", 24: "c16"})


class Tensor:
    def __init__(self, dtype: str, shape: Tuple[int, ...], start: int) -> None:
        self.dtype, self.shape, self.start = dtype, shape, start
        self.count = 1
        for size in shape:
            self.count *= size
        self.end = start + self.count * int(dtype[1:])


def tensors_in(path: str) -> List[Tensor]:
    """The dense tensors of a file, up to the first byte that starts none. The last may be cut short."""
    tensors: List[Tensor] = []
    if not os.path.isfile(path):
        return tensors
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            while len(tensors) < MAX_TENSORS_PER_FILE:
                tensors.append(_read_header(file, size))
                file.seek(min(tensors[-1].end, size))
    except (OSError, ValueError, LookupError, struct.error):
        pass
    return tensors


def read_array(path: str) -> Any:
    import numpy

    tensor = tensors_in(path)[0]
    with open(path, "rb") as file:
        file.seek(tensor.start)
        return numpy.fromfile(file, tensor.dtype, tensor.count).reshape(tensor.shape)


def _read_header(file: BinaryIO, size: int) -> Tensor:
    version, levels = struct.unpack("<4sQ", file.read(12))
    if version != _VERSION or levels > MAX_SEQUENCE_LEVELS:
        raise ValueError("not a tensor")
    for _ in range(levels):
        file.seek(min(struct.unpack("<Q", file.read(8))[0], size), os.SEEK_CUR)
    version, length = struct.unpack("<4sI", file.read(8))
    if version != _VERSION or length > MAX_DESCRIPTION_BYTES:
        raise ValueError("not a tensor")
    # The description is a protobuf message of varints: field 1 is the type, and field 2 each dimension.
    description = file.read(length)
    numbers = _varints(description)
    tags, values = numbers[::2], numbers[1::2]
    if len(description) < length or tags != [8] + [16] * (len(values) - 1):
        raise ValueError("not a tensor")
    return Tensor(_TYPES[values[0]], tuple(values[1:]), file.tell())


def _varints(data: bytes) -> List[int]:
    numbers, value, shift = [], 0, 0
    for byte in data:
        value |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            numbers.append(value)
            value = shift = 0
    return numbers
