"""The period that the code was written in: pins, a date, or both."""

import datetime
import os
import re

from shims import SettingError
from shims.core import requirements, versions
from shims.core.messages import warn
from shims.patches import FRAMEWORKS
from shims.support.release_dates import RELEASE_DATES
from shims.support.releases import released_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from shims.core.record import Caveat, Patch
    from shims.core.versions import Release

MAX_LENGTH = 100_000
_DATE = re.compile(r"([0-9]{4})(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?")
_FORMS = (
    "Give pins (torch==1.1.0,python==3.7), a date (2019-06), or a requirements or conda environment file."
)


class Period:
    def __init__(self, pins: "dict[str, Release]", date: str = "") -> None:
        #: Release numbers by distribution name. They outrank the date, which covers the other libraries.
        self.pins = pins
        self.date = date

    def __str__(self) -> str:
        pins = [f"{name}=={'.'.join(map(str, release))}" for name, release in self.pins.items()]
        return ",".join(filter(None, [self.date, *pins])) or "none==0"

    def pin(self, framework: str) -> "Release | None":
        return next(
            (self.pins[name] for name in versions.distributions(framework) if name in self.pins), None
        )

    def precedes(self, change: "Patch | Caveat") -> bool:
        """Whether the code was written before a change."""
        return self._precedes([(change.framework, change.changed), *change.implied_by.items()], change.date)

    def is_before(self, framework: str, version: str) -> bool:
        releases = [(framework, version), *released_with(framework, version).items()]
        return self._precedes(releases, release_date(framework, versions.release(version)))

    def _precedes(self, releases: "list[tuple[str, str]]", day: str) -> bool:
        for framework, version in releases:
            pinned = self.pin(framework)
            if pinned is not None:
                return pinned < versions.release(version)
        return bool(self.date) and self.date < day

    def python(self) -> "Release":
        """The pinned Python, or else the newest that had been out for a year."""
        pinned = self.pin("python")
        if pinned is not None:
            return (*pinned, 0)[:2]
        days = [release_date(framework, self.pin(framework) or ()) for framework in FRAMEWORKS]
        day = self.date or max(days) or "2020"
        year_before = f"{int(day[:4]) - 1}{day[4:]}"
        return max(
            (release for release, out in release_dates("python") if out <= year_before), default=(3, 4)
        )


def release_dates(framework: str) -> "list[tuple[Release, str]]":
    """Each minor release of a framework with its day, oldest first."""
    pairs = (pair.split("=") for pair in RELEASE_DATES.get(framework, "").split())
    return [(versions.release(version), day) for version, day in pairs]


def release_date(framework: str, release: "Release") -> str:
    """The day on which this release's minor version came out, or "" if that is not known."""
    return max((pair for pair in release_dates(framework) if pair[0] <= release), default=((), ""))[1]


def parse(parts: "Sequence[object]", source: str = "the period") -> Period:
    """Pins that are written out win over those from files."""
    period = Period({})
    written: "list[str]" = []
    try:
        for item in _items(parts):
            if _DATE.fullmatch(item):
                if period.date not in ("", _date(item)):
                    raise SettingError(f"{item} is a second date")
                period.date = _date(item)
            elif os.path.exists(os.path.expanduser(item)):
                period.pins.update(_pins_in_file(os.path.expanduser(item)))
            else:
                written += _split_pins(item)
        period.pins.update(_written_pins(written))
    except SettingError as error:
        raise SettingError(f"{source}: {error}") from None
    return period


def _items(parts: "Sequence[object]") -> "list[str]":
    items: "list[str]" = []
    for part in parts:
        if not isinstance(part, (str, int, datetime.date, os.PathLike)):
            raise SettingError(f"cannot read {part!r}. {_FORMS}")
        text = os.fsdecode(part) if isinstance(part, os.PathLike) else str(part).strip().strip("'\"")
        if len(text) > MAX_LENGTH or "\0" in text or re.search("[\ud800-\udc7f\udd00-\udfff]", text):
            raise SettingError(
                f"cannot read {text[:40]!r}: it is not text of at most {MAX_LENGTH} characters"
            )
        if isinstance(part, datetime.date):
            text = text[:10]
        whole = os.path.exists(os.path.expanduser(text))
        items += [text] if whole else [item.strip() for item in re.split(r",(?![^\[\]]{0,200}\])", text)]
    if not any(items):
        raise SettingError(f"it is empty. {_FORMS}")
    return [item for item in items if item]


def _date(text: str) -> str:
    """A year or a month stands for its middle."""
    year, month, day = (*re.findall("[0-9]+", text), "", "")[:3]
    try:
        if int(year) < 1990:
            raise ValueError("the year is too early")
        return datetime.date(int(year), int(month or 7), int(day or (15 if month else 1))).isoformat()
    except ValueError as error:
        raise SettingError(f"{text} is not a date: {error}") from None


def _split_pins(text: str) -> "list[str]":
    return re.sub(r" ?([<>=!~]+) ?", r"\1", " ".join(text.split())).split()


def _written_pins(words: "list[str]") -> "dict[str, Release]":
    joined: "list[str]" = []
    for word in words:
        if word[0] in "<>=!~" and joined:  # the second half of a range
            joined[-1] += "," + word
        else:
            joined.append(word)
    found = []
    for word in joined:
        requirement = requirements.parse_requirement(word) if re.search("[<>=]", word) else None
        if requirement is None:
            raise SettingError(
                f"cannot read {word!r}: it is not a pin, a date or a file that exists. {_FORMS}"
            )
        found.append((*requirement, repr(word)))
    return requirements.merge(found)


def _pins_in_file(path: str) -> "dict[str, Release]":
    pins = requirements.read_pins(path)
    if not any(Period(pins).pin(framework) for framework in FRAMEWORKS):
        warn(
            f"{path} pins no library that shims has patches for. Give a date as well, such as {path},2019-06."
        )
    return pins
