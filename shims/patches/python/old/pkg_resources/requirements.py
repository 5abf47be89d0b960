"""Versions and requirements."""

import re
from functools import total_ordering
from typing import Any, Iterable, Iterator, Union

import packaging.markers
import packaging.requirements
import packaging.specifiers
import packaging.utils
import packaging.version

__all__ = ["packaging"]

RequirementParseError = packaging.requirements.InvalidRequirement


@total_ordering
class LegacyVersion:
    """A version that is not PEP 440. It sorts before all that are."""

    def __init__(self, text: str) -> None:
        self.public = self.base_version = text
        parts = re.findall(r"\d+|[a-z]+", text.lower())
        # A word marks a pre-release, so it sorts before the end of the version, and that before a number.
        self._parts = [(2, int(part), "") if part.isdigit() else (0, 0, part) for part in parts]
        self._parts.append((1, 0, ""))

    def __str__(self) -> str:
        return self.public

    def __repr__(self) -> str:
        return f"<LegacyVersion({self.public!r})>"

    def __hash__(self) -> int:
        return hash(tuple(self._parts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LegacyVersion) and self._parts == other._parts

    def __lt__(self, other: object) -> bool:
        if isinstance(other, LegacyVersion):
            return self._parts < other._parts
        return True if isinstance(other, packaging.version.Version) else NotImplemented


def parse_version(v: str) -> Any:
    try:
        return packaging.version.Version(v)
    except packaging.version.InvalidVersion:
        return LegacyVersion(v)


def safe_name(name: str) -> str:
    return "-".join(re.split(r"[^A-Za-z0-9.]+", name))


def safe_version(version: str) -> str:
    parsed = parse_version(version)
    return safe_name(version.replace(" ", ".")) if isinstance(parsed, LegacyVersion) else str(parsed)


def to_filename(name: str) -> str:
    return name.replace("-", "_")


def yield_lines(strs: Union[str, Iterable[Any]]) -> Iterator[str]:
    if isinstance(strs, str):
        yield from (line for line in map(str.strip, strs.splitlines()) if line and line[0] != "#")
    else:
        for part in strs:
            yield from yield_lines(part)


class Requirement(packaging.requirements.Requirement):
    def __init__(self, requirement_string: str) -> None:
        super().__init__(requirement_string)
        self.unsafe_name = self.name
        self.project_name = safe_name(self.name)
        self.key = self.project_name.lower()
        self.specs = [(clause.operator, clause.version) for clause in self.specifier]

    @staticmethod
    def parse(s: str) -> "Requirement":
        (requirement,) = parse_requirements(s)
        return requirement

    def __contains__(self, item: Any) -> bool:
        """Whether a version or a distribution meets the requirement."""
        if hasattr(item, "project_name"):
            if not same_project(item.project_name, self.name):
                return False
            item = item.version
        version = parse_version(str(item))
        if isinstance(version, LegacyVersion):
            return not self.specs
        return self.specifier.contains(version, prereleases=True)

    def __repr__(self) -> str:
        return f"Requirement.parse({str(self)!r})"


def same_project(one: str, other: str) -> bool:
    return packaging.utils.canonicalize_name(one) == packaging.utils.canonicalize_name(other)


def parse_requirements(strs: Union[str, Iterable[Any]]) -> Iterator[Requirement]:
    pending = ""
    for line in yield_lines(strs):
        pending += line.split(" #")[0].strip()
        if pending.endswith("\\"):
            pending = pending[:-1]
        else:
            yield Requirement(pending)
            pending = ""
