"""The releases that the author's pip would have taken: on the project's day, and with that day's Python."""

import contextlib
import datetime
import sys
from typing import Callable, Dict, List, Sequence, Tuple

from shims.core.period import Period, release_day
from shims.core.period_text import python_of
from shims.environment import known_packages as known
from shims.environment.uv import NO_LIMIT, Uv, until
from shims.environment.uv_output import Refused, Releases
from shims.environment.wanted import Want

# Old wheels were made for x86-64.
_PLATFORM = {"win32": "windows", "darwin": "x86_64-apple-darwin"}.get(sys.platform, "x86_64-manylinux_2_28")
_OLDEST_PYTHON_OF_UV = (3, 7)
# uv builds a setup.py through a backend that earlier setuptools lack.
_FIRST_BUILD_BACKEND = "2019-10-15"


class OfTheDay:
    def __init__(
        self, uv: Uv, wants: List[Want], preferred: Dict[str, str], period: Period, is_dated_by_pins: bool
    ) -> None:
        self._uv, self._preferred = uv, preferred
        self._wants = {want.name: want for want in wants}
        #: What was wanted but could not be resolved as of that day, each with the release to start from.
        self.unresolved: Releases = {}
        #: Why each of `unresolved` is there, and why each other name that is missing cannot be had at all.
        self.problems: Dict[str, str] = {}
        self.index_has_dates = True
        newest = self._newest()
        self._pin_days = {name: release.day for name, release in newest.items() if self._wants[name].pin}
        self.day = max([period.date, *self._pin_days.values()]) if is_dated_by_pins else period.date
        #: Later uploads are hidden. Without a date on both sides, none can be.
        self.limit = self.day if self.index_has_dates else ""
        self.python = python_of(Period(period.pins, self.day))
        self.without_long_builds = build_options(uv, self.limit)
        self.releases = self._resolve([name for name in self._wants if name in newest])

    def dated_only(self) -> List[str]:
        """The options that hide files without a date, such as those in a folder of wheels beside the index."""
        return self._here() + until(NO_LIMIT if self.index_has_dates else "", {})

    def _here(self) -> List[str]:
        return self._machine() if self._uv.is_for_another_python else []

    def _newest(self) -> Releases:
        """What exists at all. For a pin that the index lacks, the next release is noted."""
        found, missing = self._uv.look_up(
            {name: want.line() for name, want in self._wants.items()}, *self.dated_only()
        )
        undated, self.problems = self._uv.look_up(
            {name: self._wants[name].line() for name in missing}, *self._here()
        )
        if undated and not any(release.day for release in found.values()):
            self.index_has_dates = False
            found, undated = {**found, **undated}, {}
        floors = {name: self._wants[name].floor for name in self.problems}
        later = {name: f"{name}>={floor}" for name, floor in floors.items() if floor}
        self.unresolved, _ = self._uv.look_up(later, "--resolution", "lowest", *self.dated_only())
        self.problems.update(dict.fromkeys(self.unresolved, "the next that can be had here"))
        self.problems.update(dict.fromkeys(undated, "its index gives no dates"))
        self.unresolved.update(undated)
        return found

    def _resolve(self, names: List[str]) -> Releases:
        wants = [self._wants[name] for name in names]
        overrides = [want.line() for want in wants if want.url] + self._uv.stand_ins()
        days = dict(
            build_tools(self._uv, self.limit),
            **dict.fromkeys([*self._pin_days, *known.ALWAYS_NEWEST], NO_LIMIT),
        )

        def resolve(some: Sequence[str], options: List[str]) -> Releases:
            lines = [self._wants[name].line() for name in some]
            return self._uv.resolve(
                lines, options + self.without_long_builds, overrides, preferred=self._preferred
            )

        then = self._machine() + until(self.limit, {**self._family_days(), **days})
        try:
            resolve(names, then)
        except Refused:  # as with the pip of those days, a pin then wins over what another package asks for
            overrides += [want.line() for want in wants if want.pin and not want.url]
        found, refused = as_many_as_possible(names, lambda some: resolve(some, then))
        if self._mend_those_passed_over(names, found, then):
            found, refused = as_many_as_possible(names, lambda some: resolve(some, then))
        for name in refused:
            try:
                start = self._nearest(self._wants[name].line())[name]
                self.unresolved[name] = start
                alone = resolve([name], self._here() + until(self.limit and max(self.limit, start.day), days))
            except Refused as refusal:
                self.problems[name] = str(refusal)
                continue
            del self.unresolved[name]
            for each, release in alone.items():
                if each not in found or (each not in known.FAMILY and release.is_after(found[each].version)):
                    found[each] = release
        return found

    def _mend_those_passed_over(self, names: List[str], found: Releases, options: List[str]) -> bool:
        """uv passes over a release with invalid metadata in silence, unless it is asked for that very one."""
        mended = len(self._uv.mended)
        loose = {name: self._wants[name].line() for name in names if not self._wants[name].pin}
        for name, latest in self._uv.look_up(loose, *options)[0].items():
            if name not in found or latest.is_after(found[name].version):
                with contextlib.suppress(Refused):
                    self._uv.resolve(
                        [f"{name}=={latest.version}"],
                        options + self.without_long_builds,
                        self._uv.stand_ins(),
                    )
        return len(self._uv.mended) > mended

    def _machine(self) -> List[str]:
        if self._uv.is_for_another_python:
            only_wheels = [f"--only-binary={name}" for name in known.ONLY_AS_WHEELS]
            return ["--python-version", self._uv.python_version, *only_wheels]
        python = min(max(self.python, _OLDEST_PYTHON_OF_UV), sys.version_info[:2])
        return ["--python-version", "{}.{}".format(*python), "--python-platform", _PLATFORM] * bool(
            self.limit
        )

    def _family_days(self) -> Dict[str, str]:
        """The unpinned members are of the weeks in which the newest pinned one was current."""
        day = max((self._pin_days[name] for name in known.FAMILY if name in self._pin_days), default="")
        return dict.fromkeys(known.FAMILY, min(self.limit, days_after(day, 60))) if day else {}

    def _nearest(self, line: str) -> Releases:
        """The last release by the project's day, or else the first after it."""
        try:
            return self._uv.resolve([line], ["--no-deps", *self._here(), *until(self.limit, {})])
        except Refused:
            return self._uv.resolve([line], ["--no-deps", "--resolution", "lowest", *self.dated_only()])


