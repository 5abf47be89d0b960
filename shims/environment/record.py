"""The file that says which build in `.shims` is the layer, and whether that layer may be used.

A build has a folder of its own, and becomes the layer when this one file is replaced.
"""

import os
import sys
import time
from typing import Dict

from shims.environment import FOLDER, RECORD, owner

FORMAT = "1"
_REPLACE_TRIES = 50


def this_python() -> str:
    """A layer leans on the packages of one environment, so another of the same version is another Python."""
    return f"{sys.implementation.cache_tag} in {os.path.realpath(sys.prefix)}"


def read(folder: str) -> Dict[str, str]:
    path = os.path.join(folder, RECORD)
    if not os.path.isfile(path):
        return {}
    try:
        with open(path, encoding="utf-8", errors="surrogateescape") as file:
            pairs = (line.partition("=") for line in file.read(1 << 16).split("\n"))
    except OSError:
        return {}
    return {key: value for key, _, value in pairs if key}


def write(folder: str, fields: Dict[str, str]) -> None:
    fields = dict(format=FORMAT, python=this_python(), **fields)
    write_whole(os.path.join(folder, RECORD), "".join(f"{key}={value}\n" for key, value in fields.items()))


def write_whole(path: str, text: str) -> None:
    with open(path + ".new", "w", encoding="utf-8", errors="surrogateescape") as file:
        file.write(text)
    for _ in range(_REPLACE_TRIES if os.name == "nt" else 0):
        try:
            return os.replace(path + ".new", path)
        except PermissionError:  # Windows replaces no file that a starting job or a virus scanner has open
            time.sleep(0.1)
    os.replace(path + ".new", path)


def packages_folder(folder: str, fields: Dict[str, str]) -> str:
    return os.path.join(folder, os.path.basename(fields.get("build", "")), "site-packages")


def foreign(folder: str) -> str:
    """Why the folder may hold someone else's code, or ""."""
    paths = [path for path in (folder, os.path.join(folder, RECORD)) if os.path.exists(path)]
    if any(map(owner.is_anothers, paths)):
        return "another user owns it"
    project = os.path.dirname(folder)
    while not os.path.exists(os.path.join(project, ".git")):
        if project == os.path.dirname(project):
            return ""
        project = os.path.dirname(project)
    from shims.core.git import git

    return "git tracks it" if git(os.path.dirname(folder), "ls-files", "--", ":(icase)" + FOLDER) else ""


def unfit(folder: str, fields: Dict[str, str]) -> str:
    """Why this Python cannot use the layer, or ""."""
    if not fields:
        return "there is none"
    if fields.get("format") != FORMAT:
        return "another version of shims built it"
    if fields.get("python") != this_python():
        return f"it was built for another Python, {fields.get('python')!r}"
    return "" if os.path.isdir(packages_folder(folder, fields)) else "its packages are gone"
