"""What shims costs, as ratios from one interleaved run: python -m benchmarks.overhead [GROUP...]

The groups are startup, imports, loops and command. docs/speed.md has the method and the figures.
"""

import contextlib
import itertools
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.ratios import AUTO, Measure, begin_table, in_turns, report
from tools import stacks

# With their dependencies, these make about 50 distributions.
INSTALLED = "numpy pandas scikit-learn matplotlib pytest requests rich jinja2 pyyaml tqdm opentelemetry-distro".split()
WORKLOADS = Path(__file__).with_name("workloads.py")
# The module, its stack, the target, and the number of rounds.
FRAMEWORKS = (
    ("numpy", "today-torch", 1.05, 201),
    ("torch", "today-torch", 1.02, 21),
    ("tensorflow", "today-tf", 1.02, 15),
    ("paddle", "pd3", 1.02, 21),
)
LOOPS = (
    ("tables", "A NumPy and pandas loop, 20,000 rows", 41),
    ("small_tables", "A NumPy and pandas loop, 2,000 rows", 41),
    ("training", "A training loop", 21),
    ("loader", "A DataLoader epoch", 21),
)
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
    rival = timed(
        python,
        "import importpatch; importpatch.bootstrap()",
        folder,
        stacks.packages("py311", ["importpatch"]),
    )
    compare(f"`import shims.auto` against importpatch, {count} distributions", 1, auto, rival, 101)
    hook = timed(python, "import wrapt; wrapt.register_post_import_hook(print, 'torch')", folder)
    compare("The same against `import wrapt` and one hook", 0.03, auto, hook, 31)

    larger = folder / "larger"
    shutil.copytree(stacks.ROOT / "shims", larger / "shims")
    for file, copy in itertools.product((larger / "shims" / "patches").glob("*/[a-z]*.py"), range(9)):
        shutil.copy(file, file.with_name(f"copy{copy}{file.name}"))
    compare("Start-up with ten times the patch files", 1, timed(python, AUTO, folder, larger), auto, 101)

    traced = f"import tracemalloc; tracemalloc.start(); {AUTO}; print(tracemalloc.get_traced_memory()[1])"
    print(
        f"| Memory that start-up adds, at its peak | {start(python, traced, folder)() / 1e6:.2f} MB | | | 1 MB |"
    )
    growth = start(python, MANY_FIRINGS, folder)()
    print(f"| Memory growth over a million firings | {growth:.0f} bytes | | | flat |")


def imports(folder: Path) -> None:
    for module, stack, target, rounds in FRAMEWORKS:
        sides = [timing(f"{first}\nimport {module}", clock="process_time") for first in (AUTO, "")]
        pairs = side_by_side(stacks.python_of(stack), sides[0], sides[1], rounds, folder)
        report(f"`import {module}`, start-up included", target, pairs)

    unrelated = folder / "unrelated"
    unrelated.mkdir()
    for number in range(1000):
        functions = "".join(f"def function{index}(x):\n    return x + {index}\n" for index in range(20))
        (unrelated / f"module{number}.py").write_text(functions)
    statement = "for number in range(1000): __import__(f'module{number}')"
    sides = [timing(statement, first, "process_time") for first in (AUTO, "")]
    pairs = side_by_side(installed_python(), sides[0], sides[1], 101, folder, unrelated)
    report("Importing 1,000 unrelated modules", 1.02, pairs)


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
    for name, title, rounds in LOOPS:
        times = [time_rounds(name, folder) for _ in range(rounds)]
        report(title, 1.01, [(default, stock) for stock, default, _ in times])
        report(f"{title}, `--as-of 2019-06`", 1.1, [(period, stock) for stock, _, period in times])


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
    compare(
        "`python -m shims run empty.py`, the same", 2, whole(python, "-m", "shims", "run"), whole(python), 61
    )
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
