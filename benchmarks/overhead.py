"""What shims costs, as ratios from one interleaved run: python -m benchmarks.overhead [GROUP...]

The groups are startup, imports, loops and command. docs/speed.md has the method and the figures.
"""

import contextlib
import itertools
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.ratios import AUTO, Measure, begin_table, in_turns, report
from tools import stacks

# With their dependencies, these make about 50 distributions.
INSTALLED = """
    numpy pandas scikit-learn matplotlib pytest requests rich jinja2 pyyaml tqdm wrapt opentelemetry-distro
""".split()
WORKLOADS = Path(__file__).with_name("workloads.py")
# The module, its stack, and the number of rounds.
FRAMEWORKS = (
    ("numpy", "today-torch", 61),
    ("pandas", "today-torch", 21),
    ("sklearn.linear_model", "today-torch", 11),
    ("torch", "today-torch", 11),
    ("tensorflow", "today-tf", 7),
    ("paddle", "pd3", 11),
)
# The workload, its title, and its target under a period.
LOOPS = (
    ("small_tables", "A NumPy and pandas loop, 2,000 rows", 1.2),
    ("training", "A training loop", 1.2),
    ("loader", "A DataLoader epoch", 1.2),
    ("merge", "A merge of 300,000 rows", 1.5),
)
LOOP_ROUNDS = 7
# Without shims, with the defaults, and under a period.
SIDES: list[tuple[str, dict[str, str]]] = [("", {}), (AUTO, {}), (AUTO, {"SHIMS_AS_OF": "2019-06"})]
# Whether glibc returns an array's memory to the system depends on the heap's layout, and can cost a side 6%.
KEEP_FREED_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(2**30), "MALLOC_MMAP_THRESHOLD_": str(2**25)}
MANY_FIRINGS = """
import collections, sys, tracemalloc, shims.auto
def fire(times):
    for _ in range(times):
        collections.Mapping
    return tracemalloc.get_traced_memory()[0]
tracemalloc.start()
early = fire(1000)
print(fire(10**6) - early)
"""


def start(python: Path, code: str, folder: Path, *paths: Path) -> Measure:
    """Starts a fresh interpreter. The result waits for the last number that it prints."""
    process = subprocess.Popen(
        [str(python), "-c", code],
        cwd=folder,
        env=stacks.environment(*paths),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )

    def result() -> float:
        printed, errors = process.communicate()
        if process.returncode:
            raise RuntimeError(errors)
        return float(printed.split()[-1])

    return result


def timing(statement: str, setup: str = "", clock: str = "perf_counter") -> str:
    """Code that prints a statement's time, and exits before its clean-up can disturb the other side."""
    steps = [setup, f"start = time.{clock}()", statement, f"print(time.{clock}() - start, flush=True)"]
    return "\n".join(["import os, time", *steps, "os._exit(0)"])


def timed(python: Path, statement: str, folder: Path, *paths: Path) -> Measure:
    return lambda: start(python, timing(statement), folder, *paths)()


def compare(title: str, target: float, ours: Measure, theirs: Measure, rounds: int) -> None:
    report(title, target, in_turns(ours, theirs, rounds))


def side_by_side(
    python: Path, ours: str, theirs: str, rounds: int, folder: Path, *paths: Path
) -> list[list[float]]:
    """Both sides share the core at the same time, so that the machine's noise hits them alike."""
    pairs = []
    for turn in range(rounds + 1):
        order = 1 if turn % 2 else -1
        running = [start(python, code, folder, *paths) for code in (ours, theirs)[::order]]
        pairs.append([result() for result in running][::order])
    return pairs[1:]  # the first fills the caches


def installed_python() -> Path:
    python = stacks.build("benchmark", "3.11", INSTALLED)
    stacks.uv("pip", "install", "--python", python, "--reinstall-package", "ml-shims", stacks.ROOT)
    return python


