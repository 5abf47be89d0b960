import re
from functools import total_ordering
from typing import Any, Optional


@total_ordering
class Version:
    """Compares with its own kind and with text."""

    _key: Any

    def __init__(self, vstring: Optional[str] = None) -> None:
        if vstring:
            self.parse(vstring)

    def parse(self, vstring: str) -> None:
        raise NotImplementedError("use LooseVersion or StrictVersion")

    def __eq__(self, other: Any) -> bool:
        other = type(self)(other) if isinstance(other, str) else other
        return self._key == other._key if isinstance(other, Version) else NotImplemented

    def __lt__(self, other: Any) -> bool:
        other = type(self)(other) if isinstance(other, str) else other
        return self._key < other._key if isinstance(other, Version) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__} ('{self}')"


class LooseVersion(Version):
    def parse(self, vstring: str) -> None:
        self.vstring = vstring
        parts = re.findall(r"\d+|[a-z]+|[^\da-z.]+", vstring)
        self._key = self.version = [int(part) if part.isdecimal() else part for part in parts]

    def __str__(self) -> str:
        return self.vstring


class StrictVersion(Version):
    def parse(self, vstring: str) -> None:
        match = re.fullmatch(r"(\d+)\.(\d+)(?:\.(\d+))?(?:([ab])(\d+))?", vstring)
        if match is None:
            raise ValueError(f"invalid version number '{vstring}'")
        self.version = tuple(int(number or 0) for number in match.group(1, 2, 3))
        self.prerelease = (match[4], int(match[5])) if match[4] else None
        self._key = self.version, self.prerelease or ("final", 0)

    def __str__(self) -> str:
        numbers = self.version if self.version[2] else self.version[:2]
        return ".".join(map(str, numbers)) + "".join(map(str, self.prerelease or ()))
