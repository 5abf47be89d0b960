"""What a repository is: its date, pins, imports and entry points. None of its code is executed."""

import os
from typing import Dict, List, Optional, Set, Tuple

from packaging.specifiers import SpecifierSet

from shims.core import period_text, requirements, versions
from shims.core.period import Period, release_date, release_dates
from shims.core.requirements import Stated
from shims.core.requirements.lines import PATCHED
from shims.project import distributions, entry_points, files, history, imports, stated


class Project:
    """Paths are as `root` was given, so they can be opened and shown."""

    def __init__(self, root: str, as_of: Optional[Period] = None) -> None:
        self.root = root
        #: The files that were passed over, each with the reason.
        self.problems: List[Tuple[str, str]] = []
        paths = list(files.files_under(root, self.problems))
        self.sources = [path for path in paths if files.is_source(path)]
        self.folder = root if os.path.isdir(root) else os.path.dirname(root) or os.curdir
        self.code = imports.Code(self.folder, self.sources, self.problems)
        self.package = entry_points.own_package(self.folder) or entry_points.implied_package(
            self.code.from_the_top
        )
        self.reading = stated.read_all(self.folder, paths)
        self._add_asserted_releases()
        self.given = as_of or Period({})
        #: The project's day, and how it is known. Both are "" if neither git nor a pin tells.
        self.date, self.date_reason = self.given.date, "given with --as-of"
        if not self.date:
            self.date, self.date_reason = history.last_change_of_code(self.folder)
        #: One requirement for each distribution that the files or `as_of` name.
        self.requirements = self._settle()
        #: With this, the date is only a lower bound, and an index may know of later pins.
        self.is_dated_by_pins = not self.date
        if not self.date:
            self.date, self.date_reason = self._date_of_the_pins()

    def _add_asserted_releases(self) -> None:
        pinned = {each.name for each in self.reading.requirements if each.pin}
        for module, (release, path) in self.code.asserted.items():
            name = distributions.providing(module)
            if name and name not in pinned:
                self.reading.add_line(f"{name}=={release}", path, "", optional=True)

    def _settle(self) -> Dict[str, Stated]:
        found = period_text.settled(self.reading.requirements, Period(self.given.pins, self.date))
        for name, release in self.given.pins.items():
            for other in versions.distributions(PATCHED[name]) if name in PATCHED else ():
                if other != name and other in found:
                    found[other] = found[other]._replace(specifier="")
            earlier = found.get(name, Stated(name, optional=True))
            found[name] = earlier._replace(specifier=_specifier(release), url="", place="--as-of")
        return found

    def _date_of_the_pins(self) -> Tuple[str, str]:
        pins = requirements.pins_of(self.requirements.values())
        days = [(release_date(PATCHED[name], pins[name]), name) for name in pins if name in PATCHED]
        day, name = max(days, default=("", ""))
        if not day:
            return "", ""
        return day, f"the day of its newest pin, {name}{self.requirements[name].specifier}"

    def period(self, date: str = "") -> Period:
        """The date, with the pins of libraries that have patches. A range counts where it excludes the date."""
        date = date or self.date
        binding = [
            each
            for each in self.requirements.values()
            if each.name in PATCHED and (each.pin or not _admits_the_day(each, date))
        ]
        # A framework's release is kept, so only the period can follow the calls that its later ones refuse.
        ceilings = [
            Stated(name, specifier="<" + ceiling.version)
            for name, ceiling in self.code.ceilings.items()
            if name in PATCHED
            and not self.requirements.get(name, Stated(name)).specifier
            and not self.given.date
            and release_date(PATCHED[name], versions.release(ceiling.version)) <= date
        ]
        return Period(requirements.pins_of(binding + ceilings), date)

    def libraries(self) -> Dict[str, List[imports.Import]]:
        """The imports of what is neither Python's nor the project's own, by top-level name."""
        return self.code.libraries

    def own_names(self) -> Set[str]:
        """Names that must not be taken from an index, in the form of distribution names."""
        names = self.code.own - set(self.code.libraries)
        return set(map(requirements.normal_name, names | ({self.package.name} if self.package else set())))

    def scripts(self) -> List[str]:
        """The files that can be run, the likeliest first."""
        is_one_file = len(self.sources) == 1 and self.sources[0].endswith(".py")
        scripts = self.sources if is_one_file else self.code.scripts
        return entry_points.likeliest_first(self.folder, scripts, stated.readme_text(self.folder))


def _specifier(release: Tuple[int, ...]) -> str:
    if release[-1] == requirements.pins.LAST:
        return "<" + ".".join(map(str, (*release[:-2], release[-2] + 1)))
    numbers = ".".join(map(str, (*release, 0)[: max(len(release), 2)]))
    return f"=={numbers}.*" if len(release) < 3 else f"=={numbers}"


def _admits_the_day(requirement: Stated, date: str) -> bool:
    out = [release for release, day in release_dates(PATCHED[requirement.name]).items() if day <= date]
    if not out:
        return False
    minor = ".".join(map(str, (*max(out), 0)[:2]))
    return any(SpecifierSet(requirement.specifier).contains(minor + micro) for micro in (".0", ".99"))
