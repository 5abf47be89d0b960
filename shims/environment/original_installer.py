"""From a project to its original stack: which Python, which releases, and the build."""

import os
import re
import sys
from importlib.machinery import PathFinder
from typing import Dict, List, Sequence, Set, Tuple

from shims.core import versions
from shims.core.period import release_dates
from shims.core.period_text import python_of
from shims.environment import build, known_packages, original, pythons
from shims.environment.installer import Installer, Report, as_rows
from shims.environment.of_the_day import OfTheDay
from shims.environment.plan import Choice
from shims.environment.uv import NO_LIMIT, InstallError, until
from shims.environment.uv_output import Refused, Release
from shims.environment.wanted import Want
from shims.project import Project, distributions

Version = Tuple[int, ...]

_OLDEST_PYTHON = (3, 6)
_NO_WHEEL = (9999,)
_DOES_NOT_BUILD = re.compile(r"([\w.-]+)==(\S+) does not build")
_SHIMS_IMPORTS = ("cloudpickle", "importlib-metadata", "packaging", "six")


class OriginalInstaller(Installer):
    is_for_today = False

    def __init__(self, project: Project, names: Sequence[str], use_addresses: bool, scratch: str) -> None:
        super().__init__(project, names, use_addresses, scratch)
        if "tensorboard" in self._wanted.wants:  # old torch's writer imports it, and does not say so
            self._wanted.wants.setdefault("pillow", Want("pillow", needed=False))
        self._wants = dict(self._wanted.wants)

    def _unfit(self) -> str:
        return original.unfit(self.folder, self._earlier)

    def _has_module(self, name: str, packages: str) -> bool:
        return bool(packages) and PathFinder.find_spec(name, [packages]) is not None

    def plan(self, try_builds: bool) -> Report:
        if not self.project.date:
            raise InstallError("nothing shows the project's day. Give it, as in `--as-of 2020-06`")
        python = self._choose_python()
        if try_builds:
            self._uv.use_python(pythons.obtain(self._uv, python.version, self.folder), python.version)
        else:
            self._uv.use_python(sys.executable, python.version)
        moved: Set[str] = set()
        while True:
            old = self._resolve()
            choices = [
                self._choice(release, moved, old.index_has_dates)
                for name, release in sorted(old.releases.items())
                if not distributions.is_second_provider(name, self._wants, old.releases)
            ]
            unbuilt = self._unbuildable(choices, old) if try_builds and set(old.unresolved) <= moved else {}
            unavailable = {**old.problems, **unbuilt}
            failed = filter(None, map(_DOES_NOT_BUILD.match, unavailable.values()))
            floors = {each.group(1): "{}>{}".format(*each.groups()) for each in failed}
            wheels, _ = self._uv.look_up(floors, "--resolution", "lowest", "--only-binary", ":all:")
            later = {name: each for name, each in {**old.unresolved, **wheels}.items() if name not in moved}
            if not later:
                break
            for name, release in later.items():
                want = self._wants.get(name, Want(name, needed=False))
                self._wants[name] = want._replace(specifier="==" + release.version)
            moved.update(later)
        choices = [choice for choice in choices if choice.name not in unavailable]
        report = self._report([python, *choices], old.day, str(self.project.period(old.day)))
        report["unavailable"] = as_rows(unavailable, self._wants)
        inexact = sorted(
            name for name in moved - set(unavailable) if self._wanted.wants.get(name, Want(name)).pin
        )
        inexact += ["python"] * (self.project.period().pin("python") is not None and python.why != "pinned")
        return dict(report, index_has_dates=old.index_has_dates, inexact=inexact)

    def _choose_python(self) -> Choice:
        """That of the day, or the nearest for which the frameworks, and then the compiled libraries, have wheels."""
        period = self.project.period()
        wanted = python_of(period)[:2]
        known = [(*release, 0)[:2] for release in release_dates("python") if release >= _OLDEST_PYTHON]
        candidates = sorted(known, key=lambda each: (each[0] != wanted[0], abs(each[1] - wanted[1]), each))
        candidates = (known if wanted < _OLDEST_PYTHON else candidates)[:5]
        wants = [want for name, want in self._wants.items() if name in known_packages.ONLY_AS_WHEELS]
        distances = {}
        for each in candidates:
            distances[each] = self._distance(wants, each)
            if not any(distances[each]):
                break
        chosen = min(distances, key=distances.__getitem__)
        if chosen == wanted:
            why = "pinned" if period.pin("python") else "of the project's day"
        elif chosen == _OLDEST_PYTHON > wanted:
            why = "the oldest that shims and uv run on"
        else:
            why = "the nearest with wheels for these releases"
        return Choice("python", _text(wanted), _text(chosen), why, "project", in_layer=False)

    def _distance(self, wants: List[Want], python: Version) -> List[Version]:
        """For each, frameworks first: nothing if it has a wheel for this Python, or else the next release that has."""
        wants = sorted(wants, key=lambda want: want.name not in known_packages.FRAMEWORKS)
        days = until(self.project.date, {want.name: NO_LIMIT for want in wants if want.pin})
        options = ["--only-binary", ":all:", "--python-version", _text(python)]
        found, missing = self._uv.look_up({want.name: want.line() for want in wants}, *options, *days)
        floors = {want.name: f"{want.name}>={want.floor or 0}" for want in wants if want.name in missing}
        later, _ = self._uv.look_up(floors, *options, "--resolution", "lowest")
        distances: Dict[str, Version] = {name: versions.release(each.version) for name, each in later.items()}
        distances.update(dict.fromkeys(found, ()))
        return [distances.get(want.name, _NO_WHEEL) for want in wants]

    def _resolve(self) -> OfTheDay:
        wants, project = list(self._wants.values()), self.project
        return OfTheDay(self._uv, wants, self._wanted.preferred, project.period(), project.is_dated_by_pins)

    def _unbuildable(self, choices: List[Choice], old: OfTheDay) -> Dict[str, str]:
        if any(choice.from_source for choice in choices):
            self._options = old.without_long_builds
        return build.unbuildable(self._uv, choices, self._options)

    def _choice(self, release: Release, moved: Set[str], is_dated: bool) -> Choice:
        want = self._wanted.wants.get(release.name, Want(release.name))
        why = "pinned" if want.pin else "of the project's day" if is_dated else "the newest"
        if release.name in moved:
            why = "the first after it that can be had"
        wanted = want.pin or ("that day's" if release.name in moved else release.version)
        return Choice(
            release.name, wanted, release.version, why, want.source, True, release.url, not release.wheels
        )

    def _summary(self, report: Report) -> str:
        main = ("python", *known_packages.FRAMEWORKS, "numpy")
        return ", ".join(
            f"{each['name']} {each['version']}" for each in report["packages"] if each["name"] in main
        )

    def _fill(self, environment: str) -> str:
        self._uv.make_environment(environment)
        self._uv.install(self._lines, "", self._options, shown=True)
        # Those that the project has at the release of its day stay as they are.
        present = {line.split("==")[0] for line in self._lines}
        needed = [name for name in _SHIMS_IMPORTS if name not in present]
        try:
            found = self._uv.resolve(needed, constraints=self._lines)
        except Refused as refusal:
            raise InstallError(f"what shims itself needs does not fit these releases: {refusal}") from None
        self._uv.install([f"{name}=={found[name].version}" for name in found if name not in present], "", [])
        if self.project.package:
            build.add_own_package(self._uv, self.project.package, "", os.path.abspath(self.project.folder))
        if sys.platform == "win32":
            return os.path.join(environment, "Lib", "site-packages")
        return os.path.join(environment, "lib", "python" + self._uv.python_version, "site-packages")


def _text(version: Version) -> str:
    return ".".join(map(str, version))