def startup(folder: Path) -> None:
    python = installed_python()
    count = len(list(python.parent.parent.glob("lib/*/site-packages/*.dist-info")))
    auto = timed(python, AUTO, folder)
    hook = timed(python, "import wrapt; wrapt.register_post_import_hook(print, 'torch')", folder)
    compare(
        f"`import shims.auto` against `import wrapt` and one hook, {count} distributions",
        0.08,
        auto,
        hook,
        31,
    )

    larger = folder / "larger"
    shutil.copytree(stacks.ROOT / "shims", larger / "shims")
    for file, copy in itertools.product((larger / "shims" / "patches").glob("*/[a-z]*.py"), range(9)):
        shutil.copy(file, file.with_name(f"copy{copy}{file.name}"))
    compare("Start-up with ten times the patch files", 1, timed(python, AUTO, folder, larger), auto, 101)

    traced = f"import tracemalloc; tracemalloc.start(); {AUTO}; print(tracemalloc.get_traced_memory()[1])"
    print(
        f"| Memory that start-up adds, at its peak | {start(python, traced, folder)() / 1e6:.2f} MB | | | |"
    )
    growth = start(python, MANY_FIRINGS, folder)()
    print(f"| Memory growth over a million firings | {growth:.0f} bytes | | | flat |")


def imports(folder: Path) -> None:
    for module, stack, rounds in FRAMEWORKS:
        sides = [timing(f"import {module}", first, "process_time") for first in (AUTO, "")]
        pairs = side_by_side(stacks.python_of(stack), sides[0], sides[1], rounds, folder)
        allowed = max(1.05, 1 + 0.015 / statistics.median(plain for _, plain in pairs))  # 15 ms or 5%
        report(f"`import {module}`", round(allowed, 2), pairs)


def time_rounds(name: str, folder: Path) -> list[float]:
    """A round's time on each side. Forks of one process would share its luck with memory layout, up to 2%."""
    running = {}
    with contextlib.ExitStack() as processes:
        for side in random.sample(range(len(SIDES)), len(SIDES)):
            first_line, settings = SIDES[side]
            script = folder / f"side{side}.py"
            script.write_text(f"{first_line}\n{WORKLOADS.read_text()}")
            process = subprocess.Popen(
                [str(stacks.python_of("today-torch")), str(script), name],
                cwd=folder,
                env={**stacks.environment(), **KEEP_FREED_MEMORY, **settings},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
            )
            processes.enter_context(process)
            assert process.stdin and process.stdout
            running[side] = process.stdin, process.stdout
        for _, output in running.values():
            output.readline()
        for signal, _ in running.values():
            signal.write(b"\n")
        return [float(running[side][1].read()) for side in sorted(running)]


def loops(folder: Path) -> None:
    for name, title, target in LOOPS:
        times = [time_rounds(name, folder) for _ in range(LOOP_ROUNDS)]
        report(title, 1.06, [(default, plain) for plain, default, _ in times])
        report(f"{title}, `--as-of 2019-06`", target, [(period, plain) for plain, _, period in times])


def command(folder: Path) -> None:
    python = installed_python()
    (folder / "empty.py").touch()
    env = {name: value for name, value in stacks.environment().items() if name != "PYTHONPATH"}
    env.update({f"OTEL_{signal}_EXPORTER": "none" for signal in ("TRACES", "METRICS", "LOGS")})

    def whole(*words: object) -> Measure:
        def measure() -> float:
            began = time.perf_counter()
            subprocess.run([*map(str, words), "empty.py"], cwd=folder, env=env, check=True)
            return time.perf_counter() - began

        return measure

    ours = whole(python.with_name("shims"), "run")
    compare("`shims run empty.py` against bare Python", 2, ours, whole(python), 61)
    rival = whole(python.with_name("opentelemetry-instrument"), python)
    compare("`shims run empty.py` against `opentelemetry-instrument`", 1, ours, rival, 11)


def main() -> None:
    groups = {group.__name__: group for group in (startup, imports, loops, command)}
    if not set(sys.argv[1:]) <= set(groups):
        sys.exit(__doc__)
    begin_table()
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or groups:
            groups[name](Path(folder))


if __name__ == "__main__":
    main()
