"""Reads the pinned releases from requirements and conda environment files, without a YAML loader."""

import json
import os
import re

from shims.core import versions
from shims.core.errors import SettingError
from shims.libraries import LIBRARIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from shims.core.versions import Release

MAX_BYTES = 4 << 20
MAX_LINE = 20_000
MAX_FILES = 50
# A release number above any real one: "<2" stands for 1.LAST.
LAST = 999

_PATCHED = {name for framework in LIBRARIES for name in versions.distributions(framework)}
_REQUIREMENT = re.compile(r"(?:[\w./-]+::)?([A-Za-z0-9_][\w.-]*) ?(?:\[[^\]]*\])? ?(.*)")
_CLAUSE = re.compile(r"(===|==|!=|~=|>=|<=|>|<|=|) ?v?([0-9][\w.*+!-]*|\*)(?:[= ][\w.*+-]+){0,2}")
_PACKAGE_FILE = re.compile(
    r"([A-Za-z_][\w.-]*?)-([0-9]+\.[\w.+%]*?)(?:-.*)?\.(?:whl|tar\.gz|tar\.bz2|conda|zip)"
)
_INCLUDE = re.compile(r"(?:-r|-c|--requirement|--constraint)[ =]?(?:file:)?(.+)")


def read_pins(path: str) -> "dict[str, Release]":
    """The release that the file stands for, by distribution name."""
    return merge(_requirements_in(path, []))


def merge(found: "Iterable[tuple[str, Release | None, str]]") -> "dict[str, Release]":
    pins: "dict[str, Release]" = {}
    places: "dict[str, str]" = {}
    for name, release, place in found:
        if release is None:
            continue
        if name in _PATCHED and (*pins.get(name, release), 0)[:2] != (*release, 0)[:2]:
            raise SettingError(f"{name} has two different pins, at {places[name]} and at {place}; keep one")
        pins[name], places[name] = release, place
    return pins


def parse_requirement(text: str) -> "tuple[str, Release | None] | None":
    """The name and the release that one requirement stands for, or None if it is not a requirement."""
    match = _REQUIREMENT.fullmatch(text.split(";")[0].strip())
    if not match:
        return None
    name, rest = re.sub(r"[_.]+", "-", match.group(1)).lower(), match.group(2).strip("() ")
    parts = [part.strip() for part in rest.split("|")[0].split(",") if part.strip()]
    clauses = [_CLAUSE.fullmatch(part) for part in parts]
    if not all(clauses):
        return (name, None) if name not in _PATCHED and rest[:1] in "<>=!~" else None
    return name, _release_of([(clause.group(1), clause.group(2)) for clause in clauses if clause])


def _release_of(clauses: "list[tuple[str, str]]") -> "Release | None":
    """A range stands for its lower end, which the author named; failing that, for its upper end."""
    for operators in (("===", "==", "=", ""), ("~=", ">=", ">"), ("<=",), ("<",)):
        releases = [versions.release(version) for operator, version in clauses if operator in operators]
        releases = [release for release in releases if any(release)]
        if releases and operators == ("<",):
            *head, last = min(releases)
            return (*head, last - 1, LAST)
        if releases:
            return max(releases)
    return None


def _requirements_in(path: str, seen: "list[str]") -> "Iterator[tuple[str, Release | None, str]]":
    if os.path.realpath(path) in seen:
        return
    seen.append(os.path.realpath(path))
    if len(seen) > MAX_FILES:
        raise SettingError(f"{path} is past the limit of {MAX_FILES} files that include each other")
    for number, line in _requirement_lines(path):
        place = f"{path}:{number}"
        include = _INCLUDE.fullmatch(line)
        if include and "://" not in line:
            included = os.path.join(os.path.dirname(path), include.group(1).strip())
            if os.path.exists(included) and not os.path.isfile(included):  # a pipe may never end
                raise SettingError(f"{place}: {included} is not a regular file")
            yield from _requirements_in(included, seen)
        elif line[0] in "-.@/" or "://" in line or " @ " in line or line.endswith(".whl"):
            package = _PACKAGE_FILE.fullmatch(
                re.split("[#?;]", line.replace("\\", "/").rpartition("/")[2])[0][:300]
            )
            if package and not line.startswith("-"):
                yield package.group(1).lower().replace("_", "-"), versions.release(package.group(2)), place
        else:
            requirement = parse_requirement(line.split(" --")[0])
            if requirement is None and "/" not in line:
                raise SettingError(f"{place}: cannot read {line[:80]!r} as a requirement")
            if requirement is not None and _is_for_this_platform(line):
                yield (*requirement, place)


def _is_for_this_platform(line: str) -> bool:
    """Only the operating system is judged: the other markers describe the author's Python, not this one."""
    import platform
    import sys

    test = re.search(r"; ?(sys_platform|platform_system) ?(==|!=) ?['\"](\w+)['\"]$", line)
    if not test:
        return True
    here = sys.platform if test.group(1) == "sys_platform" else platform.system()
    return (here == test.group(3)) == (test.group(2) == "==")


def _requirement_lines(path: str) -> "Iterator[tuple[int, str]]":
    lines = _read_text(path).splitlines()
    is_conda = any(line.startswith("dependencies:") for line in lines)
    section = ""
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise SettingError(f"{path}:{number}: the line is past the limit of {MAX_LINE} characters")
        text = re.sub(r"(^| )#.*", "", " ".join(line.split())).rstrip("\\ ")
        if is_conda:
            key = re.match(r"(\w+):(?!:)(.*)", text) if line[:1].strip() else None
            section, text = key.groups() if key else (section, text)
            if section != "dependencies":
                continue
            text = re.sub(r"^- ?(pip ?:)?", "", text).strip()
            items = re.split(r",(?! ?[<>=!~])", text.strip("[]")) if text[:1] == "[" else [text]
            yield from (
                (number, item.strip(" '\"")) for item in items if item.strip(" '\"") not in ("", "pip:")
            )
        elif text and text.split() != ["Package", "Version"]:  # the heading of `pip list`
            yield number, text


def _read_text(path: str) -> str:
    try:
        if os.path.isdir(path):
            raise OSError("it is a folder; name the requirements file in it")
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise SettingError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None
    if len(data) > MAX_BYTES:
        raise SettingError(f"{path} is past the limit of {MAX_BYTES >> 20} MB for a requirements file")
    return data.decode(json.detect_encoding(data), "replace")
