"""A `buffered` and an `xmap_readers` whose threads hand on their errors, and end with the loop."""

import sys
import threading
from queue import Queue
from typing import Any, Callable, Dict, Iterable, Iterator, NoReturn, Optional

from shims.support.worker_errors import Failure
from shims.tables import Edits

Reader = Callable[[], Iterable[Any]]

_END = object()


class _Pass:
    def __init__(self, size: int) -> None:
        self.samples: "Queue[Any]" = Queue(size)
        self.failure: Optional[Failure] = None
        self.stopped = False

    def read(self, reader: Reader) -> None:
        put = self.samples.put
        try:
            for sample in reader():
                put(sample)
                if self.stopped:
                    break
        except BaseException as error:
            self.failure = Failure.raised("The reader", error)
        put(_END)

    def stop(self) -> None:
        self.stopped = True
        _wake_all(self.samples)


class _MappingPass(_Pass):
    def __init__(self, mapper: Callable[[Any], Any], size: int) -> None:
        super().__init__(size)
        self.mapper = mapper
        self.results: "Queue[Any]" = Queue(size)
        self.turn = 0
        self.waiting: Dict[int, threading.Event] = {}

    def map(self) -> None:
        take, put, mapper = self.samples.get, self.results.put, self.mapper
        sample = take()
        while sample is not _END and not self.stopped:
            try:
                result = mapper(sample)
            except BaseException as error:
                result = Failure.raised("The mapper", error)
            put(result)
            sample = take()
        self.samples.put(_END)
        put(_END)

    def map_in_order(self) -> None:
        take, put, mapper, waiting = self.samples.get, self.results.put, self.mapper, self.waiting
        numbered = take()
        while numbered is not _END and not self.stopped:
            number, sample = numbered
            try:
                result = mapper(sample)
            except BaseException as error:
                result = Failure.raised("The mapper", error)
            if number != self.turn:
                self._await_turn(number)
            put(result)
            self.turn = number + 1
            next_in_line = waiting.get(number + 1)
            if next_in_line:
                next_in_line.set()
            numbered = take()
        self.samples.put(_END)
        put(_END)

    def _await_turn(self, number: int) -> None:
        called = self.waiting[number] = threading.Event()
        if number != self.turn and not self.stopped:  # either may have changed before the event was there
            called.wait()
        del self.waiting[number]

    def stop(self) -> None:
        super().stop()
        _wake_all(self.results)
        for called in self.waiting.copy().values():
            called.set()


def buffered(edits: Edits, original: object, reader: Reader, size: int) -> Reader:
    def data_reader() -> Iterator[Any]:
        current = _Pass(size)
        _start(current.read, [reader()].pop)  # the thread alone holds the source, and lets go when it ends
        take = current.samples.get
        try:
            sample = take()
            while sample is not _END:
                yield sample
                sample = take()
        finally:
            current.stop()
        if current.failure is not None:
            _raise(current.failure, edits)

    return data_reader


def xmap_readers(
    edits: Edits,
    original: object,
    mapper: Callable[[Any], Any],
    reader: Reader,
    process_num: int,
    buffer_size: int,
    order: bool = False,
) -> Reader:
    def xreader() -> Iterator[Any]:
        if process_num < 1:
            raise ValueError(f"xmap_readers needs a process_num of at least 1, not {process_num}")
        current = _MappingPass(mapper, buffer_size)
        _start(current.read, (lambda: enumerate(reader())) if order else reader)
        for _ in range(process_num):
            _start(current.map_in_order if order else current.map)
        take, unfinished = current.results.get, process_num
        try:
            while unfinished:
                result = take()
                if result is _END:
                    unfinished -= 1
                elif type(result) is Failure:
                    _raise(result, edits)
                else:
                    yield result
        finally:
            current.stop()
        if current.failure is not None:
            _raise(current.failure, edits)

    return xreader


def _start(target: Callable[..., None], *args: object) -> None:
    threading.Thread(target=target, args=args, daemon=True).start()


def _wake_all(queue: "Queue[Any]") -> None:
    """Lets every thread that waits on the queue go on, and so see that the pass has stopped."""
    if queue.mutex.acquire(timeout=1):  # never free again if a fork or the exit took its holder
        queue.maxsize = sys.maxsize
        queue.queue.append(_END)
        queue.not_full.notify_all()
        queue.not_empty.notify_all()
        queue.mutex.release()


def _raise(failure: Failure, edits: Edits) -> NoReturn:
    edits.fired(f"gave the loop a reader's failure: {failure.last_line}")
    try:
        raise failure.as_original()
    finally:
        failure.error = None  # or the traceback's frames would stay alive until a garbage collection
