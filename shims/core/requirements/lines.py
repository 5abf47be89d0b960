"""One requirement, as pip, conda or a person writes it. Each form is brought to the one that `packaging` reads."""

import re
from typing import NamedTuple, Optional, Tuple
from urllib.parse import unquote

from packaging.requirements import InvalidRequirement, Requirement

from shims.core import versions
from shims.libraries import DATED

#: The library that each distribution provides, for those that have patches.
PATCHED = {name: library for library in DATED for name in versions.distributions(library)}
_BY_IMPORT_NAME = {library.lower(): versions.distributions(library)[0] for library in DATED}

_NAME = re.compile(r"(?:([\w./-]+)::)?([A-Za-z0-9_][\w.-]*) ?(\[[^\]]*\])? ?(.*)")
_CLAUSE = re.compile(r"(===|==|!=|~=|>=|<=|>|<|=|) ?[vV]?([0-9][\w.*+!-]*|\*)((?:[= ]\S+){0,3})")
_ARCHIVE = re.compile(r"([A-Za-z_][\w.-]*?)-([0-9]+\.[\w.+]*?)(?:-.*)?\.(whl|tar\.gz|tar\.bz2|conda|zip)")
_TAG = re.compile(r"(?:@|/archive/(?:refs/tags/)?)v?([0-9]+(?:\.[0-9]+)+)(?:\.zip|\.tar\.gz)?(?:#|$)")
_FOLDER = re.compile(r"[./~]|[A-Za-z]:[\\/]|file:|[\w.-]+[\\/]")


class Stated(NamedTuple):
    """A requirement, and where it is written."""

    name: str
    specifier: str = ""
    extras: Tuple[str, ...] = ()
    marker: str = ""
    #: An address to fetch it from, instead of the index.
    url: str = ""
    place: str = ""
    #: The name is conda's, and may mean something else on the Python index.
    conda: bool = False
    #: It gives the release, but does not ask for the package: a constraint, or part of an extra.
    optional: bool = False

    @property
    def pin(self) -> str:
        """The version after `==`, which may end in `.*`, or ""."""
        return next((part.lstrip("=") for part in self.specifier.split(",") if part.startswith("==")), "")


def normal_name(name: str) -> str:
    name = versions.canonical_name(name)
    return name if name in PATCHED else _BY_IMPORT_NAME.get(name, name)


def parse_line(text: str, place: str = "", conda: bool = False) -> Optional[Stated]:
    """None for a line that names a folder or nothing. Raises ValueError if it is not a requirement."""
    text = re.sub(r"^(?:-e|--editable)[ =]?", "", text)
    text, _, marker = re.split(r" --?[a-z]", text)[0].partition(";")
    marker = str(_parsed("name;" + marker).marker) if marker.strip() else ""
    text = text.strip()
    named = re.match(r"([\w.-]+) ?(?:\[[^\]]*\])? ?@ ?(\S+)", text)
    if named or "://" in text.split(" ")[0] or (_FOLDER.match(text) and "::" not in text):
        stated = _at_address(*named.groups()) if named else _at_address("", text)
    elif _ARCHIVE.fullmatch(text[:300]):
        stated = _at_address("", text)
    else:
        stated = _from_index(text)
    if stated is None:
        return None
    return stated._replace(marker=marker, place=place, conda=stated.conda or conda)


def _parsed(text: str) -> Requirement:
    try:
        return Requirement(text)
    except (InvalidRequirement, RecursionError):
        raise ValueError(text) from None


def _at_address(name: str, address: str) -> Optional[Stated]:
    """The name and the release are taken from a file's name, or from `#egg=` and a tag."""
    path = unquote(re.split("[#?]", address)[0]).replace("\\", "/").rstrip("/")
    archive = _ARCHIVE.fullmatch(path.rpartition("/")[2][:300])
    egg, tag = re.search(r"egg=([A-Za-z][\w.-]*?)(?:-[0-9]|[^\w.-]|$)", address), _TAG.search(address)
    is_remote = "://" in address and not address.startswith("file:")
    if archive:
        name, version = name or archive.group(1), archive.group(2)
    else:
        name, version = name or (egg.group(1) if egg else ""), tag.group(1) if tag else ""
    if not name and is_remote:
        name = re.sub(r"(?:\.git)?(?:@[^:]*|/archive/.*)?$", "", path).rpartition("/")[2]
    if not name:
        return None
    conda = bool(archive and archive.group(3) in ("tar.bz2", "conda"))
    specifier = "==" + version.partition("+")[0] if version else ""
    return Stated(normal_name(name), specifier, url=address if is_remote and not conda else "", conda=conda)


def _from_index(text: str) -> Stated:
    match = _NAME.fullmatch(text)
    if not match:
        raise ValueError(text)
    channel, name, brackets, rest = match.groups("")
    conda = bool(channel) or "=" in brackets
    if "=" in brackets:  # numpy[version='1.16.4',build=py37_0]
        version = re.search(r"version ?= ?(?:['\"]([^'\"]*)|([^,\]]*))", brackets)
        brackets, rest = "", (version.group(1) or version.group(2) or "") if version else rest
    rest = rest.strip("(): ").split("|")[0]
    clauses = []
    for part in filter(None, map(str.strip, re.split(r",|(?<=[0-9*]) ?(?=[<>]=? ?[0-9]|!=)", rest))):
        clause = _CLAUSE.fullmatch(part)
        if clause:
            operator, number, columns = clause.groups()
            conda = conda or _is_from_conda(operator, columns)
            clauses.append(_clause(operator, number))
        elif normal_name(name) in PATCHED or part[0] not in "<>=!~":
            raise ValueError(text)
    try:
        parsed = _parsed(f"name{brackets}{','.join(filter(None, clauses))}")
    except ValueError:  # a version of another scheme, such as conda's jpeg=9b
        parsed = _parsed("name" + brackets + ",".join(map(_numbers_only, filter(None, clauses))))
    if name == "yaml" and str(parsed.specifier).startswith("==0."):  # conda's C library, and no PyYAML
        name, conda = "libyaml", True
    return Stated(normal_name(name), str(parsed.specifier), tuple(sorted(parsed.extras)), conda=conda)


def _is_from_conda(operator: str, columns: str) -> bool:
    """`columns` follow the version: conda's build and channel, or the folder that `pip list` shows."""
    if "<pip>" in columns or "pypi" in columns or re.match(r" (?:/|[A-Za-z]:\\)", columns):
        return False
    return operator == "=" or bool(columns)


def _clause(operator: str, number: str) -> str:
    # A local label (+cu110) names a build, which the index does not have.
    number = re.sub(r"\.?[x*]$", ".*", number.partition("+")[0].rstrip("."))
    if number == ".*":
        return ""
    if operator in ("=", "") and re.fullmatch(r"[0-9]+(\.[0-9]+)?", number):
        number += ".*"
    if operator in ("===", "==", "=", ""):
        return "==" + number
    if operator == "~=" and "." not in number:
        return f"=={number}.*"
    return operator + (number if operator == "!=" else number.replace(".*", ""))


def _numbers_only(clause: str) -> str:
    number = clause.lstrip("<>=!~")
    return clause[: -len(number)] + ".".join(map(str, versions.numbers(number)))
