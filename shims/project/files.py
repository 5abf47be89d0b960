"""Finds and reads a project's source, notebooks and requirement files."""

import ast
import contextlib
import importlib.util
import json
import os
import re
import stat
import symtable
import sys
import warnings
from typing import Iterator, List, Optional, Tuple

from shims.core.errors import SettingError

MAX_ENTRIES = 2_000_000
MAX_DEPTH = 100
MAX_SOURCE_BYTES = 8 << 20
MAX_NOTEBOOK_BYTES = 100 << 20
MAX_CELLS = 20_000
_NOT_THE_PROJECT = ("__pycache__", "node_modules", "site-packages", "dist-packages")
_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_REQUIREMENTS = re.compile(
    r"(?i)(^|/)(.*(require?ment|reqs|freeze).*\.(txt|in|pip)|(env|environment|dependencies|packages)\.txt"
    r"|[^/]*(env|conda|requirement)[^/]*(/[^/]*)?\.ya?ml|setup\.cfg|pyproject\.toml|Pipfile|(Pipfile|poetry|uv)\.lock)$"
)


class Unreadable(Exception):
    """A file that is named and passed over."""


def files_under(root: str, problems: List[Tuple[str, str]]) -> Iterator[str]:
    """Shallow ones first in each folder. Environments, hidden folders and links to folders are left out."""
    if not os.path.isdir(root):
        if not os.path.exists(root):
            raise SettingError(f"cannot read {root}: there is no such folder or file")
        yield root
        return
    entries, depths = 0, {root: 0}
    for folder, folders, files in os.walk(
        root, onerror=lambda error: problems.append((error.filename, error.strerror or ""))
    ):
        entries += len(folders) + len(files)
        if entries > MAX_ENTRIES:
            raise SettingError(
                f"{root} is past the limit of {MAX_ENTRIES:,} entries; name the code's own folder"
            )
        if folder != root and not _ENVIRONMENT_MARKS.isdisjoint(folders + files):
            folders[:], files = [], []
        depth = depths.pop(folder)
        if depth > MAX_DEPTH:
            problems.append((folder, f"it is past the limit of {MAX_DEPTH} folders deep"))
            folders[:], files = [], []
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NOT_THE_PROJECT)
        depths.update((os.path.join(folder, name), depth + 1) for name in folders)
        for name in sorted(files):
            path = os.path.normpath(os.path.join(folder, name))
            if not name.startswith("._") and (
                is_source(name) or is_requirements(os.path.relpath(path, root))
            ):
                yield path


def is_source(path: str) -> bool:
    return path.lower().endswith((".py", ".pyw", ".ipynb"))


def is_requirements(path: str) -> bool:
    endings = (".txt", ".in", ".pip", ".yml", ".yaml", ".cfg", ".toml", "pipfile", ".lock")
    return path.lower().endswith(endings) and bool(_REQUIREMENTS.search(path.replace(os.sep, "/")))


def pieces_of(path: str) -> List[Tuple[Optional[int], bytes]]:
    """The file's source, or each code cell of a notebook with its number."""
    if not path.lower().endswith(".ipynb"):
        return [(None, _read(path, MAX_SOURCE_BYTES))]
    try:
        cells = json.loads(_read(path, MAX_NOTEBOOK_BYTES))["cells"]
        if len(cells) > MAX_CELLS:
            raise Unreadable(f"it is past the limit of {MAX_CELLS:,} cells")
        code = {
            number: "".join(cell["source"])
            for number, cell in enumerate(cells, 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unreadable("it is not a notebook of format 4") from None
    if sum(map(len, code.values())) > MAX_SOURCE_BYTES:
        raise Unreadable(f"its code is past the limit of {MAX_SOURCE_BYTES >> 20} MB")
    return [(number, _without_magics(text).encode("utf-8", "replace")) for number, text in code.items()]


def _without_magics(cell: str) -> str:
    if cell.lstrip().startswith("%%") and not cell.lstrip().startswith(("%%time", "%%capture")):
        return ""
    return re.sub(r"(?m)^([ \t]*)(?:\w+ ?= ?)?(?:%%?[A-Za-z]|![^=]|\?).*", r"\1pass", cell)


def parse(source: bytes) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if sys.version_info < (3, 11):
                # There `ast.parse` overflows the stack on a very long sum, where this raises RecursionError.
                with contextlib.suppress(SyntaxError, ValueError, LookupError):
                    symtable.symtable(importlib.util.decode_source(source), "<scanned>", "exec")
            return ast.parse(source)
    except SyntaxError as error:
        raise Unreadable(f"line {error.lineno}: {error.msg}" if error.lineno else error.msg) from None
    except (RecursionError, MemoryError):
        raise Unreadable("it is too large or nested too deeply for Python's parser") from None
    except ValueError as error:
        raise Unreadable(str(error)) from None


def check_size(path: str, limit: int) -> None:
    try:
        status = os.stat(path)
    except OSError as error:
        raise Unreadable(error.strerror) from None
    if not stat.S_ISREG(status.st_mode):
        raise Unreadable("it is not a regular file")
    if status.st_size > limit:
        raise Unreadable(f"it is past the limit of {limit >> 20} MB")


def _read(path: str, limit: int) -> bytes:
    check_size(path, limit)
    try:
        with open(path, "rb") as file:
            return file.read(limit)
    except OSError as error:
        raise Unreadable(error.strerror) from None