def as_many_as_possible(
    names: List[str], resolve: Callable[[Sequence[str]], Releases]
) -> Tuple[Releases, List[str]]:
    """The result for the names that resolve together, and the others. Earlier names have the better right."""
    accepted: List[str] = []
    refused: List[str] = []
    found: Releases = {}
    pending = [names]
    while pending:
        some = pending.pop()
        try:
            found = resolve(accepted + some)
            accepted += some
        except Refused as refusal:
            if len(some) == 1:
                refused += some
            elif refusal.unbuilt in some:  # each try would build it again
                refused.append(refusal.unbuilt)
                pending.append([name for name in some if name != refusal.unbuilt])
            else:
                pending += [some[len(some) // 2 :], some[: len(some) // 2]]
    return found, refused


def build_tools(uv: Uv, day: str) -> Dict[str, str]:
    """The day of each tool that builds old sources here."""
    return dict.fromkeys(
        known.BUILD_TOOLS, max(day, _FIRST_BUILD_BACKEND, after_this_python(21, uv.python_version))
    )


def build_options(uv: Uv, day: str) -> List[str]:
    """The options that make an install build with those tools."""
    tools, _ = uv.look_up(
        {name: name for name in known.BUILD_TOOLS}, *until(build_tools(uv, day)["wheel"], {})
    )
    caps = [f"{name}<={release.version}" for name, release in tools.items()]
    return ["--build-constraints", uv.file(caps + _with_wheels(uv))]


def _with_wheels(uv: Uv) -> List[str]:
    """Old sources ask for an old NumPy to build with, which would itself compile for many minutes and then fail."""
    first, _ = uv.look_up({"numpy": "numpy"}, "--resolution", "lowest", "--only-binary", ":all:")
    return [f"{name}>={release.version}" for name, release in first.items()]


def after_this_python(days: int, version: str = "{}.{}".format(*sys.version_info)) -> str:
    day = release_day("python", version)
    return days_after(day, days) if day else NO_LIMIT


def days_after(day: str, days: int) -> str:
    return (datetime.datetime.strptime(day, "%Y-%m-%d") + datetime.timedelta(days)).date().isoformat()
