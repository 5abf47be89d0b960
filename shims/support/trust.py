"""Which files may be loaded in full, though their contents can run code."""

import csv
import functools
import io
import os
import sys
from typing import Any, Iterable, List, Set, Tuple

from shims.core import messages, settings
from shims.support import shell

MAX_SEPARATORS = 8  # in one path


def follow_links(path: str) -> str:
    """Before Python 3.8, `realpath` follows no link or junction on Windows. "" if they lead nowhere."""
    if os.name != "nt" or sys.version_info >= (3, 8):
        return os.path.realpath(path)
    from pathlib import Path

    try:
        return str(Path(os.path.abspath(path)).resolve())
    except OSError:
        return ""


def real_path(source: Any) -> str:
    """The real path of a path or an open file, or "" if it has none."""
    opened = not isinstance(source, (str, bytes, os.PathLike))
    try:
        path = follow_links(os.fsdecode(source.name if opened else source))
        # A file object's name is only a label: it may be relative to another folder, or be reused since.
        if opened and not os.path.samestat(os.fstat(source.fileno()), os.stat(path)):
            return _path_of_descriptor(source)
        return path
    except (AttributeError, OSError, TypeError, ValueError):
        return _path_of_descriptor(source) if opened else ""


def _path_of_descriptor(file: Any) -> str:
    try:
        path = os.readlink(f"/proc/self/fd/{file.fileno()}")
        return path if os.path.samestat(os.fstat(file.fileno()), os.stat(path)) else ""
    except (AttributeError, OSError, TypeError, ValueError):
        return ""


def why_trusted(source: Any) -> str:
    """Why this path or open file may load in full, as text for the audit log, or "" if it may not."""
    path = real_path(source)
    if not path:
        return ""
    inside = os.path.normcase(path) + os.sep
    if any(inside.startswith(root.rstrip(os.sep) + os.sep) for root in _trusted_roots()):
        return f"{path} is trusted through SHIMS_TRUST"
    return ""


def _trusted_roots() -> List[str]:
    paths = split_setting(os.environ.get("SHIMS_TRUST", ""), settings.first_folder)
    return [os.path.normcase(root) for root in map(follow_links, paths) if root]


@functools.lru_cache(maxsize=8)
def split_setting(text: str, folder: str) -> Tuple[str, ...]:
    """The paths in SHIMS_TRUST, starting from `folder`. One that holds the separator is in double quotes.

    Unlike in PATH, an empty entry is not the current folder.
    """

    def full(entry: str) -> str:
        return os.path.join(folder, os.path.expanduser(entry.strip()))

    entries = [entry for row in csv.reader(io.StringIO(text), delimiter=os.pathsep) for entry in row]
    halves: Set[int] = set()
    for first in range(len(entries)):
        for end in range(first + 2, min(first + MAX_SEPARATORS, len(entries)) + 1):
            whole = os.pathsep.join(entries[first:end])
            if os.path.lexists(full(whole)):
                halves.update(range(first, end))
                messages.warn(f"{whole} may be one path or several, so it is not trusted. {_advice(whole)}")
    return tuple(full(entry) for index, entry in enumerate(entries) if entry.strip() and index not in halves)


def join_setting(paths: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=os.pathsep).writerow(paths)
    return line.getvalue().rstrip("\r\n")


def how_to_trust(source: Any) -> str:
    path = real_path(source)
    if not path:
        return (
            "Only a file can be trusted: load it from its path or an open file, and name it in SHIMS_TRUST."
        )
    return _advice(path)


def _advice(path: str) -> str:
    how = shell.how_to_set("--trust", "SHIMS_TRUST", shell.path(path), in_variable=join_setting([path]))
    return f"If you trust where it came from, {how}."
