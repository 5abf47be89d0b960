"""Installs the release on each side of every version gate, and checks the gate there.

    python -m tools.check_gates [--only 1.13,2.0] [--discard] LIBRARY...

A row's name must exist in the release before its `removed` and be gone in that one, no patch may fail to apply
on either, and the probes must give the right values (tools/gate_values.py). `--discard` deletes each install
after use, for torch and TensorFlow, whose installs are gigabytes.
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
from tools import gate_values, stacks
from tools.gate_installs import Release, install, text

SURVEY = Path(__file__).with_name("row_survey.py")
EARLIEST = "2018-06"
HEADER = "| Library | Ran | Did not install | Rows confirmed | Values right |\n|---|---|---|---|---|"
Findings = Callable[[str, Release, Path], Iterable[gate_values.Finding]]


def checkable_rows(library: str) -> list[Any]:
    """A stub exists on both sides, so only its behaviour can tell, which the probes do."""
    rows = [row for patch in registry.patches.values() if patch.framework == library for row in patch.rows]
    return [
        row
        for row in rows
        if isinstance(row, (Argument, Name)) and row.removed and not getattr(row, "stub", False)
    ]


def survey(python: Path, rows: list[Any], library: str) -> dict[str, Any]:
    pairs = [[row.place, getattr(row, "keyword", "")] for row in rows] + [[library, ""]]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rows.json").write_text(json.dumps(pairs))
        command = [str(python), str(SURVEY), "rows.json", "out.json"]
        done = subprocess.run(command, cwd=folder, env=stacks.environment(), input=b"", capture_output=True)
        if done.returncode:
            raise RuntimeError(done.stderr.decode()[-1500:])
        result = json.loads(Path(folder, "out.json").read_text())
    if not result["found"].pop() and library != "python":
        raise RuntimeError(f"{library} does not import")
    return result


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


def check(library: str, only: list[Release], discard: bool, findings: Findings = gate_values.findings) -> int:
    rows, days = checkable_rows(library), period.release_dates(library)
    before = release_before_each_gate(library)
    releases = only or sorted(one for one in {*before, *before.values()} if days.get(one, "") >= EARLIEST)
    found: dict[Release, list[bool | None]] = {}
    missed: list[str] = []
    counts: collections.Counter[str] = collections.Counter()

    def report(problem: str) -> None:
        counts["problems"] += 1
        print(problem, file=sys.stderr, flush=True)

    for release in releases:
        title = f"{library} {text(release)}"
        try:
            python = install(library, release, days[release], cache=not discard)
            result = survey(python, rows, library)
        except (RuntimeError, stacks.PythonUnavailable) as error:
            print(f"{title} did not run: {str(error)[-300:]}", file=sys.stderr)
            missed.append(text(release))
            continue
        found[release] = result["found"]
        for name, why in result["failed"].items():
            report(f"{title}: {name} fails: {why}")
        for finding in findings(library, release, python):
            counts["values"] += 1
            counts["right"] += not finding.problem
            if finding.problem and not gate_values.is_known(library, text(release), finding):
                report(f"{title}: {finding.probe} ({finding.side}) {finding.problem}")
        if discard:
            shutil.rmtree(python.parent.parent)

    confirmed, misplaced = check_rows(library, found)
    for problem in misplaced:
        report(problem)
    ran, values = " ".join(map(text, found)), f"{counts['right']} of {counts['values']}"
    print(f"| {library} | {ran} | {' '.join(missed)} | {confirmed} of {len(rows)} | {values} |", flush=True)
    return counts["problems"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("libraries", nargs="+")
    parser.add_argument("--only", default="")
    parser.add_argument("--discard", action="store_true")
    options = parser.parse_args()
    loading.load_all()
    only = [minor(version) for version in options.only.split(",") if version]
    print(HEADER)
    return 1 if sum(check(library, only, options.discard) for library in options.libraries) else 0


if __name__ == "__main__":
    sys.exit(main())
