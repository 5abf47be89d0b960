"""The rest of `torch.cuda`: devices, streams, events and memory. The CPU's work is done when its call returns."""

import collections
import os
import time
from types import SimpleNamespace
from typing import Any, Optional

import torch

from shims.patches.torch.no_gpu.releases import present
from shims.patches.torch.no_gpu.sides import Gpu
from shims.tables import Edits

_NAME = "CPU (torch-cuda-on-cpu)"
# Before 8.0, from which on code chooses TensorFloat-32 and flash attention.
_CAPABILITY = (7, 5)
_MEMORY_IF_UNKNOWN = 16 * 2**30
_NOTHING_TO_DO = {
    torch.cuda: """
        init synchronize ipc_collect set_stream reset_peak_memory_stats reset_accumulated_memory_stats
        reset_max_memory_allocated reset_max_memory_cached set_per_process_memory_fraction
    """,
    torch.cuda.nvtx: "range_push range_pop mark",
    torch.cuda.profiler: "start stop",
    torch.Tensor: "record_stream",
}


class Event:
    def __init__(self) -> None:
        self._time: Optional[float] = None

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        return torch.cuda.Event

    def record(self, stream: Any = None) -> None:
        self._time = time.perf_counter()

    def elapsed_time(self, end_event: "Event") -> float:
        if self._time is None or end_event._time is None:
            raise RuntimeError("Both events must be recorded before calculating elapsed time.")
        return (end_event._time - self._time) * 1000

    def query(self) -> bool:
        return True

    def wait(self, stream: Any = None) -> None:
        pass

    synchronize = wait


class Stream:
    device = torch.device("cuda", 0)
    cuda_stream = priority = 0

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        return torch.cuda.Stream

    def record_event(self, event: Optional[Event] = None) -> Event:
        event = event or Event()
        event.record()
        return event

    def query(self) -> bool:
        return True

    def __enter__(self) -> "Stream":
        return self

    def synchronize(self, *awaited: Any) -> None:
        pass

    wait_event = wait_stream = __exit__ = synchronize


def _memory() -> int:
    if not hasattr(os, "sysconf"):  # Windows
        return _MEMORY_IF_UNKNOWN
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")


def _properties() -> SimpleNamespace:
    major, minor = _CAPABILITY
    return SimpleNamespace(
        name=_NAME, major=major, minor=minor, total_memory=_memory(), multi_processor_count=os.cpu_count()
    )


def install(gpu: Gpu, edits: Edits) -> None:
    def answer(owner: Any, name: str, give: Any) -> None:
        def wrapper(original: Any, *args: Any, **kwargs: Any) -> Any:
            gpu.use()
            return give()

        edits.wrap(owner, name, wrapper)

    for owner, names in _NOTHING_TO_DO.items():
        for name in present(owner, names.split()):
            answer(owner, name, lambda: None)
    stream = Stream()
    answers = {
        "current_device": lambda: gpu.index,
        "current_stream": lambda: stream,
        "default_stream": lambda: stream,
        "get_device_name": lambda: _NAME,
        "get_device_capability": lambda: _CAPABILITY,
        "get_device_properties": _properties,
        "is_bf16_supported": lambda: True,
        "is_current_stream_capturing": lambda: False,
        "mem_get_info": lambda: (_memory(), _memory()),
        "memory_stats": lambda: collections.defaultdict(int),
        "memory_summary": lambda: _NAME + ": no GPU memory is in use",
        "utilization": lambda: 0,
    }
    if edits.release < (1, 5):  # later, these read `memory_stats`
        amounts = "memory_allocated max_memory_allocated memory_cached max_memory_cached"
        answers.update(dict.fromkeys(amounts.split(), lambda: 0))
    if edits.release < (1, 9):  # later, it calls `set_stream`
        answers["stream"] = lambda: stream
    for name in present(torch.cuda, answers):
        answer(torch.cuda, name, answers[name])
    # With instances of another class, the compiled constructors are never reached.
    answer(torch.cuda.Event, "__new__", Event)
    answer(torch.cuda.Stream, "__new__", Stream)
    _choice_of_device(gpu, edits)


def _choice_of_device(gpu: Gpu, edits: Edits) -> None:
    def index_of(device: Any) -> int:
        """-1 leaves the choice as it is. A tensor's device is the CPU, which torch would refuse here."""
        index = torch.device(device).index if isinstance(device, (str, torch.device)) else device
        return -1 if index is None else index

    def exchange(original: Any, index: int) -> int:
        previous, gpu.index = gpu.index, gpu.index if index < 0 else index
        return previous

    def set_device(original: Any, device: Any) -> None:
        gpu.use()
        exchange(None, index_of(device))

    def enter(original: Any, choice: Any) -> None:
        choice.prev_idx = exchange(None, choice.idx)

    def leave(original: Any, choice: Any, *error: Any) -> None:
        exchange(None, choice.prev_idx)

    edits.wrap(torch.cuda, "set_device", set_device)
    for name in present(torch.cuda, ["_exchange_device", "_maybe_exchange_device"]):
        edits.wrap(torch.cuda, name, exchange)
    if edits.release < (2, 0):
        edits.wrap(torch.cuda.device, "__enter__", enter)
        edits.wrap(torch.cuda.device, "__exit__", leave)
    edits.wrap(torch.cuda.device, "__init__", lambda original, self, device: original(self, index_of(device)))
