"""The period that the code was written in, and the days on which libraries were released."""

from shims.core import versions
from shims.libraries import LIBRARIES
from shims.release_dates import RELEASE_DATES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shims.core.record import Caveat, Patch
    from shims.core.versions import Release

current: "Period | None" = None
_days: "dict[str, dict[Release, str]]" = {}


class Period:
    def __init__(self, pins: "dict[str, Release]", date: str = "") -> None:
        #: Release numbers by distribution name. They outrank the date, which covers the other libraries.
        self.pins = pins
        self.date = date
        self._before: "dict[tuple[str, str], bool]" = {}

    def __str__(self) -> str:
        pins = [f"{name}=={'.'.join(map(str, release))}" for name, release in self.pins.items()]
        return ",".join(filter(None, [self.date, *pins])) or "none==0"

    def pin(self, library: str) -> "Release | None":
        return next((self.pins[name] for name in versions.distributions(library) if name in self.pins), None)

    def dates(self, library: str) -> bool:
        """Whether the period says anything of this library."""
        partner = LIBRARIES[library].partner if library in LIBRARIES else ""
        return bool(self.date or self.pin(library) or (partner and self.pin(partner)))

    def precedes(self, change: "Patch | Caveat") -> bool:
        """Whether the code was written before a change."""
        return self._precedes([(change.framework, change.changed), *change.implied_by.items()], change.date)

    def is_before(self, library: str, version: str) -> bool:
        before = self._before.get((library, version))
        if before is None:
            releases = [(library, version), *released_with(library, version).items()]
            day = release_date(library, versions.release(version))
            before = self._before[library, version] = self._precedes(releases, day)
        return before

    def _precedes(self, releases: "list[tuple[str, str]]", day: str) -> bool:
        for library, version in releases:
            pinned = self.pin(library)
            if pinned is not None:
                return pinned < versions.release(version)
        return bool(self.date) and self.date < day

    def last_day(self) -> str:
        """The date, or else the day on which the last of the pinned releases got a successor. "" if unknown."""
        days = [
            next((day for release, day in release_dates(library).items() if release > pinned), "9999")
            for library, pinned in ((library, self.pin(library)) for library in RELEASE_DATES)
            if pinned is not None
        ]
        return self.date or max(days, default="")


def written_before(library: str, version: str) -> bool:
    """Whether the stated period precedes this release. False if none was stated."""
    return current is not None and current.is_before(library, version)


def release_dates(library: str) -> "dict[Release, str]":
    """The day of each minor release of a library, oldest first."""
    if library not in _days:
        pairs = (pair.split("=") for pair in RELEASE_DATES.get(library, "").split())
        _days[library] = {versions.release(version): day for version, day in pairs}
    return _days[library]


def release_day(library: str, version: str) -> str:
    """The day of this very minor release, or "" if the table lacks it."""
    return release_dates(library).get(versions.release(version), "") if version else ""


def release_date(library: str, release: "Release") -> str:
    """The day of the last known minor release up to this one, or ""."""
    return max((pair for pair in release_dates(library).items() if pair[0] <= release), default=((), ""))[1]


def released_with(library: str, version: str) -> "dict[str, str]":
    """The partner's release of the same time, if the library has a partner."""
    partner = LIBRARIES[library].partner if library in LIBRARIES and version else ""
    if not partner:
        return {}
    day = release_date(library, versions.release(version))
    release = next((release for release, out in release_dates(partner).items() if out >= day), (99,))
    return {partner: ".".join(map(str, (*release, 0)[:2]))}
