"""`numpy.compat`, which bridged Python 2 and 3."""

import builtins
import os
from pathlib import Path
from typing import Any

__all__ = """
    Path asbytes asstr asunicode basestring bytes integer_types is_pathlib_path long open_latin1 os_PathLike
    os_fspath unicode
""".split()

bytes = builtins.bytes
basestring = unicode = str
long = int
integer_types = (int,)
os_fspath, os_PathLike = os.fspath, os.PathLike


def asbytes(s: object) -> builtins.bytes:
    return s if isinstance(s, bytes) else str(s).encode("latin1")


def asstr(s: object) -> str:
    return s.decode("latin1") if isinstance(s, bytes) else str(s)


asunicode = asstr


def is_pathlib_path(obj: object) -> bool:
    return isinstance(obj, Path)


def open_latin1(filename: str, mode: str = "r") -> Any:
    return open(filename, mode, encoding="latin1")
