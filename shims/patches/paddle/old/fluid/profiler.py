"""fluid's profiler is gone. It changed no result, so a program that turns it on still runs, and is told."""

import contextlib
from typing import Any, Iterator

from shims.patches.paddle.fluid_api import current_edits


def start_profiler(*args: Any, **kwargs: Any) -> None:
    current_edits().warn("fluid's profiler is gone, so no profile is taken; paddle.profiler replaces it")


@contextlib.contextmanager
def profiler(*args: Any, **kwargs: Any) -> Iterator[None]:
    start_profiler()
    yield


stop_profiler = reset_profiler = start_profiler
cuda_profiler = profiler
