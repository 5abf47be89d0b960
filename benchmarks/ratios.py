"""Turns pairs of measurements into the rows of docs/speed.md."""

import math
import os
import statistics
from collections.abc import Callable, Sequence

Measure = Callable[[], float]
AUTO = "import shims.auto"


def begin_table() -> None:
    if hasattr(os, "sched_setaffinity"):  # both sides on one core, so that neither gets the faster one
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print("| Work | Ratio | 95% interval | ms, with / against | Target |\n|---|---|---|---|---|")


def in_turns(ours: Measure, theirs: Measure, rounds: int) -> list[tuple[float, ...]]:
    """Back-to-back pairs, whose order alternates. A first pair fills the caches."""
    ours(), theirs()
    return [(ours(), theirs()) if turn % 2 else (theirs(), ours())[::-1] for turn in range(rounds)]


def report(title: str, target: float, pairs: Sequence[Sequence[float]]) -> None:
    """The median ratio, and the interval that the sign test gives for it."""
    ratios = sorted(ours / theirs for ours, theirs in pairs)
    outside = max(int((len(ratios) - 1.96 * math.sqrt(len(ratios))) / 2 - 0.5), 0)
    interval = f"{ratios[outside]:.3f} to {ratios[-1 - outside]:.3f}"
    times = " / ".join(f"{statistics.median(side) * 1000:.2f}" for side in zip(*pairs, strict=True))
    print(f"| {title} | {statistics.median(ratios):.3f} | {interval} | {times} | {target} |", flush=True)
