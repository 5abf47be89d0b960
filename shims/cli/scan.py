"""`shims scan`: what will stop a project here and what may change its numbers, found without running it."""

import itertools
from argparse import ArgumentParser, Namespace
from typing import Any, Dict, List, Tuple

from shims.cli import output
from shims.core import registry
from shims.diagnosis.scan import verdict
from shims.diagnosis.scan.obstacles import place_name

EPILOG = """\
examples:
  shims scan
  shims scan old-project --all
  shims scan old-project --json

Source, notebooks, requirement files and git's history are read; nothing is run.
The exit code is 1 if the code cannot run here with the `shims run` command that
is printed: a library is missing or too new, an API is lost, and the like.
"""
# Without --all: the entries of a section, the names in an entry, and the letters of an explanation.
MAX_ENTRIES, MAX_NAMES, MAX_DETAIL = 5, 8, 110
Record = Dict[str, Any]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "root", nargs="?", default=".", metavar="DIR", help="a folder or a file; by default ."
    )
    parser.add_argument("--all", action="store_true", help="list every use, and shorten nothing")


def main(options: Namespace) -> int:
    report = verdict.report(options.root)
    if options.json:
        output.as_json(report)
    else:
        if options.all:
            _print_uses(report)
        _print_verdict(report, options.all)
    return int(not report["can_run"])


def _print_verdict(report: Record, whole: bool) -> None:
    read = f"{output.count(report['files'], 'file')}, {output.count(report['lines'], 'line')}."
    if report["date"]:
        output.paragraph(f"{read} The project's day is {report['date']}: {report['as_of_reason']}.")
    else:
        output.paragraph(f"{read} Nothing shows the code's day. If it is old, add --as-of with its date.")
    obstacles, findings = report["obstacles"], report["findings"]
    _section("What stops it here:", _grouped([each for each in obstacles if each["fatal"]], whole), whole)
    _section("What may stop it:", _grouped([each for each in obstacles if not each["fatal"]], whole), whole)
    _section("What may change its numbers:", _changes(findings, whole), whole)
    output.line()
    output.paragraph(_coverage(report, whole))
    if report["install"]:
        output.command("First", report["install"])
    output.command("Run", report["command"])


def _section(heading: str, entries: List[Tuple[str, str]], whole: bool) -> None:
    if entries:
        output.line()
        output.line(heading)
    for label, text in entries if whole else entries[:MAX_ENTRIES]:
        output.paragraph(f"{label}: {text}", "  ", "    ")
    rest = [] if whole else [label for label, _ in entries[MAX_ENTRIES:]]
    if rest:
        output.paragraph(f"and {len(rest)} more: {_names(rest, whole)}", "  ", "    ")


def _grouped(obstacles: List[Record], whole: bool) -> List[Tuple[str, str]]:
    groups: Dict[Tuple[str, str, str], List[str]] = {}
    for each in obstacles:
        groups.setdefault((each["kind"], each["detail"], each["cure"]), []).append(each["subject"])
    entries = []
    for (kind, detail, cure), subjects in groups.items():
        offer = "" if cure in ("", "install") else f"--enable {cure} runs it on the CPU"
        is_places = kind == "hard-coded CUDA"
        parts = [
            _names(subjects, whole, 2 if is_places else MAX_NAMES),
            _cut(detail, whole or kind != "lost API"),
            offer,
        ]
        entries.append((kind, "; ".join(filter(None, parts))))
    return entries


def _changes(findings: List[Record], whole: bool) -> List[Tuple[str, str]]:
    """The changes of meaning that the printed command does not undo, the surest first."""
    first_uses: Dict[str, Record] = {}
    for each in sorted(findings, key=lambda each: not each["certain"]):
        if each["change"] == "changed" and not each["covered"] and each["affects_installed"] is not False:
            first_uses.setdefault(each["detail"], each)
    return [
        (f"{each['framework']} {each['version']}".strip(), f"{_cut(detail, whole)} ({_place(each)})")
        for detail, each in first_uses.items()
    ]


def _coverage(report: Record, whole: bool) -> str:
    covered = [
        each for each in report["findings"] if each["covered"] and each["affects_installed"] is not False
    ]
    patches = output.count(len({each["patch"] for each in covered}), "patch")
    sentences = [f"shims covers {output.count(len(covered), 'use')} of old APIs, with {patches}."] * bool(
        covered
    )
    sentences += [f"{output.count(len(report['skipped']), 'file')} could not be read whole."] * bool(
        report["skipped"]
    )
    sentences += ["--all lists everything."] * bool(not whole and (report["findings"] or report["skipped"]))
    if report["can_run"]:
        return " ".join([*sentences, "Nothing that shims can see will stop the command below."])
    if all(each["cure"] for each in report["obstacles"] if each["fatal"]):
        return " ".join([*sentences, "It cannot run here yet."])
    return " ".join(
        [*sentences, "It cannot run here as it is, and the commands below do not cure all of that."]
    )


def _names(names: List[str], whole: bool, most: int = MAX_NAMES) -> str:
    names = list(dict.fromkeys(names))
    more = 0 if whole else max(len(names) - most, 0)
    return ", ".join(names[: len(names) - more]) + (f" and {more:,} more" if more else "")


def _cut(text: str, whole: bool) -> str:
    """To its first sentence."""
    first = text.partition(". ")[0]
    return (
        text
        if whole
        else first
        if len(first) <= MAX_DETAIL
        else first[:MAX_DETAIL].rpartition(" ")[0] + "..."
    )


def _print_uses(report: Record) -> None:
    findings = report["findings"]
    for _, group in itertools.groupby(findings, key=lambda finding: finding["file"]):
        output.table([[_place(use), use["api"] + "?" * (not use["certain"]), _fate(use)] for use in group])
        output.line()
    if not all(finding["certain"] for finding in findings):
        output.line("A ? marks a use that depends on a type or an argument that is not known here.")
        output.line()
    sections = {
        "Covered by:": {
            use["patch"]: registry.patches[use["patch"]].summary for use in findings if use["covered"]
        },
        "Not covered:": {use["api"]: use["detail"] for use in findings if not use["covered"]},
        "Passed over:": {skipped["file"]: skipped["reason"] for skipped in report["skipped"]},
    }
    for heading, notes in sections.items():
        if notes:
            output.line(heading)
            output.table(sorted(notes.items()), "  ")
            output.line()


def _place(finding: Record) -> str:
    return place_name(finding["file"], finding["cell"], finding["line"])


def _fate(finding: Record) -> str:
    change: str = finding["change"] + (f" in {finding['version']}" if finding["version"] else "")
    if finding["affects_installed"] is False:
        change += ", after the installed release"
    if not finding["covered"]:
        return change + "; NOT covered"
    return change + "; covered" + (f" with {finding['option']}" if finding["option"] else "")
