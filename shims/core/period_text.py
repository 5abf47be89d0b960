"""Reads a period as people write it: a date, pins, files that hold pins, or any mix of them."""

import datetime
import os
import re
from typing import TYPE_CHECKING, Dict, Iterable, List, Sequence, Tuple

from shims.core import versions
from shims.core.errors import SettingError
from shims.core.messages import warn
from shims.core.period import Period, release_date, release_dates
from shims.libraries import DATED

if TYPE_CHECKING:
    from shims.core.requirements import Stated

Pins = Dict[str, Tuple[int, ...]]

MAX_LENGTH = 100_000
_DATE = re.compile(r"([0-9]{4})(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?")
_PLAIN_PIN = re.compile(r"([a-z][a-z0-9-]*)==([0-9.]*[1-9][0-9.]*)")
_FORMS = (
    "Give pins (torch==1.1.0,python==3.7), a date (2019-06), or a requirements or conda environment file."
)
_PATCHED = [name for library in DATED for name in versions.distributions(library)]


def parse(parts: Sequence[object], source: str = "the period") -> Period:
    """Pins that are written out win over those from files."""
    date = ""
    files: List[str] = []
    words: List[str] = []
    try:
        for item in _items(parts):
            if _DATE.fullmatch(item):
                if date not in ("", _date(item)):
                    raise SettingError(f"{item} is a second date")
                date = _date(item)
            elif os.path.exists(os.path.expanduser(item)):
                files.append(os.path.expanduser(item))
            else:
                words += re.sub(r" ?([<>=!~]+) ?", r"\1", " ".join(item.split())).split()
        written = _written_pins(words)
        pins: Pins = {}
        for path in files:
            pins.update(_pins_in_file(path, Period(written, date)))
    except SettingError as error:
        raise SettingError(f"{source}: {error}") from None
    for library in DATED:  # a written `pytorch` replaces a file's `torch`
        if Period(written).pin(library):
            pins = {name: pin for name, pin in pins.items() if name not in versions.distributions(library)}
    return Period({**pins, **written}, date)


def settled(stated: Sequence["Stated"], known: Period, strict: bool = False) -> Dict[str, "Stated"]:
    """One requirement for each name, on the Python that the other pins and the known period point to."""
    from shims.core import requirements

    plain = requirements.settle((each for each in stated if not each.marker), ())
    python = python_of(Period({**requirements.pins_of(plain.values()), **known.pins}, known.date))
    return requirements.settle(stated, python, strict)


def python_of(period: Period) -> Tuple[int, ...]:
    """The pinned Python, or else the newest that had been out for a year."""
    pinned = period.pin("python")
    if pinned is not None:
        return (*pinned, 0)[:2]
    day = period.date or max(release_date(name, period.pin(name) or ()) for name in DATED) or "2020"
    year_before = f"{int(day[:4]) - 1}{day[4:]}"
    return max((each for each, out in release_dates("python").items() if out <= year_before), default=(3, 4))


def _items(parts: Sequence[object]) -> List[str]:
    items: List[str] = []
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
        if int(year) > datetime.date.today().year + 1:
            raise ValueError("the year is in the future")
        return datetime.date(int(year), int(month or 7), int(day or (15 if month else 1))).isoformat()
    except ValueError as error:
        raise SettingError(f"{text} is not a date: {error}") from None


def _written_pins(words: List[str]) -> Pins:
    # Every process of a job reads the form that a Period prints, so that one is read without `packaging`.
    plain = {match.group(1): match.group(2) for match in map(_PLAIN_PIN.fullmatch, words) if match}
    if len(plain) == len(words) and set(plain) <= set(_PATCHED):
        return {name: versions.release(version) for name, version in plain.items()}
    from shims.core import requirements

    stated = []
    for word in re.sub(r" (?=[<>=!~])", ",", " ".join(words)).split():  # a range was split at its comma
        try:
            requirement = requirements.parse_line(word, repr(word))
        except ValueError:
            requirement = None
        if requirement is None or not requirement.specifier:
            raise SettingError(
                f"cannot read {word!r}: it is not a pin, a date or a file that exists. {_FORMS}"
            )
        stated.append(requirement._replace(conda=False))
    pins = requirements.pins_of(settled(stated, Period({}), strict=True).values())
    for name, meant in _look_alikes(pins).items():
        warn(f"the pin of {name} has no effect, as shims has no patches for it. Did you mean {meant}?")
        del pins[name]
    return pins


def _pins_in_file(path: str, known: Period) -> Pins:
    from shims.core import requirements

    reading = requirements.read(path)
    if reading.problems:
        raise SettingError(reading.problems[0])
    stated = settled(reading.requirements, known, strict=True)
    pins = requirements.pins_of(stated.values())
    for name, meant in _look_alikes(pins).items():
        if sorted(name) == sorted(meant):  # a file also has real packages with such names, like pyaml
            warn(f"{stated[name].place}: the pin of {name} has no effect. Did you mean {meant}?")
        del pins[name]
    for each in stated.values():
        if each.url and each.name in _PATCHED and each.name not in pins and not known.date:
            warn(f"{each.place}: the address of {each.name} names no release. Give its pin or a date too.")
    if not known.date and not any(Period(pins).pin(library) for library in DATED):
        warn(
            f"{path} pins no library that shims has patches for. Give a date as well, such as {path},2019-06."
        )
    return pins


def _look_alikes(names: Iterable[str]) -> Dict[str, str]:
    """Names that are not installed and are close to that of a library with patches."""
    import difflib

    others = (name for name in names if name not in _PATCHED)
    close = {name: difflib.get_close_matches(name[:200], _PATCHED, 1, 0.8) for name in others}
    return {name: meant[0] for name, meant in close.items() if meant and not versions.version_of(name)}
