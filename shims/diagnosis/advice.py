"""What to tell a user who needs a patch, or a period."""

import datetime
import sys
from typing import Optional, Tuple

from shims.core import settings, versions
from shims.core.period import release_date
from shims.core.record import Caveat, Patch
from shims.core.versions import release
from shims.environment import known_packages


def month_before(day: str) -> str:
    return f"{datetime.date(int(day[:4]), int(day[5:7]), 1) - datetime.timedelta(1):%Y-%m}"


def period_before(framework: str, version: str) -> str:
    """The latest period that precedes a release."""
    day = release_date(framework, release(version))
    return month_before(day) if day else f"{framework}<{version}"


def first_change(patch: Patch) -> str:
    """The release before which all rows of a period patch act."""
    return min([patch.changed, *(row.removed for row in patch.rows if row.removed)], key=release)


def option_for(patch: Patch, removed: str = "") -> Optional[Tuple[str, str, str]]:
    """The option of `shims run` that turns the patch on, its variable and its value. None for a default.

    With `removed`, the period is only early enough for the rows of that release.
    """
    if patch.kind == "period":
        first = patch.usually_before or removed or first_change(patch)
        when = month_before(patch.date) if first == patch.changed else period_before(patch.framework, first)
        return "--as-of", "SHIMS_AS_OF", when
    if patch.kind == "opt-in":
        return "--enable", "SHIMS_ENABLE", patch.name
    return None


def install_avoids(library: str, removed: str) -> bool:
    """Whether `shims install` can get a release from before this one: one that has wheels for this Python."""
    if library == "python" or known_packages.must_fit_the_machine(versions.distributions(library)[0]):
        return False
    return release_date(library, release(removed)) > release_date("python", sys.version_info[:2])


def for_caveat(caveat: Caveat) -> str:
    if caveat.gone and install_avoids(caveat.framework, caveat.changed):
        return f"{caveat.advice} Or run `shims install`, which gets the release of the project's day."
    return caveat.advice


def is_disabled(patch: Patch) -> bool:
    return settings.matches(patch.name, settings.current.disable)
