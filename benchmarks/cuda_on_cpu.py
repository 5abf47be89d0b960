"""What torch-cuda-on-cpu costs a training step, against the same step written for the CPU with the same copies.

    python -m benchmarks.cuda_on_cpu

It needs a machine with no GPU. docs/no-gpu.md has the figures.
"""

import contextlib
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.ratios import AUTO, begin_table, in_turns, report
from tools import stacks

TARGET = 1.05
# New processes now and then, since each one's memory layout shifts its speed a little.
PROCESSES, ROUNDS = 3, 20
TITLES = {"conv": "A small convolutional network, SGD", "dense": "A small dense network, Adam"}
FOR_A_GPU = "device, there, back = 'cuda', torch.Tensor.cuda, torch.Tensor.cpu"
FOR_THE_CPU = "device, there, back = 'cpu', torch.Tensor.clone, torch.Tensor.clone"
WORKLOAD = """
import sys, time, torch
from torch import nn
{transfers}
torch.set_num_threads(1)
torch.manual_seed(0)
conv = nn.Sequential(
    nn.Conv2d(3, 16, 3), nn.BatchNorm2d(16), nn.ReLU(), nn.MaxPool2d(2), nn.Conv2d(16, 32, 3), nn.ReLU(),
    nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(32, 10),
).to(device)
dense = nn.Sequential(nn.Linear(784, 128), nn.ReLU(), nn.Linear(128, 10)).to(device)
work = dict(
    conv=(conv, torch.optim.SGD(conv.parameters(), 0.01, momentum=0.9), torch.rand(8, 3, 32, 32)),
    dense=(dense, torch.optim.Adam(dense.parameters(), 1e-5), torch.rand(64, 784)),
)
for line in sys.stdin:
    model, optimizer, batch = work[line.strip()]
    labels = torch.arange(len(batch)) % 10
    start = time.process_time()
    for _ in range(5):
        output = model(there(batch)) + torch.randn(10, device=device)
        loss = nn.functional.cross_entropy(output, there(labels))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        back(loss.detach()).numpy()
    print((time.process_time() - start) / 5, flush=True)
"""


@contextlib.contextmanager
def worker(source: str) -> Iterator[Callable[[str], float]]:
    """A process that stays up, and gives the time of one step of the named model at each call."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "workload.py")
        script.write_text(source)
        command = [str(stacks.python_of("today-torch")), str(script)]
        env = {**stacks.environment(), "SHIMS_ENABLE": "torch-cuda-on-cpu"}
        with subprocess.Popen(
            command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        ) as process:

            def one_step(name: str) -> float:
                assert process.stdin and process.stdout
                process.stdin.write(name.encode() + b"\n")
                return float(process.stdout.readline())

            yield one_step


def main() -> None:
    begin_table()
    patched, plain = AUTO + WORKLOAD.format(transfers=FOR_A_GPU), WORKLOAD.format(transfers=FOR_THE_CPU)
    pairs: dict[str, list[tuple[float, ...]]] = {name: [] for name in TITLES}
    for _ in range(PROCESSES):
        with worker(patched) as ours, worker(plain) as theirs:
            for name in TITLES:
                pairs[name] += in_turns(partial(ours, name), partial(theirs, name), ROUNDS)
    for name, title in TITLES.items():
        report(title, TARGET, pairs[name])


if __name__ == "__main__":
    main()
