"""tools.check_gates for TensorFlow and Keras, whose import is so slow that a side gets one process.

    python -m tools.check_tensorflow_gates [--only 2.15,2.16] [--sides period,1.15] [--listed] [--record] [--discard]

    rows          always: the private names are on the right side of their gates, and no patch fails to apply
    period        on today's release, `--as-of` that release gives what it gives
    1.15, 2.3     on that release, code of this period gives its old values; Keras code only from 2.13 on
    checkpoints   on that release, the checkpoint patches cure what they should and leave the rest alone

What is known to differ is in tests/patches/tensorflow/between_releases.txt, as for tools.gate_values.
"""

import functools
import json
import shutil
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from shims.core import loading, versions
from tests.harness.probes import RUNNER, probe_names, same
from tests.patches import checkpoint_checks
from tests.patches.tensorflow import periods
from tools import check_gates, gate_values, stacks
from tools.gate_installs import Release, text
from tools.gate_values import Outcomes, Wanted
from tools.known_differences import Finding

RELEASES = "1.13,1.14,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.8,2.9,2.10,2.11,2.12,2.13,2.14,2.15,2.16"
KERAS_PATCHED = (2, 13)
PERIODS = {"1.15": periods.TF_1_15, "2.3": periods.TF_2_3}
PATHS = (RUNNER.parent, periods.TENSORFLOW, periods.KERAS)
FILES = {
    "rows": [],
    "period": [periods.EAGER, periods.TF_KERAS],
    **{side: list(period.files) for side, period in PERIODS.items()},
    "checkpoints": [periods.TENSORFLOW / f"{file}.py" for file in checkpoint_checks.PROBES["tensorflow"]],
}
#: The probes to run, by file.
Work = dict[Path, list[str]]
compare = functools.partial(gate_values.compare, functools.partial(same, tolerance=periods.TOLERANCE))


def full_name(path: Path, probe: str) -> str:
    return f"{path.stem.removesuffix('_probes')}.{probe}"


def compared() -> Wanted:
    return {
        (full_name(path, probe), side)
        for side in FILES
        for path in FILES[side]
        for probe in probe_names(path)
    }


def run(python: Path, files: Work, as_of: str | None = None) -> Outcomes:
    """By "file.probe". `as_of` is None for a run without shims, and "" for one with no period."""
    code = ("" if as_of is None else "import shims.auto") + textwrap.dedent(periods.RUN_FILES)
    work = json.dumps([[str(path), probes] for path, probes in files.items()])
    env = {**stacks.environment(*PATHS), **({"SHIMS_AS_OF": as_of} if as_of else {})}
    with tempfile.TemporaryDirectory() as folder:
        # On the path, its folder would make `pandas` and the other tests' folders importable.
        shutil.copy(checkpoint_checks.HERE / "checkpoint_probing.py", folder)
        command = [str(python), "-c", code, work, "[]"]
        done = subprocess.run(command, cwd=folder, env=env, input=b"", capture_output=True, timeout=900)
        if done.returncode:
            raise RuntimeError(f"exit {done.returncode}: {done.stderr.decode(errors='replace')[-1500:]}")
        return {
            full_name(path, probe): outcome
            for index, path in enumerate(files)
            for probe, outcome in json.loads(Path(folder, f"{index}.json").read_text()).items()
        }


def without_shims(python: Path, files: Work) -> Outcomes:
    """Kept on disk until a probe changes, since shims has no part in it."""
    sources = [path.read_text() for path in (*files, *periods.TENSORFLOW.parent.glob("*/*_work.py"))]

    def fill(folder: Path) -> None:
        folder.mkdir()
        (folder / "outcomes.json").write_text(json.dumps(run(python, files)))

    return json.loads(
        (
            stacks.cached("outcomes", (python, sources, list(files.values())), fill) / "outcomes.json"
        ).read_text()
    )


def findings_on(side: str, release: Release, python: Path, wanted: Wanted) -> Iterator[Finding]:
    files: Work = {}
    for path in FILES[side]:
        probes = [probe for probe in probe_names(path) if (full_name(path, probe), side) in wanted]
        if probes and (side not in PERIODS or release >= KERAS_PATCHED or path.parent != periods.KERAS):
            files[path] = probes
    if not files:
        return
    if side == "period":
        patched = run(stacks.python_of("today-tf"), files, f"tensorflow=={text(release)}")
        yield from compare(side, patched, without_shims(python, files))
    elif side == "checkpoints":
        patched = run(python, files, "")
        passed = {probe: {"value": outcome.get("value")} for probe, outcome in patched.items()}
        yield from compare(side, patched, passed)
    elif release > versions.release(side):
        then = PERIODS[side]
        old = without_shims(stacks.python_of(then.then), files)
        yield from compare(side, run(python, files, then.as_of), old)


def findings(
    sides: Sequence[str], library: str, release: Release, python: Path, wanted: Wanted
) -> Iterator[Finding]:
    for side in sides:
        found = list(findings_on(side, release, python, wanted))
        if found:
            right = sum(not finding.difference for finding in found)
            print(
                f"{library} {text(release)} ({side}): {right} of {len(found)} values right", file=sys.stderr
            )
        yield from found


def main() -> int:
    parser = check_gates.parser_of(__doc__)
    parser.add_argument("--sides", type=lambda sides: sides.split(","), default=list(FILES))
    options = parser.parse_args()
    if not set(options.sides) <= set(FILES):
        parser.error(f"the sides are {', '.join(FILES)}")
    loading.load_all()
    print(check_gates.HEADER)
    at_gates, on_sides = set(check_gates.minors(RELEASES)), functools.partial(findings, options.sides)
    problems = check_gates.check("tensorflow", options, at_gates, compared(), on_sides)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
