"""Runs the test suite's probes on a release between the author's and today's, for tools.check_gates.

    installed   on that release, shims gives what the author's release gives
    period      on today's release, `--as-of` that release gives what it gives
    harmless    on that release, correct code gives the same with and without shims

A library's `tests/patches/<folder>/between_releases.txt` lists what is known to differ, and why, a line each:
`probe side >=1.3,<1.5: reason`. The probe's name may be a glob.
"""

import fnmatch
import functools
import json
import runpy
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from shims.core import versions
from shims.libraries import LIBRARIES
from tools import stacks

RUNNER = stacks.ROOT / "tests" / "harness" / "run_probes.py"
Outcomes = dict[str, dict[str, Any]]


class Finding(NamedTuple):
    probe: str
    side: str
    #: "" if the values agree.
    problem: str


def _tests_folder(library: str) -> Path:
    return stacks.ROOT / "tests" / "patches" / LIBRARIES[library].folder


@functools.cache
def comparisons(library: str) -> list[Any]:
    """What the library's tests compare, which `tests.harness.probes` notes on each test."""
    modules = [runpy.run_path(str(path)) for path in sorted(_tests_folder(library).glob("test_*.py"))]
    found = [getattr(test, "comparison", None) for module in modules for test in module.values()]
    return list(dict.fromkeys(filter(None, found)))


@functools.cache
def _pins(python: Path) -> dict[str, str]:
    listed = json.loads(stacks.uv("pip", "list", "--format=json", "--python", python))
    found = {package["name"].lower(): package["version"] for package in listed}
    found["python"] = stacks.call(python, "-V").split()[1]
    return {
        library: f"{name}=={found[name]}"
        for library in LIBRARIES
        for name in versions.distributions(library)
        if name in found
    }


@functools.cache
def _outcomes(comparison: Any, python: Path, as_of: str | None = None) -> Outcomes:
    """`as_of` is None for a run without shims, and "" for one with no period."""
    first_line = "" if as_of is None else "import shims.auto"
    code = f"{first_line}\nimport runpy\nrunpy.run_path({str(RUNNER)!r}, run_name='__main__')"
    env = {**stacks.environment(comparison.path.parent), **({"SHIMS_AS_OF": as_of} if as_of else {})}
    with tempfile.TemporaryDirectory() as folder:
        command = [str(python), "-c", code, str(comparison.path), "report.json", *comparison.probes]
        done = subprocess.run(command, cwd=folder, env=env, input=b"", capture_output=True, timeout=900)
        if done.returncode:
            error = f"exit {done.returncode}: {done.stderr.decode(errors='replace')[-600:]}"
            return {probe: {"error": error} for probe in comparison.probes}
        return json.loads(Path(folder, "report.json").read_text())


def compare(
    agree: Callable[[Any, Any], bool], side: str, got: Outcomes, expected: Outcomes
) -> Iterator[Finding]:
    for probe, right in expected.items():
        if "error" in right:
            continue
        if "error" in got[probe]:
            yield Finding(probe, side, " | ".join(got[probe]["error"].strip().splitlines()[-3:]))
        elif agree(got[probe]["value"], right["value"]):
            yield Finding(probe, side, "")
        else:
            yield Finding(probe, side, f"gives {got[probe]['value']!s:.300}, not {right['value']!s:.300}")


def findings(library: str, release: tuple[int, ...], python: Path) -> Iterator[Finding]:
    """One for each probe and side that can be compared on this install."""
    for comparison in comparisons(library):
        if comparison.then is None:
            stock = _outcomes(comparison, python)
            yield from compare(comparison.agree, "harmless", _outcomes(comparison, python, ""), stock)
            continue
        then, today = stacks.python_of(comparison.then), stacks.python_of(comparison.today)
        if release <= versions.release(_pins(then)[library].split("==")[1]):
            continue
        patched = _outcomes(comparison, python, comparison.as_of)
        yield from compare(comparison.agree, "installed", patched, _outcomes(comparison, then))
        if comparison.as_of:
            as_of_release = _outcomes(comparison, today, ",".join(_pins(python).values()))
            yield from compare(comparison.agree, "period", as_of_release, _outcomes(comparison, python))


def is_known(library: str, release: str, finding: Finding) -> bool:
    path = _tests_folder(library) / "between_releases.txt"
    lines = path.read_text().splitlines() if path.exists() else []
    entries = [line.partition(": ")[0].split() for line in lines if line and not line.startswith("#")]
    return any(
        fnmatch.fnmatchcase(finding.probe, probe) and side == finding.side and versions.holds(span, release)
        for probe, side, span in entries
    )
