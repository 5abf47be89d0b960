"""What `shims install` takes with a warm cache, as ratios from one interleaved run.

    python -m benchmarks.install [ROUNDS]

It needs the package index. uv keeps an index's pages for as long as the index allows, which for PyPI is ten minutes
and for many mirrors is not at all. So the rows take them from the cache, but for the last, which asks the index.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.ratios import begin_table, in_turns, report
from tools import stacks

DAY = "2021-04-25"
REQUIREMENTS = "torch==1.7.1\ntransformers==4.5.1\nscikit-learn\npandas\ntqdm\n"
ALLOWANCE = 3


def seconds(
    commands: Sequence[Sequence[object]], project: Path, fresh: str = "", online: bool = False
) -> float:
    """`fresh` is a folder to remove first."""
    if fresh:
        shutil.rmtree(project / fresh, ignore_errors=True)
    env = dict(stacks.environment(), UV_OFFLINE=str(int(not online)))
    start = time.perf_counter()
    for command in commands:
        subprocess.run(list(map(str, command)), cwd=project, env=env, check=True, capture_output=True)
    return time.perf_counter() - start


def main(rounds: int) -> None:
    python = stacks.python_of("today-torch")
    uv = [python.with_name("uv"), "--no-config"]
    install = [python, "-m", "shims", "install", "--as-of", DAY]
    same_list = [
        *uv,
        "pip",
        "install",
        "--python",
        python,
        "--no-deps",
        "--target",
        ".bare",
        "-r",
        "list.txt",
    ]
    dated = ["--exclude-newer", DAY, "-r", "requirements.txt"]
    old_stack = [
        [*uv, "venv", "--python", stacks.interpreter("3.7"), ".old"],
        [*uv, "pip", "install", "--python", ".old", *dated],
    ]
    with tempfile.TemporaryDirectory(dir=stacks.CACHE) as folder:  # on the disk of uv's cache, for its links
        project = Path(folder)
        (project / "requirements.txt").write_text(REQUIREMENTS)
        seconds([install, *old_stack], project, online=True)
        shutil.copy(project / ".shims" / "requirements.txt", project / "list.txt")

        def first_run(online: bool = False) -> float:
            return seconds([install], project, ".shims", online)

        def allowed(online: bool = False) -> float:
            return 2 * seconds([same_list], project, ".bare", online) + ALLOWANCE

        begin_table()
        report("A new layer, to twice a bare uv install plus 3 s", 1, in_turns(first_run, allowed, rounds))
        pairs = in_turns(first_run, lambda: seconds(old_stack, project, ".old"), rounds)
        report("A new layer, to the whole old stack", 1, pairs)
        pairs = in_turns(lambda: seconds([install], project), lambda: 1, rounds)
        report("A second run, to one second", 1, pairs)
        pairs = in_turns(lambda: first_run(online=True), lambda: allowed(online=True), 2)
        report("The first row, asking the index", 1, pairs)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
