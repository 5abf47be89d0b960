"""The known APIs that a project uses, and the period under which shims covers them."""

import ast
import bisect
import os
from collections import Counter
from typing import Any, Dict, List, NamedTuple, Optional, Set, Tuple

from shims.core import period_text, versions
from shims.core.errors import SettingError
from shims.core.period import Period
from shims.core.requirements.pins import LAST
from shims.diagnosis import advice, catalog
from shims.diagnosis.scan.known_apis import Api, KnownApis
from shims.diagnosis.scan.obstacles import Obstacles
from shims.libraries import LIBRARIES
from shims.project import Project, files, imports
from shims.project.api_uses import Source, Use

MAX_FINDINGS = 100_000
# A library is a minor part of a project if another is imported by this many times as many files.
MINOR_SHARE = 5


class Found(NamedTuple):
    api: Api
    file: str
    cell: Optional[int]
    line: int
    #: False if it depends on a type or an argument that the source does not show.
    certain: bool
    guarded: bool
    starred: bool

    @property
    def dates_the_code(self) -> bool:
        return self.api.change == "removed" and bool(self.api.date) and self.certain and not self.guarded


class Survey:
    def __init__(self, project: Project) -> None:
        catalog.load(project.folder)
        self.project = project
        self.files = self.lines = 0
        self.problems = list(project.problems)
        self.known = KnownApis()
        self.obstacles = Obstacles(project, self.known)
        self._found: List[Found] = []
        #: How many files import each package.
        self._packages: Dict[str, int] = Counter()
        #: How many uses each package has.
        self._uses: Dict[str, int] = Counter()
        passed_over = {path for path, _ in project.problems}
        for path in project.sources:
            try:
                if path not in passed_over:
                    self._read(path)
            except files.Unreadable as problem:
                self.problems.append((path, str(problem)))
                self.obstacles.note_unreadable(path, problem)
        #: The period to run it under, which may be empty, and how its date is known.
        self.period, self.reason = self._choose_period()

    @property
    def as_of(self) -> str:
        pins = [_written(name, release) for name, release in self.period.pins.items()]
        return ",".join(filter(None, [self.period.date, *pins]))

    def _read(self, path: str) -> None:
        """A notebook's cells share their names, so they are joined, with their lines numbered through."""
        pieces = files.pieces_of(path)
        if sum(len(text) for _, text in pieces) > imports.MAX_PARSED_BYTES:
            limit = imports.MAX_PARSED_BYTES >> 20
            raise files.Unreadable(
                f"it is past the limit of {limit} MB of code, so only its imports were read"
            )
        tree, lines = ast.parse(""), 0
        starts: List[int] = []
        cells: List[Optional[int]] = []
        for cell, text in pieces:
            try:
                piece = files.parse(text)
            except files.Unreadable as problem:
                if cell is None:
                    raise
                self.problems.append((path, f"cell {cell}, {problem}"))
                continue
            tree.body += ast.increment_lineno(piece, lines).body if lines else piece.body
            starts.append(lines)
            cells.append(cell)
            lines += len(text.splitlines())
        source = Source(tree)
        uses = list(source.uses())
        self.files, self.lines = self.files + 1, self.lines + lines
        for package in source.packages:
            self._packages[package] += 1

        def place(line: int) -> Tuple[Optional[int], int]:
            index = bisect.bisect_left(starts, line) - 1
            return cells[index], line - starts[index]

        own = {name for name in source.packages if _is_beside(path, name)}
        uses = [use for use in uses if not (use.imported and use.path[0] in own)]
        self.obstacles.note_source(path, tree, source, uses, place)
        found: Dict[Tuple[Any, ...], Found] = {}
        for use in uses:
            self._uses[use.path[0]] += use.imported
            for api in self.known.meant_by(use, source):
                # One finding for a method that several classes have.
                key = use.line, api.name if use.imported else api.path[-1], api.passes, api.omits, api.source
                certain = _is_certain(api, use)
                found.setdefault(key, Found(api, path, *place(use.line), certain, use.guarded, use.starred))
            if len(self._found) + len(found) > MAX_FINDINGS:
                raise SettingError(
                    f"{path} is past the limit of {MAX_FINDINGS:,} uses; scan a smaller folder"
                )
        self._found += [found[key] for key in sorted(found, key=lambda key: key[0])]

    def _choose_period(self) -> Tuple[Period, str]:
        """A project may outlive a library's removal of what it uses. That library then gets a pin of its own."""
        removed = sorted((each.api for each in self._found if each.dates_the_code), key=lambda api: api.date)
        period, reason = self.project.period(), self.project.date_reason
        if catalog.layer.period:
            period, reason = period_text.parse([catalog.layer.period]), "that of its layer"
        if not period.date:
            dating = next(filter(self._dates_the_project, removed), None)
            if dating is not None:
                period = Period(period.pins, period_text.parse([advice.month_before(dating.date)]).date)
                reason = f"at the latest, as {dating.framework} {dating.version} removed {dating.label}"
                usual = self._usual_release(dating)
                if usual:
                    period = Period(
                        period.pins, period_text.parse([advice.period_before(dating.framework, usual)]).date
                    )
                    reason = f"a guess, as code that is mostly {dating.label} is from before {dating.framework} {usual}"
        for api in removed:
            if not _serves(period, api) and period.pin(api.framework) is None:
                *head, last = versions.release(api.version)
                pin = {versions.distributions(api.framework)[0]: (*head, last - 1, LAST)}
                period = Period({**period.pins, **pin}, period.date)
        return period, reason

    def _usual_release(self, api: Api) -> str:
        """Later code kept a few such calls among the newer ones."""
        uses = sum(each.api.source is api.source for each in self._found)
        return api.patch.usually_before if api.patch and uses * 2 > self._uses[api.path[0]] else ""

    def _dates_the_project(self, api: Api) -> bool:
        """One old converter does not."""
        most = max(self._packages[library] for library in LIBRARIES if library != "numpy")
        return not _needs_a_period(api) or self._packages[api.path[0]] * MINOR_SHARE >= most

    def findings(self, enabled: Set[str]) -> List[Dict[str, Any]]:
        """Each use, as it fares under the period with these opt-in patches."""
        return [self._finding(each, enabled) for each in self._found if not self._is_newer_code(each)]

    def _is_newer_code(self, found: Found) -> bool:
        """Whether the author already had the change. What was removed is then not what the code means."""
        api = found.api
        if not (api.version and self.period.dates(api.framework)) or found.dates_the_code:
            return False
        if api.patch is None:
            return not self.period.precedes(api.source)
        return not _serves(self.period, api)

    def _finding(self, found: Found, enabled: Set[str]) -> Dict[str, Any]:
        api, patch = found.api, found.api.patch
        option = advice.option_for(patch) if patch and api.covered else None
        obstacle = ""
        if found.starred and api.change == "removed" and not api.is_about_a_call:
            obstacle = "`import *` leaves restored names out, so import it by name"
        elif patch and patch.kind == "opt-in" and patch.name not in enabled:
            obstacle = f"{api.detail.rstrip('.')}, with --enable {patch.name}"
        elif not _serves(self.period, api):
            obstacle = (
                f"{api.detail.rstrip('.')}. It needs a period before {api.framework} {api.version}".lstrip(
                    ". "
                )
            )
        installed = catalog.installed(api.framework)
        return {
            "file": self.obstacles.relative(found.file),
            "cell": found.cell,
            "line": found.line,
            "api": api.label,
            "framework": api.framework,
            "change": api.change,
            "version": api.version,
            "certain": found.certain,
            "guarded": found.guarded,
            "affects_installed": versions.holds(">=" + api.version, installed)
            if api.version and installed
            else None,
            "covered": api.covered and not obstacle,
            "patch": patch.name if patch else None,
            "option": option[0] if option else "",
            "detail": obstacle or api.detail,
        }


