"""For `shims scan`: what a project uses, and the period that this suggests."""

import ast
import bisect
import os
from collections import Counter

from shims.cli import UsageError, catalog, known_apis
from shims.cli.api_uses import Source
from shims.core import period_text, registry, requirements, versions
from shims.core.period import Period, release_date
from shims.diagnosis import advice
from shims.libraries import LIBRARIES
from shims.project import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.cli.api_uses import Use
    from shims.cli.known_apis import Api
    from shims.core.versions import Release

MAX_FINDINGS = 100_000
# A library is a minor part of a project if another is imported by this many times as many files.
MINOR_SHARE = 5


class Survey:
    def __init__(self, root: str) -> None:
        self.root = root
        self.files = self.lines = 0
        self._found: "list[tuple[Api, dict[str, Any]]]" = []
        self.problems: "list[tuple[str, str]]" = []
        self.scripts: "list[str]" = []
        self._pins: "dict[str, dict[str, Release]]" = {}
        #: How many files import each package.
        self._packages: "Counter[str]" = Counter()
        self._known = known_apis.KnownApis()
        for path in files.files_under(root, self.problems):
            try:
                if files.is_source(path) or not files.is_requirements(path):
                    self._read_source(path)
                else:
                    self._pins[path] = _pins_in(path)
            except files.Unreadable as problem:
                self.problems.append((path, str(problem)))
        pinning = [path for path, pins in self._pins.items() if _patched(pins)]
        self._pinning = min(
            pinning,
            key=lambda path: (path.count(os.sep), -len(_patched(self._pins[path])), len(path)),
            default="",
        )
        self.findings = [finding for api, finding in self._found if not self._is_older_than_the_code(api)]

    def _is_older_than_the_code(self, api: "Api") -> bool:
        """A change of meaning from before the pinned release is one that the author already had."""
        period = Period(self._pins.get(self._pinning, {}))
        is_dated = api.change == "changed" and api.source.changed and period.pin(api.framework)
        return bool(is_dated) and not period.precedes(api.source)

    def relative(self, path: str) -> str:
        return path if path == self.root else os.path.relpath(path, self.root)

    def _read_source(self, path: str) -> None:
        """A notebook's cells share their names, so they are joined, with their lines numbered through."""
        tree, lines = ast.parse(""), 0
        starts: "list[int]" = []
        cells: "list[int | None]" = []
        for cell, text in files.pieces_of(path):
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
            if cell is None and b"__main__" in text:
                self.scripts.append(path)
        source = Source(tree)
        self.files, self.lines = self.files + 1, self.lines + lines
        if os.path.basename(path) == "setup.py":
            self._pins[path] = _pins_in(path, strict=False)
        self._packages.update(source.packages)
        own = {name for name in source.packages if _is_beside(path, name)}
        found: "dict[tuple[Any, ...], tuple[Api, dict[str, Any]]]" = {}
        for use in source.uses():
            for api in self._known.meant_by(use, source) if not (use.imported and use.path[0] in own) else ():
                index = bisect.bisect_left(starts, use.line) - 1
                # One finding for a method that several classes have.
                key = use.line, api.name if use.imported else api.path[-1], api.passes, api.omits, api.patch
                place = {"file": self.relative(path), "cell": cells[index], "line": use.line - starts[index]}
                found.setdefault(key, (api, dict(place, **self._finding(api, use))))
            if len(self._found) + len(found) > MAX_FINDINGS:
                raise UsageError(f"{path} is past the limit of {MAX_FINDINGS:,} uses; scan a smaller folder")
        self._found += [found[key] for key in sorted(found, key=lambda key: key[0])]

    def _finding(self, api: "Api", use: "Use") -> "dict[str, Any]":
        certain = use.imported and not use.starred and not (api.omits and _may_pass_by_position(use))
        lost = use.starred and api.change == "removed" and not api.passes
        installed = catalog.installed(api.framework)
        return {
            "api": api.label,
            "framework": api.framework,
            "change": api.change,
            "version": api.version,
            "certain": certain,
            "guarded": use.guarded,
            "affects_installed": versions.holds(">=" + api.version, installed)
            if api.version and installed
            else None,
            "covered": api.covered and not lost,
            "patch": api.patch.name if api.patch else None,
            "option": known_apis.option_needed(api),
            "detail": "`import *` leaves restored names out, so import it by name" if lost else api.detail,
        }

    def period(self) -> "tuple[str, str]":
        """The `--as-of` to use, or "", and the reason for it."""
        path = self._pinning
        if not path:
            return self._period_of_the_uses()
        pins = _patched(self._pins[path])
        stated = str(Period(self._pins[path])) if files.is_source(path) else path
        changing = {patch.framework for patch in registry.patches.values() if patch.kind == "period"}
        unpinned = sorted(name for name in changing - set(pins) if name.split(".")[0] in self._packages)
        unpinned = [name for name in unpinned if name != "python"]
        day = max(release_date(framework, release) for framework, release in pins.items())
        if not (unpinned and day) or "," in path:
            return stated, f"{path} pins the libraries."
        return f"{stated},{day}", f"{path} pins some libraries, and the date covers {', '.join(unpinned)}."

    def _period_of_the_uses(self) -> "tuple[str, str]":
        """A library that few files import gets a pin of its own: one old converter does not date a project."""
        removed = [
            api
            for api, finding in self._found
            if api.change == "removed" and api.date and finding["certain"] and not finding["guarded"]
        ]
        removed.sort(key=lambda api: api.date)
        most = max(self._packages[framework] for framework in LIBRARIES if framework != "numpy")
        pins: "dict[str, str]" = {}
        for api in removed:
            if not known_apis.option_needed(api) or self._packages[api.path[0]] * MINOR_SHARE >= most:
                reason = f"{api.framework} {api.version} removed {api.label}, so the code is no newer."
                period = ",".join([advice.month_before(api.date), *pins.values()])
                return period, reason + " Its own date or pins are better."
            pins.setdefault(api.framework, f"{versions.distributions(api.framework)[0]}<{api.version}")
        if pins:
            return ",".join(pins.values()), f"Only the code for {' and '.join(pins)} shows its age."
        return "", "Nothing here shows the code's age. If it is old, add --as-of with its date or pins."


def _pins_in(path: str, strict: bool = True) -> "dict[str, Release]":
    files.check_size(path, requirements.MAX_BYTES)
    reading = requirements.read(path)
    if strict and reading.problems:
        raise files.Unreadable(reading.problems[0].replace(f"{path}:", "line ", 1))
    return requirements.pins_of(period_text.settled(reading.requirements, Period({})).values())


def _patched(pins: "dict[str, Release]") -> "dict[str, Release]":
    pairs = ((framework, Period(pins).pin(framework)) for framework in LIBRARIES)
    return {framework: release for framework, release in pairs if release}


def _may_pass_by_position(use: "Use") -> bool:
    """Signatures are not known without importing. Data is passed first, and options are mostly constants."""
    arguments = use.call.args if use.call else []
    data = (ast.Name, ast.Call, ast.Subscript, ast.Tuple, ast.List)
    return len(arguments) > 2 or (len(arguments) == 2 and not isinstance(arguments[1], data))


def _is_beside(path: str, package: str) -> bool:
    """Whether a script imports a neighbour of this name. Inside a package, neighbours hide nothing."""
    folder = os.path.dirname(path)
    modules = (package + ".py", os.path.join(package, "__init__.py"))
    return any(os.path.isfile(os.path.join(folder, module)) for module in modules) and not os.path.isfile(
        os.path.join(folder, "__init__.py")
    )
