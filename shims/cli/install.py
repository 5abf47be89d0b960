"""`shims install`: the releases of a project's day, in a layer over this environment."""

import contextlib
import os
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from typing import Any, Dict, List, Optional

from shims.cli import UsageError, output
from shims.core import period_text
from shims.core.period import Period
from shims.diagnosis.scan.obstacles import patch_for_a_missing_gpu
from shims.environment import FOLDER, build, original, record
from shims.environment.installer import Installer, Report
from shims.environment.original_installer import OriginalInstaller
from shims.project import Project
from shims.support import shell

EPILOG = """\
examples:
  shims install
  shims install --dry-run
  shims install --as-of 2020-06
  shims install --original
  shims install pydoe gym==0.17.3

This Python and its torch, TensorFlow or Paddle are kept. Every other package
gets the release of the project's day, or the nearest later one that works here.
They go into the project's .shims folder, where `shims run` and
`import shims.auto` find them. The environment is not changed.

--original builds the whole stack of that day beside the layer, with its Python
and its framework, for `shims run --original` and `shims compare`.

The exit code is 1 if something that the project needs could not be had, and 2
if no layer was built.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="a package to add, with or without a pin")
    parser.add_argument(
        "--project", default=os.curdir, metavar="DIR", help="the project's folder; by default ."
    )
    parser.add_argument("--as-of", metavar="PERIOD", help="a date or pins, instead of those of the project")
    parser.add_argument(
        "--original", action="store_true", help="build the stack of the project's day, its Python included"
    )
    parser.add_argument("--dry-run", action="store_true", help="show the plan, and install nothing")
    parser.add_argument(
        "--use-addresses",
        action="store_true",
        help="use the indexes and git addresses in the project's files",
    )
    parser.add_argument(
        "--exactly", metavar="FILE", help="build the layer that a .shims/requirements.txt lists"
    )


def main(options: Namespace) -> int:
    folder = _checked_folder(options)
    as_of = _as_of(options, folder)
    project = _read(options, as_of)
    try:
        with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as stack:
            if not options.dry_run:
                stack.enter_context(build.locked(folder))
            kind = OriginalInstaller if options.original else Installer
            installer = kind(project, options.names, options.use_addresses, scratch)
            earlier = None if options.exactly else installer.earlier_report()
            report = earlier or _plan(installer, options)
            if not options.json:
                _print_plan(report)
            if not (earlier or options.dry_run):
                sys.stdout.flush()
                installer.build(report)
    except OSError as error:
        if isinstance(error, BrokenPipeError):
            raise
        raise UsageError(f"cannot build the layer: {error}") from None
    report.update(
        layer=installer.folder, state="unchanged" if earlier else "planned" if options.dry_run else "built"
    )
    if options.json:
        output.as_json(report)
    else:
        _print_notes(report)
        _print_verdict(report, project, options.original)
    return int(bool(_missing(report)))


def _checked_folder(options: Namespace) -> str:
    if not os.path.isdir(options.project):
        raise UsageError(f"there is no folder {options.project}")
    if options.exactly and (options.names or options.as_of or options.original):
        raise UsageError("--exactly takes the releases and the period from its file, so give no others")
    folder = os.path.join(os.path.abspath(options.project), FOLDER)
    # Not `islink`, which passes over a Windows junction.
    is_link = os.path.dirname(os.path.realpath(folder)) != os.path.realpath(options.project)
    problem = "it is a link" if is_link or os.path.islink(folder) else record.foreign(folder)
    if problem:
        raise UsageError(f"{folder} is not used: {problem}. Remove it, from git too, and try again")
    return folder


def _as_of(options: Namespace, folder: str) -> Optional[Period]:
    """A period that was given once stays, so that adding a package does not change the day."""
    given = options.as_of or record.read(folder).get("given")
    if options.original and not given:
        given = record.read(os.path.join(folder, original.FOLDER)).get("given")
    return period_text.parse([given], "--as-of") if given else None


def _read(options: Namespace, as_of: Optional[Period]) -> Project:
    project = Project(options.project, as_of)
    if not (project.sources or project.requirements or options.names or options.exactly):
        raise UsageError(f"{os.path.abspath(options.project)} has no Python code and no requirements")
    if not project.date:
        from shims.diagnosis.scan.survey import Survey

        survey = Survey(project)
        project.date, project.date_reason = survey.period.date, survey.reason
    return project


def _plan(installer: Installer, options: Namespace) -> Report:
    if options.exactly:
        return installer.plan_exactly(options.exactly)
    output.complain("choosing releases...")
    return installer.plan(try_builds=not options.dry_run)


def _print_plan(report: Report) -> None:
    if report["date"]:
        output.paragraph(f"The project's day is {report['date']}: {report['date_reason']}.")
    else:
        output.paragraph(
            "Nothing shows the project's age, so the newest releases are taken. --as-of gives a day."
        )
    if not report["index_has_dates"]:
        output.paragraph(
            "Your index gives no upload dates, so only pins are followed. The rest are the newest."
        )
    shown = [each for each in report["packages"] if each["source"]]
    if shown:
        output.line()
        rows = [[each["name"], each["wanted"], each["version"], _why(each)] for each in shown]
        output.table([["package", "wanted", "chosen", "why"], *rows], "  ")
    others = sum(each["in_layer"] and not each["source"] for each in report["packages"])
    if others:
        output.line(f"  and {others} more; --json lists them")
    if report["replaced"]:
        names = ", ".join(report["replaced"])
        output.paragraph(
            f"Among those are {names}, since the environment's would not work with the rest.", "  "
        )
    output.line()


def _why(package: Dict[str, Any]) -> str:
    is_obvious = package["why"] != "of the project's day" or package["source"].startswith("imported")
    return package["why"] + ("" if is_obvious or " " not in package["source"] else f"; {package['source']}")


def _print_notes(report: Report) -> None:
    sections = {
        "Left out:": [[each["name"], each["reason"]] for each in report["left_out"]],
        "Not used without --use-addresses:": [
            *([each["place"], each["option"]] for each in report["indexes"]),
            *([each["place"], each["address"]] for each in report["addresses"]),
        ],
        "Imported, but from no package that shims knows. Add each with `shims install NAME`:": [
            [each["name"], each["file"]] for each in report["unknown_imports"]
        ],
        "Passed over:": [[problem] for problem in report["unreadable"]],
        "Could not be had. `shims install NAME` tries again:": [
            [each["name"], each["reason"]] for each in report["unavailable"]
        ],
    }
    for heading, rows in sections.items():
        if rows:
            output.paragraph(heading)
            output.table(rows, "  ")
    if report["broken"]:
        names = ", ".join(report["broken"])
        output.paragraph(f"These of the environment's packages may not work with the layer: {names}.")
    if report["broken"] or any(sections.values()):
        output.line()


def _missing(report: Report) -> List[str]:
    chosen = {each["name"] for each in report["packages"]}
    unavailable = [each["name"] for each in report["unavailable"] if each["needed"]]
    unavailable += [f"the pinned {name}" for name in report.get("inexact", ())]
    return unavailable + [each["name"] for each in report["addresses"] if each["name"] not in chosen]


def _print_verdict(report: Report, project: Project, is_original: bool) -> None:
    size = output.count(sum(each["in_layer"] for each in report["packages"]), "package")
    place = shell.relative(report["layer"])
    verdict = {
        "built": f"Installed {size} in {place}",
        "unchanged": f"{place} is up to date, with {size}",
        "planned": f"Would install {size} in {place}",
    }[report["state"]]
    missing = _missing(report)
    output.paragraph(verdict + (f", but not {', '.join(missing)}." if missing else "."))
    patch = patch_for_a_missing_gpu(project)
    option = f"--enable {patch} " if patch else ""
    if option:
        output.paragraph(f"The code names CUDA, and this machine has no GPU. {option}runs it on the CPU.")
    if report["state"] != "planned":
        script = shell.path([*project.scripts(), "SCRIPT"][0])
        output.command(
            "Next", shell.command("shims", "compare" if is_original else "run", *option.split(), script)
        )
