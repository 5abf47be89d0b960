"""Runs the test suite's probes on a release between the author's and today's, for tools.check_gates.

    installed   on that release, shims gives what the author's release gives
    period      on today's release, `--as-of` that release gives what it gives
    harmless    on that release, correct code gives the same with and without shims

A library's `tests/patches/<folder>/between_releases.txt` lists what is known to differ: see
tools/known_differences.py.
"""

import functools
import json
import runpy
import subprocess
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from shims.core import versions
from shims.libraries import LIBRARIES
from tools import stacks
from tools.known_differences import Agree, Finding, difference

RUNNER = stacks.ROOT / "tests" / "harness" / "run_probes.py"
Outcomes = dict[str, dict[str, Any]]
#: Pairs of a probe and a side.
Wanted = Collection[tuple[str, str]]


def _tests_folder(library: str) -> Path:
    return stacks.ROOT / "tests" / "patches" / LIBRARIES[library].folder


def known_differences_file(library: str) -> Path:
    return _tests_folder(library) / "between_releases.txt"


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


def compare(agree: Agree, side: str, got: Outcomes, expected: Outcomes) -> Iterator[Finding]:
    for probe, right in expected.items():
        if "error" not in right:
            yield Finding(probe, side, difference(agree, got[probe], right["value"]), agree)


def _sides(comparison: Any) -> list[str]:
    if comparison.then is None:
        return ["harmless"]
    return ["installed", "period"] if comparison.as_of else ["installed"]


def compared(library: str) -> Wanted:
    return {(probe, side) for one in comparisons(library) for probe in one.probes for side in _sides(one)}


def _findings_on(side: str, comparison: Any, python: Path) -> Iterator[Finding]:
    if side == "harmless":
        got, right = _outcomes(comparison, python, ""), _outcomes(comparison, python)
    elif side == "installed":
        got = _outcomes(comparison, python, comparison.as_of)
        right = _outcomes(comparison, stacks.python_of(comparison.then))
    else:
        got = _outcomes(comparison, stacks.python_of(comparison.today), ",".join(_pins(python).values()))
        right = _outcomes(comparison, python)
    return compare(comparison.agree, side, got, right)


def _is_after_the_authors(library: str, release: tuple[int, ...], comparison: Any) -> bool:
    if comparison.then is None:
        return True
    return release > versions.release(_pins(stacks.python_of(comparison.then))[library].split("==")[1])


def findings(library: str, release: tuple[int, ...], python: Path, wanted: Wanted) -> Iterator[Finding]:
    """One for each wanted probe and side that can be compared on this install."""
    for comparison in comparisons(library):
        for side in _sides(comparison):
            probes = tuple(probe for probe in comparison.probes if (probe, side) in wanted)
            if probes and _is_after_the_authors(library, release, comparison):
                yield from _findings_on(side, comparison._replace(probes=probes), python)
