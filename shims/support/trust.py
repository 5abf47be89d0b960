"""Which files may be loaded in full, though their contents can run code."""

import os

from shims.core import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def real_path(source: "Any") -> str:
    """The real path of a path or an open file, or "" if it has none."""
    opened = not isinstance(source, (str, bytes, os.PathLike))
    try:
        path = os.path.realpath(os.fsdecode(source.name if opened else source))
        # A file object's name is only a label: it may be relative to another folder, or be reused since.
        if opened and not os.path.samestat(os.fstat(source.fileno()), os.stat(path)):
            return _path_of_descriptor(source)
        return path
    except (AttributeError, OSError, TypeError, ValueError):
        return _path_of_descriptor(source) if opened else ""


def _path_of_descriptor(file: "Any") -> str:
    try:
        path = os.readlink(f"/proc/self/fd/{file.fileno()}")
        return path if os.path.samestat(os.fstat(file.fileno()), os.stat(path)) else ""
    except (AttributeError, OSError, TypeError, ValueError):
        return ""


def why_trusted(source: "Any") -> str:
    """Why this path or open file may load in full, as text for the audit log, or "" if it may not."""
    path = real_path(source)
    if not path:
        return ""
    inside = os.path.normcase(path) + os.sep
    if any(inside.startswith(root.rstrip(os.sep) + os.sep) for root in _trusted_roots()):
        return f"{path} is trusted through SHIMS_TRUST"
    return ""


def _trusted_roots() -> "list[str]":
    """Unlike in PATH, an empty entry is not the current folder. Relative ones start where the program did."""
    entries = [entry.strip() for entry in os.environ.get("SHIMS_TRUST", "").split(os.pathsep)]
    paths = [os.path.join(settings.first_folder, os.path.expanduser(entry)) for entry in entries if entry]
    return [os.path.normcase(os.path.realpath(path)) for path in paths]


def how_to_trust(source: "Any") -> str:
    path = real_path(source)
    if not path:
        return (
            "Only a file can be trusted: load it from its path or an open file, and name it in SHIMS_TRUST."
        )
    import shlex

    word = shlex.quote(path)
    return f"If you trust where it came from, set SHIMS_TRUST={word} (or use `shims run --trust {word}`)."
