"""Lists a folder within a fixed bound, and knows what archivers and file managers leave in one."""

import os
from itertools import islice
from typing import Iterable, List

MAX_ENTRIES = 20_000
MAX_LISTED = 12
_LITTER = ".DS_Store __MACOSX Thumbs.db desktop.ini pax_global_header .git .ipynb_checkpoints".split()


def is_litter(name: str) -> bool:
    return name in _LITTER or name.startswith(("._", "PaxHeader"))


def entries_in(folder: str, limit: int) -> List["os.DirEntry[str]"]:
    """The first entries, or none if the folder cannot be read."""
    try:
        with os.scandir(folder or os.curdir) as entries:
            return list(islice(entries, limit))
    except OSError:
        return []


def names_in(folder: str) -> List[str]:
    return [entry.name for entry in entries_in(folder, MAX_ENTRIES)]


def listing(items: Iterable[str]) -> str:
    names = list(items)
    more = f" and {len(names) - MAX_LISTED} more" if len(names) > MAX_LISTED else ""
    return ", ".join(names[:MAX_LISTED]) + more


def contents(folder: str, like: str = "") -> str:
    """A sentence on what the folder holds, with the names that start `like` this first."""
    label = folder or "the working folder"
    if not os.access(folder or os.curdir, os.R_OK):
        return f"{label} cannot be read"
    names = [name for name in names_in(folder) if not is_litter(name)]
    names.sort(key=lambda name: (-len(os.path.commonprefix([name, like])), name))
    return f"{label} holds {listing(names)}" if names else f"{label} is empty"
