"""What shims costs healthy Paddle readers, as ratios from one interleaved run.

    python -m benchmarks.readers [STACK...]

The stack is pd3 unless others are named. docs/speed.md has the method and the figures.
"""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.ratios import AUTO, begin_table, report
from tools import stacks

WORKLOADS = Path(__file__).with_name("reader_workloads.py")
TARGET = 1.03
# New processes now and then, since each one's memory layout shifts its speed a little.
PROCESSES, ROUNDS = 5, 4
TITLES = {
    "pipe": "`multiprocess_reader` over pipes",
    "queue": "`multiprocess_reader` over a queue",
    "buffered": "`buffered`",
    "xmap": "`xmap_readers`",
    "xmap_in_order": "`xmap_readers`, in order",
    "generator": "`from_generator`",
    "generator_in_process": "`from_generator`, with a process",
    "executor": "`from_generator` through `Executor.run`",
    "dataset": "`DataLoader`, no workers",
    "dataset_in_workers": "`DataLoader`, two workers",
}


@contextlib.contextmanager
def worker(stack: str, first_line: str) -> Iterator[Callable[[str], float]]:
    """A process that stays up, and times one pass of the named workload at each call."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "workload.py")
        script.write_text(f"{first_line}\n{WORKLOADS.read_text()}")
        command = [str(stacks.python_of(stack)), "-W", "ignore", str(script)]
        # Paddle 3 has non-iterable loaders only in its old programs.
        env = {**stacks.environment(), "FLAGS_enable_pir_api": "0", "GLOG_minloglevel": "2"}
        with subprocess.Popen(
            command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        ) as process:

            def one_pass(name: str) -> float:
                assert process.stdin and process.stdout
                process.stdin.write(name.encode() + b"\n")
                return float(process.stdout.readline())

            yield one_pass


def measure(stack: str) -> None:
    pairs: dict[str, list[tuple[float, ...]]] = {name: [] for name in TITLES}
    for _ in range(PROCESSES):
        with worker(stack, AUTO) as ours, worker(stack, "") as theirs:
            for name in TITLES:
                ours(name), theirs(name)
                for _ in range(ROUNDS):
                    ours_first = len(pairs[name]) % 2
                    pair = (ours(name), theirs(name)) if ours_first else (theirs(name), ours(name))[::-1]
                    pairs[name].append(pair)
    for name, title in TITLES.items():
        report(f"{title}, {stack}", TARGET, pairs[name])


def main() -> None:
    names = sys.argv[1:] or ["pd3"]
    if not all(name in stacks.STACKS and name.startswith("pd") for name in names):
        sys.exit(__doc__)
    begin_table()  # on one core, all that the workers and watchers do counts in full
    for name in names:
        measure(name)


if __name__ == "__main__":
    main()
