"""A short form for the rows of pandas patches: some owners, times some names."""

from shims.patches.pandas import _chained
from shims.support.failed_calls import Mend, installing
from shims.support.old_meanings import Meaning
from shims.support.releases import changed_in
from shims.tables import Default, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TOP, FRAME, SERIES, INDEX = "pandas", "pandas:DataFrame", "pandas:Series", "pandas:Index"
BOTH = f"{FRAME} {SERIES}"
FRAME_GROUPS, SERIES_GROUPS = "pandas.core.groupby:DataFrameGroupBy", "pandas.core.groupby:SeriesGroupBy"
GROUPS = f"{FRAME_GROUPS} {SERIES_GROUPS}"
RESAMPLER = "pandas.core.resample:Resampler"
ROLLING = "pandas.core.window:Rolling pandas.core.window:Expanding"
WINDOWS = f"{ROLLING} pandas.core.window:ExponentialMovingWindow"
STRINGS = "pandas.core.strings.accessor:StringMethods"
DATE_PARTS = "pandas.core.indexes.accessors:DatetimeProperties"
LOC, ILOC = "pandas.core.indexing:_LocIndexer", "pandas.core.indexing:_iLocIndexer"


def places(owners: str, names: str) -> "list[str]":
    return [
        f"{owner}{'.' if ':' in owner else ':'}{name}" for owner in owners.split() for name in names.split()
    ]


def _wrap_for(place: str) -> "Any":
    owner, _, name = place.rpartition(".")
    return _chained.wrap if owner in (FRAME, SERIES) and name in _chained.IN_PLACE_METHODS else None


def mends(owners: str, names: str, errors: "Any", mender: str, removed: str, within: str = "") -> "list[Any]":
    return [
        Mend(place, errors, "." + mender, removed, within.split(), _wrap_for(place))
        for place in places(owners, names)
    ]


def meanings(owners: str, names: str, target: str, within: str = "", when: "Any" = None) -> "list[Any]":
    return [
        Meaning(place, "." + target, within.split(), _wrap_for(place), when)
        for place in places(owners, names)
    ]


def defaults(owners: str, names: str, keyword: str, value: object) -> "list[Any]":
    return [Default(place, keyword, value) for place in places(owners, names)]


def period(name: str, changed: str, summary: str, rows: "list[Any]", **details: "Any") -> None:
    others = [row for row in rows if not isinstance(row, Default)]
    details.setdefault("apis", [row.api for row in others if "._" not in row.api])
    details.setdefault("cause", f"pandas {changed} changed this.")
    table(
        "pandas-" + name,
        "pandas",
        [row for row in rows if isinstance(row, Default)],
        summary=summary,
        function=installing(__package__, others),
        **details,
        **changed_in("pandas", changed),
    )
