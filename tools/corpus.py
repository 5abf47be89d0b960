"""Runs real work from old PyPI releases on today's stacks, and compares it with the output of its day.

    python -m tools.corpus [GLOB...]            run the cases of tests/corpus under shims
    python -m tools.corpus --record GLOB...     write expected.txt from a run on the case's "then" stack
    python -m tools.corpus --table              run all, and write docs/corpus.md

A case is a folder with run.py, expected.txt and case.json: "stack", "install", "as_of", and optionally
"then" and "hard" (why it has no clean fix). A hard case also has difference.txt: what it prints under shims
and the error that ends it, written by --record-difference. Any other outcome fails, and so does success.
"""

import argparse
import fnmatch
import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import stacks

CASES = stacks.ROOT / "tests" / "corpus"
TABLE = stacks.ROOT / "docs" / "corpus.md"
TABLE_HEADING = "## Results\n"
NUMBER = re.compile(r"(-?\d+\.?\d*(?:e[-+]?\d+)?)")
TIME_LIMIT = 600


class Case:
    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder.name
        self.spec = json.loads((folder / "case.json").read_text())

    def packages(self, stack: str) -> Path:
        try:
            return stacks.packages(stack, self.spec["install"])
        except RuntimeError:  # an old setup.py may run only on the Python and setuptools of its day
            return stacks.packages(self.spec.get("then", "y2019"), self.spec["install"])

    def output(self, stack: str, shims: bool) -> tuple[str, str]:
        """What the case printed, and its error output if it failed."""
        env = stacks.environment(*([self.packages(stack)] if self.spec["install"] else []))
        with tempfile.TemporaryDirectory() as folder:
            script = Path(folder, "run.py")
            script.write_text(("import shims.auto\n" if shims else "") + (self.folder / "run.py").read_text())
            work = Path(folder, "work")
            work.mkdir()
            trusted = os.pathsep.join([folder, *env["PYTHONPATH"].split(os.pathsep)[:-1]])
            env.update(TMPDIR=folder, SHIMS_AS_OF=",".join(self.spec["as_of"]), SHIMS_TRUST=trusted)
            command = [stacks.python_of(stack), script]
            try:
                done = subprocess.run(
                    command, cwd=work, env=env, input="", capture_output=True, text=True, timeout=TIME_LIMIT
                )
            except subprocess.TimeoutExpired:
                return "", f"no end after {TIME_LIMIT} s"
        return done.stdout, (done.stderr or f"exit {done.returncode}") if done.returncode else ""

    def fault(self, shims: bool = True) -> str:
        try:
            printed, error = self.output(self.spec["stack"], shims)
        except RuntimeError as failed_install:  # the other cases can still run
            return str(failed_install)
        expected = (self.folder / "expected.txt").read_text()
        if error or same_output(printed, expected):
            return error
        return f"expected:\n{expected}printed:\n{printed}other numbers"

    def unexpected(self, fault: str) -> bool:
        path = self.folder / "difference.txt"
        if "hard" not in self.spec:
            return bool(fault)
        return not (fault and path.exists() and same_output(difference(fault), path.read_text()))

    def record(self) -> str:
        printed, error = self.output(self.spec["then"], shims=False)
        if not error:
            (self.folder / "expected.txt").write_text(printed)
        return error


def same_output(printed: str, expected: str) -> bool:
    """The same text and whole numbers, and other numbers within one part in a thousand."""
    ours, theirs = NUMBER.split(printed.strip()), NUMBER.split(expected.strip())
    if ours[::2] != theirs[::2]:
        return False
    for our, their in zip(ours[1::2], theirs[1::2]):
        whole = their.lstrip("-").isdigit()
        if our != their and (whole or not math.isclose(float(our), float(their), rel_tol=1e-3, abs_tol=1e-6)):
            return False
    return True


def difference(fault: str) -> str:
    """The part of a fault that is the same on every machine: the wrong output, or the last error."""
    if fault.endswith("other numbers"):
        return fault.partition("printed:\n")[2]
    errors = re.findall(r"^[\w.]*(?:Error|Exception)\b.*", fault, re.MULTILINE)
    return re.sub(r"/[\w./+-]+|0x[0-9a-f]+", "...", errors[-1] if errors else fault) + "\n"


def _verdict(fault: str) -> str:
    errors = re.findall(r"^[\w.]*?(\w+(?:Error|Exception))\b", fault, re.MULTILINE)
    return "right" if not fault else f"`{errors[-1]}`" if errors else "other numbers"


def write_table(cases: list[Case], faults: list[str]) -> None:
    lines = [
        f"\nOf {len(cases)} cases, {faults.count('')} are right.\n",
        "| Release | Stack | With shims |",
        "|---|---|---|",
    ]
    for case, fault in zip(cases, faults):
        release = (case.spec["install"] or [case.name])[0].replace("==", " ")
        reason = f": {case.spec['hard']}" if fault and "hard" in case.spec else ""
        lines.append(f"| {release} | {case.spec['stack']} | {_verdict(fault)}{reason} |")
    TABLE.write_text(TABLE.read_text().split(TABLE_HEADING)[0] + TABLE_HEADING + "\n".join(lines) + "\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("globs", nargs="*", default=["*"])
    parser.add_argument("--record", action="store_true")
    parser.add_argument("--record-difference", action="store_true")
    parser.add_argument("--table", action="store_true")
    parser.add_argument("--stock", action="store_true", help="run without shims")
    parser.add_argument("-j", "--jobs", type=int, default=1)
    parser.add_argument("-v", "--verbose", action="store_true", help="print each failure in full")
    options = parser.parse_args()
    folders = [path.parent for path in sorted(CASES.glob("*/case.json"))]
    cases = [
        Case(folder) for folder in folders if any(fnmatch.fnmatch(folder.name, g) for g in options.globs)
    ]
    if not cases:
        sys.exit("no case matches")

    faults, unexpected = [], 0
    with ThreadPoolExecutor(options.jobs) as pool:
        results = pool.map(
            lambda case: case.record() if options.record else case.fault(not options.stock), cases
        )
        for case, fault in zip(cases, results):
            faults.append(fault)
            if options.record_difference and fault and "hard" in case.spec:
                (case.folder / "difference.txt").write_text(difference(fault))
            failed = bool(fault) if options.record else case.unexpected(fault)
            unexpected += failed
            last = [line for line in fault.strip().splitlines() if not line.startswith("shims: ")][-1:]
            detail = fault if options.verbose else "".join(last)[: shutil.get_terminal_size().columns * 2]
            print(
                "FAIL" if failed else "hard" if fault else "ok  ",
                case.name,
                detail or ("is marked hard, but passes" if failed else ""),
                flush=True,
            )
    if options.table:
        write_table(cases, faults)
    hard = sum(bool(fault) and not case.unexpected(fault) for case, fault in zip(cases, faults))
    print(f"{len(cases) - unexpected - hard} passed, {unexpected} failed, {hard} hard")
    return 1 if unexpected else 0


if __name__ == "__main__":
    sys.exit(main())
