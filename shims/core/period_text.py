"""Reads a period as people write it: pins, a date, or a requirements file."""

import datetime
import os
import re

from shims.core import requirements
from shims.core.errors import SettingError
from shims.core.messages import warn
from shims.core.period import Period
from shims.libraries import LIBRARIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from shims.core.versions import Release

MAX_LENGTH = 100_000
_DATE = re.compile(r"([0-9]{4})(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?")
_FORMS = (
    "Give pins (torch==1.1.0,python==3.7), a date (2019-06), or a requirements or conda environment file."
)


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
    if not any(Period(pins).pin(framework) for framework in LIBRARIES):
        warn(
            f"{path} pins no library that shims has patches for. Give a date as well, such as {path},2019-06."
        )
    return pins
