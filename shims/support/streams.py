"""What a descriptor leads to. On Windows `isatty` is true of NUL too, and no device or pipe has an inode."""

import io
import os
import stat


def is_terminal(descriptor: int) -> bool:
    if os.name != "nt" or not os.isatty(descriptor):
        return os.isatty(descriptor)
    with unbuffered(descriptor) as file:
        return not isinstance(file, io.FileIO)  # a console has a class of its own


def is_null(descriptor: int) -> bool:
    if os.name == "nt":
        return stat.S_ISCHR(os.fstat(descriptor).st_mode) and not is_terminal(descriptor)
    return os.path.samestat(os.fstat(descriptor), os.stat(os.devnull))


def unbuffered(descriptor: int) -> io.RawIOBase:
    """For reading. Unlike `os.read`, it gives UTF-8 from a Windows console, whatever the code page."""
    return open(descriptor, "rb", buffering=0, closefd=False)
