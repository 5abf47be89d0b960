"""Installs the release on each side of every version gate, and checks the gate there.

    python -m tools.check_gates [--only 1.13,2.0] [--listed] [--record] [--discard] LIBRARY...

A row's name must exist in the release before its `removed` and be gone in that one, every row must have its
place on both (tools/missing_places.py), and the probes must give the right values (tools/gate_values.py) or
differ exactly as `between_releases.txt` says (tools/known_differences.py).
"""

import argparse
import collections
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from shims.core import loading, period, registry, versions
from shims.tables import Argument, Name
from tools import gate_values, known_differences, stacks
from tools.gate_installs import Release, install, text
from tools.gate_values import Wanted
from tools.known_differences import Finding

SURVEY = Path(__file__).with_name("row_survey.py")
MISSING_PLACES = Path(__file__).with_name("missing_places.py")
EARLIEST = "2018-06"
HEADER = "| Library | Ran | Did not install | Rows confirmed | Values right |\n|---|---|---|---|---|"
Findings = Callable[[str, Release, Path, Wanted], Iterable[Finding]]


def checkable_rows(library: str) -> list[Any]:
    """A stub exists on both sides, so only its behaviour can tell, which the probes do."""
    rows = [row for patch in registry.patches.values() if patch.framework == library for row in patch.rows]
    return [
        row
        for row in rows
        if isinstance(row, (Argument, Name)) and row.removed and not getattr(row, "stub", False)
    ]


def survey(python: Path, rows: list[Any], library: str) -> list[bool | None]:
    pairs = [[row.place, getattr(row, "keyword", "")] for row in rows] + [[library, ""]]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rows.json").write_text(json.dumps(pairs))
        command = [str(python), str(SURVEY), "rows.json", "out.json"]
        done = subprocess.run(command, cwd=folder, env=stacks.environment(), input=b"", capture_output=True)
        if done.returncode:
            raise RuntimeError(done.stderr.decode()[-1500:])
        *found, imports = json.loads(Path(folder, "out.json").read_text())
    if not imports and library != "python":
        raise RuntimeError(f"{library} does not import")
    return found


def missing_places(python: Path, library: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(python), str(MISSING_PLACES), library]
        env = stacks.environment()
        done = subprocess.run(command, cwd=folder, env=env, input="", capture_output=True, text=True)
    return (done.stdout.splitlines() or [done.stderr[-1500:]]) if done.returncode else []


def minor(version: str) -> Release:
    return versions.release(text(versions.release(version)))


def release_before_each_gate(library: str) -> dict[Release, Release]:
    patches = [patch for patch in registry.patches.values() if patch.framework == library]
    gates = [version for patch in patches for _, version in versions.parse_range(patch.versions)]
    gates += [row.removed for patch in patches for row in patch.rows if row.removed]
    releases = list(period.release_dates(library))
    return {gate: max((one for one in releases if one < gate), default=()) for gate in map(minor, gates)}


def check_rows(library: str, found: dict[Release, list[bool | None]]) -> tuple[int, list[str]]:
    """How many rows were seen on both sides of their gate, and those that were seen on the wrong side."""
    before, confirmed, problems = release_before_each_gate(library), 0, []
    for index, row in enumerate(checkable_rows(library)):
        gate = minor(row.removed)
        seen = {release: results[index] for release, results in found.items()}
        last = max((release for release, there in seen.items() if there), default=())
        confirmed += seen.get(before[gate]) is True and seen.get(gate) is False
        if seen.get(gate) or (last and seen.get(before[gate]) is False):
            name = f"{row.place} {getattr(row, 'keyword', '')}".strip()
            problems.append(f"{name}: removed={row.removed}, but it was last seen in {text(last)}")
    return confirmed, problems


def releases_since_earliest(library: str) -> list[Release]:
    return [release for release, day in period.release_dates(library).items() if day >= EARLIEST]


def releases_at_gates(library: str) -> set[Release]:
    before = release_before_each_gate(library)
    return {*before, *before.values()} & {*releases_since_earliest(library)}


def check(
    library: str, options: argparse.Namespace, at_gates: set[Release], compared: Wanted, findings: Findings
) -> int:
    """Prints the library's line of the table, and returns the number of problems."""
    rows, days = checkable_rows(library), period.release_dates(library)
    path = gate_values.known_differences_file(library)
    lines = known_differences.read(path)
    listed = {
        one for one in releases_since_earliest(library) if any(line.covers(text(one)) for line in lines)
    }
    releases = options.only or sorted(listed if options.listed else listed | at_gates)
    ran: list[str] = []
    found: dict[Release, list[bool | None]] = {}
    missed: list[str] = []
    counts: collections.Counter[str] = collections.Counter()

    def report(problem: str) -> None:
        counts["problems"] += 1
        print(problem, file=sys.stderr, flush=True)

    for release in releases:
        title = f"{library} {text(release)}"
        try:
            python = install(library, release, days[release], cache=not options.discard)
            if not options.listed:
                found[release] = survey(python, rows, library)
        except (RuntimeError, stacks.PythonUnavailable) as error:
            print(f"{title} did not run: {str(error)[-300:]}", file=sys.stderr)
            missed.append(text(release))
            if release in listed:
                report(f"{title}: its lines in {path.name} were not checked")
            continue
        ran.append(text(release))
        named = {(line.probe, line.side) for line in lines if line.covers(text(release))}
        values = list(findings(library, release, python, named if options.listed else compared))
        counts.update(values=len(values), right=sum(not finding.difference for finding in values))
        if options.record:
            known_differences.record(path, text(release), values)
            lines = known_differences.read(path)
        checked = [line for line in lines if not options.sides or line.side in options.sides]
        for problem in known_differences.faults_on(text(release), checked, values):
            report(f"{title}: {problem}")
        for problem in missing_places(python, library):
            report(problem)
        if options.discard:
            shutil.rmtree(python.parent.parent)

    confirmed, misplaced = check_rows(library, found)
    for problem in [
        *misplaced,
        *known_differences.faults_of_lines(lines, compared),
        *known_differences.unrecorded(lines),
    ]:
        report(problem)
    cells = library, " ".join(ran), " ".join(missed), f"{confirmed} of {len(rows)}"
    print(f"| {' | '.join(cells)} | {counts['right']} of {counts['values']} |", flush=True)
    return counts["problems"]


def minors(versions_with_commas: str) -> list[Release]:
    return [minor(version) for version in versions_with_commas.split(",")]


def parser_of(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", type=minors, help="just these releases")
    for flag, does in (
        ("--listed", "just the probes and releases that between_releases.txt names"),
        ("--record", "store the differences that are found under the lines of between_releases.txt"),
        ("--discard", "delete each install after use; those of torch and TensorFlow are gigabytes"),
    ):
        parser.add_argument(flag, action="store_true", help=does)
    parser.set_defaults(sides=())
    return parser


def main() -> int:
    parser = parser_of(__doc__)
    parser.add_argument("libraries", nargs="+")
    options = parser.parse_args()
    loading.load_all()
    print(HEADER)
    problems = sum(
        check(name, options, releases_at_gates(name), gate_values.compared(name), gate_values.findings)
        for name in options.libraries
    )
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
