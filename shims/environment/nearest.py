"""Moves each release of the project's day that cannot run here to the nearest later one that can.

Only those and the compiled packages are resolved again. So the cap that an old transformers puts on tokenizers is
waived, and does not drag transformers forward too.
"""

import sys
from typing import Container, Dict, List, Sequence, Set

from packaging.specifiers import SpecifierSet

from shims.environment import known_packages as known
from shims.environment.of_the_day import (
    OfTheDay,
    after_this_python,
    as_many_as_possible,
    build_tools,
    days_after,
)
from shims.environment.uv import NO_LIMIT, Uv, until
from shims.environment.uv_output import Refused, Releases

PYTHON = "Python {}.{}".format(*sys.version_info)
# What was compiled before the first of these days cannot load NumPy 2, and most could by the second.
_NUMPY_2, _SOON_AFTER_NUMPY_2 = "2024-06-16", "2024-08-31"


class Nearest:
    def __init__(
        self,
        uv: Uv,
        old: OfTheDay,
        ranges: Dict[str, str],
        frameworks: Releases,
        unbuildable: Set[str],
        installed: Container[str],
    ) -> None:
        """`ranges` are what the environment's frameworks need, and `frameworks` what is added to it."""
        self._uv, self._old, self._ranges, self._frameworks = uv, old, ranges, frameworks
        self._start = {
            name: each for name, each in old.releases.items() if not known.must_fit_the_machine(name)
        }
        self._start.update(old.unresolved)
        #: Why each of these has moved.
        self.why = {name: old.problems[name] for name in old.unresolved}
        #: Why each of these cannot be had.
        self.unavailable: Dict[str, str] = {}
        #: The lowest release of each package that is resolved again.
        self._floors = dict(old.unresolved)
        self._wheels_only: Set[str] = set()
        self._unbuildable, self._first_that_runs = unbuildable, known.first_that_runs(installed)
        self._find_first_wheels(self._start)
        self._follow_python()
        moved = self._resolve()
        steps = self._check_newcomers, self._raise_for_numpy_2, self._hold_back_those_pulled_along
        while sum(step(moved) for step in steps):  # each only ever raises a floor, so this ends
            moved = self._resolve()
        for name in set(moved) & set(self._floors):
            if moved[name].is_after(self._floors[name].version):  # another package needed more
                self.why.pop(name, None)
        self.releases = {**frameworks, **self._start, **moved}
        #: The releases that uv will have to build.
        self.from_source = {
            name
            for name, release in self._start.items()
            if self.releases[name].version == release.version
            and not (release.has_wheel_here or name in self._wheels_only)
        }

    def _find_first_wheels(self, releases: Releases) -> None:
        indexed = {name: release for name, release in releases.items() if not release.url}
        ranges = {name: f">={version}" for name, (version, _) in self._first_that_runs.items()}
        ranges.update(self._ranges)
        too_old = {
            name
            for name, release in indexed.items()
            if not SpecifierSet(ranges.get(name, "")).contains(release.version, prereleases=True)
        }
        lines = {
            name: f"{name}>={release.version},{ranges.get(name, '')}".rstrip(",")
            for name, release in indexed.items()
            if name in too_old or not release.has_wheel_here
        }
        options = ["--resolution", "lowest", "--only-binary", ":all:", *self._old.dated_only()]
        first, _ = self._uv.look_up(lines, *options)
        further = {
            name: f"{lines[name]},>={version}"
            for name, version in known.FIRST_TO_MOVE_TO.items()
            if name in first and first[name].is_after(indexed[name].version)
        }
        first.update(self._uv.look_up(further, *options)[0])
        for name, release in first.items():
            if name in too_old and name in self._first_that_runs:
                self.why[name] = self._first_that_runs[name][1]
            elif name in too_old:
                self.why[name] = f"the framework needs {self._ranges[name]}"
            elif name in self._unbuildable:
                self.why[name] = "the earlier does not build here"
            elif release.is_compiled or indexed[name].wheels:
                self.why[name] = (
                    "first that shims can patch" if name in further else f"first wheel for {PYTHON}"
                )
            else:  # Python source that was published without a wheel
                continue
            self._floors[name] = release
            self._wheels_only.add(name)
        for name, release in indexed.items():
            if release.has_wheel_here and (release.is_compiled or name in self._frameworks):
                self._floors.setdefault(name, release)
                self._wheels_only.add(name)

    def _check_newcomers(self, moved: Releases) -> bool:
        """What a later release brought in may have no wheel here either."""
        new = set(moved) - set(self._start) - set(self._frameworks)
        lines = {name: f"{name}=={moved[name].version}" for name in new}
        found, _ = self._uv.look_up(lines, *self._old.dated_only())
        self._start.update(found)
        self._find_first_wheels(
            {name: release for name, release in found.items() if not release.has_wheel_here}
        )
        return any(name in self._floors for name in found)

    def _follow_python(self) -> None:
        day = after_this_python(120)
        if "" < self._old.limit < day:
            names = [
                name for name in known.FOLLOW_PYTHON if name in self._start and not self._start[name].url
            ]
            self._raise(names, day, f"made for {PYTHON}")

    def _raise_for_numpy_2(self, moved: Releases) -> bool:
        """Old wheels put no cap on NumPy, and some install on any later Python."""
        if "numpy" not in moved or not moved["numpy"].is_after("1.999") or not self._old.limit:
            return False
        floors = [self._floors[name] for name in moved["numpy"].via if name in self._floors]
        names = [release.name for release in floors if release.is_compiled and release.day < _NUMPY_2]
        return self._raise(names, _SOON_AFTER_NUMPY_2, "first wheels for NumPy 2")

    def _hold_back_those_pulled_along(self, moved: Releases) -> bool:
        """Where the day's release of a dependency is too old, uv takes the latest, and not the nearest."""
        others = set(moved) & set(self._start) - set(self._floors) - set(self._frameworks)
        pulled = [name for name in others if moved[name].is_after(self._start[name].version)]
        self._floors.update((name, self._start[name]) for name in pulled)
        self._wheels_only.update(name for name in pulled if self._start[name].has_wheel_here)
        return bool(pulled)

    def _raise(self, names: List[str], day: str, why: str) -> bool:
        found, _ = self._uv.look_up({name: name for name in names}, "--only-binary", ":all:", *until(day, {}))
        later = [
            name for name in found if found[name].is_after(self._floors.get(name, self._start[name]).version)
        ]
        for name in later:
            self._floors[name], self.why[name] = found[name], why
            self._wheels_only.add(name)
        return bool(later)

    def _resolve(self) -> Releases:
        new = [name for name in self._frameworks if known.must_fit_the_machine(name)]
        lines = {name: f"{name}=={self._frameworks[name].version}" for name in new}
        for name in sorted(self._floors, key=lambda name: (name != "numpy", name)):
            lines[name] = f"{name}>={self._floors[name].version}"
        preferred = {name: release.version for name, release in {**self._frameworks, **self._start}.items()}
        constraints = [name + specifier for name, specifier in self._ranges.items()]
        # What comes with a new framework stays at its newest, so NumPy and the like must fit that release.
        constraints += [
            f"{name}>={release.version}"
            for name, release in self._frameworks.items()
            if not (name in known.DATED_UNDER_A_FRAMEWORK or known.must_fit_the_machine(name))
        ]
        options = [
            "--resolution",
            "lowest-direct",
            *(f"--only-binary={name}" for name in sorted(self._wheels_only)),
        ]
        exceptions = dict(
            build_tools(self._uv, self._old.limit), **dict.fromkeys(known.ALWAYS_NEWEST, NO_LIMIT)
        )
        exceptions.update(
            dict.fromkeys([*self._frameworks, *(set(self._floors) & set(exceptions))], NO_LIMIT)
        )
        # What a later release newly needs is of that release's time.
        day = self._old.limit and max([self._old.limit, *(release.day for release in self._floors.values())])
        limits = [days_after(day, 45), days_after(day, 410), NO_LIMIT, ""] if day else [""]

        def resolve(names: Sequence[str]) -> Releases:
            for limit in limits:
                try:
                    dated = options + self._old.without_long_builds + until(limit, exceptions)
                    wanted = [lines[name] for name in names]
                    return self._uv.resolve(
                        wanted, dated, self._uv.stand_ins(new), constraints, preferred, False
                    )
                except Refused:
                    if limit == limits[-1]:
                        raise
            return {}

        found, refused = as_many_as_possible(list(lines), resolve)
        for name in refused:
            try:
                found = {**resolve([name]), **found}
            except Refused as refusal:
                self.unavailable[name] = str(refusal)
        return {name: release for name, release in found.items() if name in lines or not self._stays(name)}

    def _stays(self, name: str) -> bool:
        return known.must_fit_the_machine(name) or (name in self._start and bool(self._start[name].url))
