"""Finds the installed distribution that a file belongs to, and what its metadata says of its age.

importlib_metadata would take most of a second, since it reads the file list of every distribution.
"""

import os
import re
import sys
from functools import lru_cache
from typing import Dict, Iterator, List, Optional

from shims.core import period, versions
from shims.core.versions import canonical_name

_MAX_HEADER = 1 << 18


class Package:
    def __init__(self, header: str) -> None:
        fields: Dict[str, str] = dict(re.findall(r"(?m)^(Name|Version|Requires-Python): *(.*)", header))
        self.name = canonical_name(fields.get("Name", "").strip())
        self.release = versions.release(fields.get("Version", ""))
        floors = re.findall(r"(?:>=?|~=) *([0-9]+\.[0-9]+)", fields.get("Requires-Python", ""))
        #: The oldest Python that it admits, and the newest that it says it was tried on.
        self.oldest_python = max(map(versions.numbers, floors), default=())
        tried = re.findall(r"(?m)^Classifier: Programming Language :: Python :: (3\.[0-9]+)", header)
        self.newest_python = max(map(versions.numbers, tried), default=())

    def could_be_from(self, when: period.Period, last_day: str) -> bool:
        """Metadata gives no release day, but a package is no older than the Pythons that it names."""
        pinned, python = when.pins.get(self.name), when.pin("python")
        if pinned is not None and self.release[:2] <= (*pinned, 0)[:2]:
            return True
        if python is not None:
            if self.oldest_python > (*python, 0)[:2]:
                return False
        elif period.release_date("python", self.oldest_python) > last_day:
            return False
        # A Python is tried from its first alpha on, which comes with the release before it.
        earlier = (3, self.newest_python[1] - 1) if self.newest_python else ()
        return period.release_date("python", earlier) <= last_day


def owner_of(file: str, module: str) -> Optional[Package]:
    """None for the user's own code, which includes an editable install that holds the running script."""
    file = os.path.abspath(file)
    parts = file.split(os.sep)
    depth = module.count(".") + (2 if parts[-1].startswith("__init__.") else 1)
    root, inside = os.sep.join(parts[:-depth]), parts[-depth:]
    if inside[0].partition(".")[0] != module.partition(".")[0]:  # a script, or a file loaded by its path
        return None
    # Several distributions share a namespace package, such as `google`.
    shared = len(inside) > 1 and not os.path.exists(os.path.join(root, inside[0], "__init__.py"))
    return _installed(root, "/".join(inside[: 2 if shared else 1])) or _editable(file)


@lru_cache(maxsize=None)
def _installed(root: str, top: str) -> Optional[Package]:
    name = canonical_name(top.partition(".")[0])
    for info in sorted(
        _info_folders(root), key=lambda info: name not in canonical_name(os.path.basename(info))
    ):
        if info.endswith(".dist-info"):
            listed = re.search(rf'(?m)^"?{re.escape(top)}[/,"]', _read(info, "RECORD"))
        elif _holds_the_script(root):  # setuptools leaves such a folder in a project's own tree
            continue
        else:
            listed = re.search(rf"(?m)^{re.escape(re.split('[./]', top)[0])}$", _read(info, "top_level.txt"))
        if listed or canonical_name(os.path.basename(info).partition("-")[0]) == name:
            return _package(info)
    return None


def _editable(file: str) -> Optional[Package]:
    file = os.path.realpath(file)
    for folder, info in _editable_folders().items():
        if file.startswith(folder + os.sep) and not _holds_the_script(folder):
            return _package(info)
    return None


@lru_cache(maxsize=None)
def _editable_folders() -> Dict[str, str]:
    return {
        os.path.realpath(folder): info
        for place in sys.path
        for info in _info_folders(str(place))
        for folder in _editable_source(_read(info, "direct_url.json"))
    }


def _editable_source(direct_url: str) -> Iterator[str]:
    url = re.search(r'"url": *"file://([^"]*)"', direct_url)
    if url and re.search(r'"editable": *true', direct_url):
        from urllib.request import url2pathname

        yield url2pathname(url.group(1))


def _holds_the_script(folder: str) -> bool:
    script = getattr(sys.modules.get("__main__"), "__file__", None) or "notebook"
    script, folder = os.path.realpath(script), os.path.realpath(folder)
    return script.startswith(folder + os.sep) and not folder.endswith("-packages")


def _info_folders(root: str) -> List[str]:
    try:
        names = os.listdir(root or os.curdir)
    except (OSError, ValueError):
        return []
    return [os.path.join(root, name) for name in names if name.lower().endswith((".dist-info", "egg-info"))]


@lru_cache(maxsize=None)
def _package(info: str) -> Package:
    text = _read(info, "METADATA", _MAX_HEADER) or _read(info, "PKG-INFO", _MAX_HEADER)
    return Package(text.partition("\n\n")[0])


def _read(info: str, name: str, limit: int = -1) -> str:
    try:
        with open(os.path.join(info, name), encoding="utf-8", errors="replace") as file:
            return file.read(limit)
    except OSError:
        return ""