def _needs_a_period(api: Api) -> bool:
    return api.covered and api.patch is not None and api.patch.kind == "period"


def _serves(period: Period, api: Api) -> bool:
    if not _needs_a_period(api):
        return True
    is_of_the_patch = api.version == api.source.changed
    return period.precedes(api.source) and (is_of_the_patch or period.is_before(api.framework, api.version))


def _written(name: str, release: Tuple[int, ...]) -> str:
    if release[-1] == LAST:
        return f"{name}<{_dotted((*release[:-2], release[-2] + 1))}"
    return f"{name}=={_dotted(release)}"


def _dotted(release: Tuple[int, ...]) -> str:
    return ".".join(map(str, (*release, 0)[: max(len(release), 2)]))


def _is_certain(api: Api, use: Use) -> bool:
    if not use.imported or use.starred or (api.order and "_" not in api.order):
        return False
    return not (api.omits and _may_pass_by_position(use))


def _may_pass_by_position(use: Use) -> bool:
    """Signatures are not known without importing. Data is passed first, and options are mostly constants."""
    arguments = use.call.args if use.call else []
    data = (ast.Name, ast.Call, ast.Subscript, ast.Tuple, ast.List)
    return len(arguments) > 2 or (len(arguments) == 2 and not isinstance(arguments[1], data))


def _is_beside(path: str, package: str) -> bool:
    """Whether a script imports a neighbour of this name. Inside a package, neighbours hide nothing."""
    folder = os.path.dirname(path)
    modules = (package + ".py", os.path.join(package, "__init__.py"))
    has_one = any(os.path.isfile(os.path.join(folder, module)) for module in modules)
    return has_one and not os.path.isfile(os.path.join(folder, "__init__.py"))
