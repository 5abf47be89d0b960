"""Runs on a stack: `workloads.py NAME` prints lines of the CPU time that a round of the work takes on each side."""

import multiprocessing
import os
import random
import sys
import time
from collections.abc import Callable
from multiprocessing.synchronize import Barrier
from typing import Any

# Without shims, with the defaults, and under a period.
SIDES: "list[dict[str, str] | None]" = [None, {}, {"SHIMS_AS_OF": "2019-06"}]
REPEATS, WARM_UP_ROUNDS, SECONDS = 25, 6, 2


def training() -> Callable[[], object]:
    import torch
    from torch import nn

    model = nn.Sequential(nn.Conv2d(3, 8, 3), nn.ReLU(), nn.Flatten(), nn.Linear(8 * 14 * 14, 10))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.001, momentum=0.9)
    schedule = torch.optim.lr_scheduler.StepLR(optimizer, 1000)
    images, labels = torch.rand(32, 3, 16, 16), torch.randint(10, (32,))

    def steps() -> None:
        for _ in range(20):
            optimizer.zero_grad()
            scores = model((images - 0.5) / 0.25)
            nn.functional.cross_entropy(scores, labels).backward()
            optimizer.step()
            schedule.step()
            ((scores.argmax(1) == labels).float().sum() / len(labels)).item()

    return steps


def loader() -> Callable[[], object]:
    import torch
    from PIL import Image
    from torchvision import transforms

    prepare = transforms.Compose([transforms.Resize(32), transforms.CenterCrop(28), transforms.ToTensor()])
    picture = Image.effect_noise((96, 96), 50).convert("RGB")

    class Pictures(torch.utils.data.Dataset):
        def __len__(self) -> int:
            return 128

        def __getitem__(self, index: int) -> tuple[object, int]:
            return prepare(picture), index

    batches = torch.utils.data.DataLoader(Pictures(), batch_size=16, shuffle=True)
    return lambda: list(batches)


def tables() -> Callable[[], object]:
    import numpy as np
    import pandas as pd

    values = np.random.RandomState(0).rand(2000, 3)

    def steps() -> None:
        for _ in range(5):
            scaled = (values - np.mean(values, axis=0)) / np.std(values, axis=0) + np.array([1.0, 2.0, 3.0])
            frame = pd.DataFrame(np.concatenate([scaled, np.zeros((10, 3))]), columns=["a", "b", "c"])
            frame["group"] = (frame.a * 3).astype(int)
            means = frame[frame.b > 1].groupby("group").mean()
            pd.concat([means, means]).fillna(0).sort_values("c").drop(columns="a").sum()

    return steps


def time_a_round(name: str, settings: "dict[str, str] | None", ready: "Barrier", result: "Any") -> None:
    if settings is not None:
        os.environ.update(settings)
        import shims.auto  # noqa: F401
    work = WORKLOADS[name]()
    for _ in range(WARM_UP_ROUNDS):
        work()
    ready.wait()
    # To a deadline, so that the slowest side does not get the core to itself at the end.
    deadline, began, rounds = time.monotonic() + SECONDS, time.process_time(), 0
    while time.monotonic() < deadline:
        work()
        rounds += 1
    result.value = (time.process_time() - began) / rounds


def main(name: str) -> None:
    """The sides are forked from one process, since a process's memory layout shifts its speed a little."""
    for module in LIBRARIES[name].split():
        __import__(module)
    context = multiprocessing.get_context("fork")
    for _ in range(REPEATS):
        ready, results = context.Barrier(len(SIDES), timeout=120), [context.Value("d") for _ in SIDES]
        processes = [
            context.Process(target=time_a_round, args=(name, settings, ready, result))
            for settings, result in zip(SIDES, results)
        ]
        for process in random.sample(processes, len(processes)):
            process.start()
        for process in processes:
            process.join()
            if process.exitcode:
                sys.exit(process.exitcode)
        print(*(result.value for result in results), flush=True)


WORKLOADS = {"training": training, "loader": loader, "tables": tables}
LIBRARIES = {"training": "torch._dynamo", "loader": "torchvision", "tables": "pandas"}

if __name__ == "__main__":
    main(sys.argv[1])
