"""Runs on a stack: `workloads.py NAME` warms up, waits for a line, and prints the CPU time of a round."""

import gc
import os
import sys
import time
from collections.abc import Callable

WARM_UP_ROUNDS, SECONDS = 6, 2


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


def tables(rows: int) -> Callable[[], object]:
    import numpy as np
    import pandas as pd

    values = np.random.RandomState(0).rand(rows, 3)

    def steps() -> None:
        for _ in range(5):
            scaled = (values - np.mean(values, axis=0)) / np.std(values, axis=0) + np.array([1.0, 2.0, 3.0])
            frame = pd.DataFrame(np.concatenate([scaled, np.zeros((10, 3))]), columns=["a", "b", "c"])
            frame["group"] = (frame.a * 3).astype(int)
            means = frame[frame.b > 1].groupby("group").mean()
            pd.concat([means, means]).fillna(0).sort_values("c").drop(columns="a").sum()

    return steps


def merge() -> Callable[[], object]:
    import numpy as np
    import pandas as pd

    keys = np.random.RandomState(0).randint(100_000, size=300_000)
    left = pd.DataFrame({"key": keys, "a": 1.0})
    right = pd.DataFrame({"key": np.arange(100_000), "b": 2.0})
    return lambda: left.merge(right, on="key")


WORKLOADS: "dict[str, Callable[[], Callable[[], object]]]" = {
    "training": training,
    "loader": loader,
    "merge": merge,
    "small_tables": lambda: tables(2000),
}


def main(name: str) -> None:
    work = WORKLOADS[name]()
    gc.collect()  # or one side alone may have a full collection due
    for _ in range(WARM_UP_ROUNDS):
        work()
    print(flush=True)
    input()
    # To a deadline, so that the slowest side does not get the core to itself at the end.
    deadline, began, rounds = time.monotonic() + SECONDS, time.process_time(), 0
    while time.monotonic() < deadline:
        work()
        rounds += 1
    print((time.process_time() - began) / rounds, flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
