"""From all that files say about a package to one requirement, and from that to one release."""

import sys
from typing import Dict, Iterable, List, Optional, Tuple

from packaging.markers import Marker

from shims.core import versions
from shims.core.errors import SettingError
from shims.core.requirements.lines import PATCHED, Stated

Release = Tuple[int, ...]

# A release number above any real one: "<2" stands for 1.LAST.
LAST = 999


def settle(requirements: Iterable[Stated], python: Release, strict: bool = False) -> Dict[str, Stated]:
    """One requirement for each name. `python` is the author's, and picks among pins that markers split.

    Of two different pins the first counts. With `strict`, that is an error for a library that has patches.
    """
    by_name: Dict[str, List[Stated]] = {}
    pythons = [python, *((3, minor) for minor in range(sys.version_info[1], 4, -1))]
    for stated in requirements:
        if any(holds_on(stated, each) for each in pythons):
            by_name.setdefault(stated.name, []).append(stated)
    for name, group in by_name.items():
        by_name[name] = next(filter(None, ([s for s in group if holds_on(s, each)] for each in pythons)))
    # In an environment with both, pip has replaced what conda installed.
    from_pip = {_library(s) for group in by_name.values() for s in group if s.pin and not s.conda}
    groups = ([s for s in group if not (s.conda and _library(s) in from_pip)] for group in by_name.values())
    return {group[0].name: _merged(group, strict) for group in groups if group}


def holds_on(stated: Stated, python: Release) -> bool:
    """Whether its marker holds on this operating system with that Python."""
    if not stated.marker:
        return True
    major, minor, micro = (*python, 0, 0)[:3]
    facts = {"python_version": f"{major}.{minor}", "python_full_version": f"{major}.{minor}.{micro}"}
    try:
        return Marker(stated.marker).evaluate(dict(facts, extra=""))
    except (ValueError, KeyError):  # a comparison that has no meaning
        return True


def _library(stated: Stated) -> str:
    return PATCHED.get(stated.name, stated.name)


def _merged(group: List[Stated], strict: bool) -> Stated:
    pinned = sorted((stated for stated in group if stated.pin), key=lambda stated: stated.optional)
    for other in pinned[1:] if strict and group[0].name in PATCHED else ():
        if other.optional == pinned[0].optional and _minor(other) != _minor(pinned[0]):
            raise SettingError(
                f"{other.name} has two different pins, at {pinned[0].place} and at {other.place}; keep one"
            )
    first = (pinned or [stated for stated in group if stated.specifier] or group)[0]
    ranges = [stated for stated in group if stated.specifier and stated.optional == first.optional]
    return first._replace(
        specifier="==" + first.pin if pinned else ",".join(stated.specifier for stated in ranges),
        extras=tuple(sorted({extra for stated in group for extra in stated.extras})),
        conda=all(stated.conda for stated in group),
        optional=all(stated.optional for stated in group),
    )


def _minor(stated: Stated) -> Release:
    return (*versions.release(stated.pin), 0)[:2]


def pins_of(requirements: Iterable[Stated]) -> Dict[str, Release]:
    """The release that each settled requirement stands for, where it names one."""
    pairs = ((stated.name, _release_of(stated.specifier)) for stated in requirements)
    return {name: release for name, release in pairs if release}


def _release_of(specifier: str) -> Optional[Release]:
    """A range stands for its lower end, which the author named; failing that, for its upper end."""
    clauses = [(part[: len(part) - len(part.lstrip("<>=!~"))], part) for part in specifier.split(",")]
    for operators in (("==",), ("~=", ">=", ">"), ("<=",), ("<",)):
        releases = [versions.release(part.lstrip("<>=~")) for sign, part in clauses if sign in operators]
        releases = [release for release in releases if any(release)]
        if releases and operators == ("<",):
            *head, last = min(releases)
            return (*head, last - 1, LAST)
        if releases:
            return min(releases) if operators == ("<=",) else max(releases)
    return None
