"""What to tell a user who needs a patch, or a period."""

import datetime
from typing import Optional, Tuple

from shims.core import settings
from shims.core.period import release_date
from shims.core.record import Patch
from shims.core.versions import release


def month_before(day: str) -> str:
    return f"{datetime.date(int(day[:4]), int(day[5:7]), 1) - datetime.timedelta(1):%Y-%m}"


def period_before(framework: str, version: str) -> str:
    """The latest period that precedes a release, as a shell word."""
    day = release_date(framework, release(version))
    return month_before(day) if day else f"'{framework}<{version}'"


def first_change(patch: Patch) -> str:
    """The release before which all rows of a period patch act."""
    return min([patch.changed, *(row.removed for row in patch.rows if row.removed)], key=release)


def option_for(patch: Patch) -> Optional[Tuple[str, str, str]]:
    """The option of `shims run` that turns the patch on, its variable and its value. None for a default."""
    if patch.kind == "period":
        first = first_change(patch)
        when = month_before(patch.date) if first == patch.changed else period_before(patch.framework, first)
        return "--as-of", "SHIMS_AS_OF", when
    if patch.kind == "opt-in":
        return "--enable", "SHIMS_ENABLE", patch.name
    return None


def is_disabled(patch: Patch) -> bool:
    return settings.matches(patch.name, settings.current.disable)
