"""From a project to its layer: what is wanted, the plan, and the build."""

import hashlib
import json
import os
import re
from typing import Any, Dict, List, Optional, Sequence

import shims
from shims.core import period_text, requirements
from shims.core.requirements import Stated
from shims.environment import FOLDER, build, known_packages, original, record
from shims.environment.host import Host
from shims.environment.of_the_day import build_options
from shims.environment.plan import Choice, Plan
from shims.environment.uv import InstallError, Uv
from shims.environment.wanted import Want, Wanted
from shims.project import Project

Report = Dict[str, Any]

_REPORT = "report.json"


class Installer:
    #: False for the original stack, which lies in a folder of its own within the layer's.
    is_for_today = True

    def __init__(self, project: Project, names: Sequence[str], use_addresses: bool, scratch: str) -> None:
        self.project, self._host = project, Host()
        self.folder = os.path.join(os.path.abspath(project.folder), FOLDER)
        # What was added to the layer is part of the original stack too.
        added = json.loads(record.read(self.folder).get("added", "[]")) * (not self.is_for_today)
        self.folder = self.folder if self.is_for_today else os.path.join(self.folder, original.FOLDER)
        self._earlier = record.read(self.folder)
        self._added = {
            each.name: each
            for each in map(_named, [*added, *json.loads(self._earlier.get("added", "[]")), *names])
        }
        self._wanted = Wanted(project, list(self._added.values()), use_addresses, self.is_for_today)
        indexes = [word for option, _ in project.reading.indexes for word in _as_words(option)]
        self._use_addresses = use_addresses
        self._uv = Uv(scratch, indexes if use_addresses else [])
        self._options: List[str] = []
        self._lines: List[str] = []
        self._fields: Dict[str, str] = {}
        self._tries_again = bool(names)

    def earlier_report(self) -> Optional[Report]:
        """The report of the layer that is there, if nothing that it was made from has changed."""
        if self._unfit() or self._earlier.get("inputs") != self._inputs():
            return None
        try:
            with open(os.path.join(self.folder, _REPORT), encoding="utf-8") as file:
                report: Report = json.load(file)
        except (OSError, ValueError):
            return None
        return None if self._tries_again and report["unavailable"] else report

    def _unfit(self) -> str:
        return record.unfit(self.folder, self._earlier)

    def _inputs(self) -> str:
        wanted, project = self._wanted, self.project
        facts = [
            wanted.wants,
            wanted.preferred,
            wanted.unknown,
            wanted.addresses,
            wanted.left_out,
            project.package,
        ]
        facts += [
            str(project.period()),
            project.reading.problems,
            project.reading.indexes,
            self._use_addresses,
        ]
        facts += [sorted(self._host.versions.items()), shims.__version__]
        return hashlib.sha256(ascii(facts).encode()).hexdigest()

    def plan(self, try_builds: bool) -> Report:
        wants = dict(self._wanted.wants)
        failed: Dict[str, str] = {}
        while True:
            plan = Plan(
                self._uv,
                self._host,
                wants,
                self._wanted.preferred,
                self.project.period(),
                self.project.is_dated_by_pins,
                set(failed),
            )
            broken = self._host.broken_by({choice.name: choice.version for choice in plan.layer()})
            more = [
                name for name in broken if name in known_packages.IMPORTED_IF_PRESENT and name not in wants
            ]
            for name in more:
                wants[name] = Want(name, needed=False)
            untried = [
                choice for choice in plan.layer() if choice.name not in failed and try_builds and not more
            ]
            if any(choice.from_source for choice in untried):
                self._options = plan.old.without_long_builds
            failures = build.unbuildable(self._uv, untried, self._options)
            failed.update(failures)
            if not (more or failures):
                break
        lost = {
            name: failed[name]
            for name, choice in plan.choices.items()
            if name in failed and choice.from_source
        }
        unavailable = {**plan.unavailable, **lost}
        choices = [choice for name, choice in plan.choices.items() if name not in unavailable]
        replaced = [name for name in wants if name not in self._wanted.wants and name not in unavailable]
        self._fields["without"] = "tensorflow" * (
            "tensorflow" in broken and "tensorflow" not in plan.frameworks
        )
        report = self._report(
            choices, plan.old.day, str(self.project.period(plan.old.day)) * bool(plan.old.day)
        )
        report["unavailable"] = as_rows(unavailable, wants)
        report.update(index_has_dates=plan.old.index_has_dates, broken=broken, replaced=replaced)
        if plan.old.day != self.project.date:
            report["date_reason"] = "the day of its newest pin"
        return report

    def plan_exactly(self, path: str) -> Report:
        """From the list of an earlier layer."""
        reading = requirements.read(path)
        loose = [each for each in reading.requirements if not (each.pin or each.url)]
        if reading.problems or loose:
            raise InstallError(
                reading.problems[0] if reading.problems else f"{loose[0].place}: it is not a pin"
            )
        written = re.search(f"(?m)^{build.PERIOD_LINE}(\\S+)", requirements.read_text(path))
        period = period_text.parse([written.group(1)], path) if written else self.project.period()
        choices = [
            Choice(each.name, each.pin, each.pin, "listed", each.place, url=each.url)
            for each in reading.requirements
        ]
        self._options = build_options(self._uv, period.date)
        self._wanted.addresses = []
        report = self._report(choices, period.date, str(period) * bool(period.date or period.pins))
        return dict(report, date_reason=f"given in {path}", exact=True)

    def _report(self, choices: List[Choice], day: str, period: str) -> Report:
        self._lines = [choice.line() for choice in choices if choice.in_layer]
        return {
            "format": 1,
            "layer": self.folder,
            "date": day or None,
            "date_reason": self.project.date_reason if day else None,
            "period": period or None,
            "index_has_dates": True,
            "exact": False,
            "packages": [choice._asdict() for choice in choices],
            "unavailable": [],
            "left_out": [{"name": name, "reason": why} for name, why in self._wanted.left_out.items()],
            "addresses": [
                {"name": each.name, "address": each.url, "place": each.place}
                for each in self._wanted.addresses
            ],
            "indexes": [
                {"option": option, "place": place}
                for option, place in self.project.reading.indexes
                if not self._use_addresses
            ],
            "unknown_imports": self._unknown_imports(),
            "unreadable": self.project.reading.problems,
            "broken": [],
            "replaced": [],
            "inexact": [],
        }

    def _unknown_imports(self, packages: str = "") -> List[Dict[str, str]]:
        unknown = self._wanted.unknown.items()
        return [
            {"name": name, "file": file} for name, file in unknown if not self._has_module(name, packages)
        ]

    def _has_module(self, name: str, packages: str) -> bool:
        return self._host.has_module(name, packages)

    def build(self, report: Report) -> None:
        missing = {each["name"] for each in report["unavailable"]}
        if missing and not report["packages"]:
            raise InstallError("nothing that the project needs could be had, so no layer was built")
        given = self.project.given
        fields = dict(
            self._fields,
            period=report["period"] or "",
            given=str(given) if given.date or given.pins else "",
            summary=self._summary(report),
            added=json.dumps([_as_line(each) for name, each in self._added.items() if name not in missing]),
            inputs="" if report["exact"] else self._inputs(),
        )
        report["unknown_imports"] = self._unknown_imports(
            build.build(self.folder, self._fill, self._lines, fields)
        )
        record.write_whole(os.path.join(self.folder, _REPORT), json.dumps(report))

    def _summary(self, report: Report) -> str:
        named = [each for each in report["packages"] if each["in_layer"] and each["source"]]
        summary = ", ".join(f"{each['name']} {each['version']}" for each in named[:3])
        others = len(self._lines) - len(named[:3])
        return f"{summary} and {others} more" if summary and others else summary or f"{others} packages"

    def _fill(self, new: str) -> str:
        packages = os.path.join(new, "site-packages")
        os.mkdir(packages)
        self._uv.install(self._lines, packages, self._options, shown=True)
        if self.project.package:
            build.add_own_package(self._uv, self.project.package, packages, os.path.join(*[os.pardir] * 3))
        return packages


def as_rows(unavailable: Dict[str, str], wants: Dict[str, Want]) -> List[Dict[str, Any]]:
    """For the report: each package that could not be had."""
    return [
        {"name": name, "reason": why, "needed": wants.get(name, Want(name)).needed}
        for name, why in sorted(unavailable.items())
    ]


def _named(text: str) -> Stated:
    try:
        stated = requirements.parse_line(" ".join(text.split()))
    except ValueError:
        stated = None
    if stated is None:
        hint = " To install another project, use --project." if os.path.isdir(text) else ""
        raise InstallError(f"cannot read {text!r} as a package, such as gym or 'gym==0.17.3'.{hint}")
    return stated


def _as_line(stated: Stated) -> str:
    return Want(stated.name, stated.specifier, stated.extras, stated.url).line()


def _as_words(option: str) -> List[str]:
    """Another index is looked in as well as the user's, since most hold only a framework."""
    flag, address = re.split(r"[ =]|(?<=^-[if])(?![ =])", option + " ", maxsplit=1)
    if flag in ("-f", "--find-links"):
        return ["--find-links=" + address.strip()]
    return ["--extra-index-url=" + address.strip()]
