"""Gathers the requirements that a project states, in its files and in its README."""

import os
import re
from typing import List, Pattern, Tuple

from shims.core import requirements
from shims.core.errors import SettingError
from shims.core.requirements import Reading
from shims.core.requirements.files import is_install_command
from shims.project import distributions, files

_FOR_DOCS = re.compile(r"(?i)(^|[\W_])(docs?|rtd|readthedocs|binder)([\W_]|$)")
_FOR_SOME = re.compile(
    r"(?i)(^|[\W_])(dev|develop|tests?|testing|lint|ci|optional|extras?|demo|lock)([\W_]|$)"
)
_README = re.compile(r"(?i)(readme|install)(\.(md|rst|txt|markdown))?")
_INSTALL_SCRIPT = re.compile(r"(?i)(install|setup|requirements|env)[\w-]*\.(sh|bat)|Dockerfile")
# "- PyTorch 1.1", "* [NumPy](address) >= 1.16", "* PyG: torch-geometric==1.5": a name, and its release.
_LISTED = re.compile(
    r"(?:[-*+] )?\[?(?:\w+: (?=[\w-]+==))?([A-Za-z][\w-]*)\]?(?:\(\S*\))?:? ?\(?(==|>=|=|) ?v?"
    r"([0-9]+(?:\.[0-9]+)+)(\+?)"
)


def read_all(root: str, paths: List[str]) -> Reading:
    """The main files come first, so their pins win. The others only give releases for what is imported."""
    names = {os.path.relpath(path, root): path for path in paths}
    names = {name: path for name, path in names.items() if _states_requirements(name, path)}
    reading = Reading()
    main_depth = None
    for name in sorted(
        names, key=lambda name: (bool(_FOR_SOME.search(name)), name.count(os.sep), _rank(name))
    ):
        is_main = not _FOR_SOME.search(name) and main_depth in (None, name.count(os.sep))
        try:
            files.check_size(names[name], requirements.MAX_BYTES)
        except files.Unreadable as problem:
            reading.problems.append(f"{names[name]}: {problem}")
            continue
        reading.add_file(names[name], optional=not is_main)
        if is_main and any(not each.optional for each in reading.requirements):
            main_depth = name.count(os.sep)
    for path in _at_the_top(root, _README):
        _add_readme(reading, path, optional=main_depth is not None)
    for path in _at_the_top(root, _INSTALL_SCRIPT):  # their lines often hold for one machine only
        _add_readme(reading, path, optional=True)
    return reading


def _states_requirements(name: str, path: str) -> bool:
    if _FOR_DOCS.search(name):
        return False
    if name.lower().endswith((".yml", ".yaml")):  # env.yaml is as often a simulator's settings
        return files.is_requirements(name) and bool(re.search(r"(?m)(^|\r)dependencies ?:", _text(path)))
    return os.path.basename(name) == "setup.py" or files.is_requirements(name)


def _rank(name: str) -> Tuple[bool, int, str]:
    return os.path.basename(name) != "requirements.txt", len(name), name


def _at_the_top(root: str, pattern: Pattern[str]) -> List[str]:
    try:
        names = sorted(filter(pattern.fullmatch, os.listdir(root)), reverse=True)
    except OSError:
        return []
    return [os.path.normpath(os.path.join(root, name)) for name in names]


def readme_text(root: str) -> str:
    return "\n".join(map(_text, _at_the_top(root, _README)))


def _text(path: str) -> str:
    try:
        return requirements.read_text(path) if os.path.isfile(path) else ""
    except SettingError:
        return ""


def _add_readme(reading: Reading, path: str, optional: bool) -> None:
    """Prose is not held to a grammar, so what cannot be read here is no problem."""
    found = Reading()
    begun = ""
    for number, line in enumerate(_text(path).splitlines(), 1):
        line = begun + " ".join(line[: requirements.MAX_LINE].split())
        begun = line[:-1] if line.endswith("\\") and len(line) < requirements.MAX_LINE else ""
        if begun:
            continue
        place = f"{path}:{number}"
        for command in re.split(r"`|&&", line.split(" #")[0]):
            command = re.sub(r"^conda create ", "conda install ", re.sub(r"^RUN ", "", command.strip()))
            if is_install_command(command):
                found.add_line(command, place, os.path.dirname(path), optional=optional)
        listed = _LISTED.match(line.replace("`", "").replace("**", ""))
        if listed and distributions.is_well_known(requirements.normal_name(listed.group(1))):
            name, operator, version, or_later = listed.groups()
            is_floor = operator == ">=" or or_later or re.search("or (later|newer|higher|above)", line)
            found.add_line(f"{name}{'>=' if is_floor else '='}{version}", place, "", optional=True)
    # What the files say of a package outranks what the README does.
    in_files = {each.name for each in reading.requirements if each.specifier}
    reading.requirements += [each for each in found.requirements if each.name not in in_files]
    reading.indexes += found.indexes
