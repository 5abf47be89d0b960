"""A `multiprocess_reader` that knows why a worker stopped, and leaves none behind."""

import json
import sys
import threading
import time
import weakref
from multiprocessing import util
from queue import Empty
from typing import Any, Callable, Iterable, Iterator, NoReturn, Optional, Sequence

from shims.support import prompt_turns, worker_monitor
from shims.support.worker_errors import Failure
from shims.support.worker_monitor import Dismissed, WorkerMonitor, hand_over
from shims.tables import Edits

Reader = Callable[[], Iterable[Any]]

# After a worker has failed, how long the loop may go on to the place in the data where it did.
CATCH_UP_SECONDS = 0.5

#: Whether the program has made such a reader, and the passes over one that are under way.
in_use = False
running: "weakref.WeakSet[WorkerMonitor]" = weakref.WeakSet()


def multiprocess_reader(
    edits: Edits,
    original: Any,
    readers: Sequence[Reader],
    use_pipe: bool = True,
    queue_size: int = 1000,
) -> Reader:
    global in_use
    original(readers, use_pipe, queue_size)  # for its checks and warnings; it starts nothing
    in_use, decorators = True, sys.modules["paddle.reader.decorator"]
    context = getattr(decorators, "fork_context", decorators.multiprocessing)
    timeout = getattr(decorators, "QUEUE_GET_TIMEOUT", None)

    def pipe_reader() -> Iterator[Any]:
        loads = _json().loads
        with _Pass(edits, "send data into the multiprocessing.Pipe") as current:
            pipes = []
            for reader in readers:
                pipe, workers_end = context.Pipe()
                pipes.append(pipe)
                with workers_end:  # or the pipe would never show that the worker is gone
                    current.start(context.Process(target=_fill_pipe, args=(reader, workers_end)))
            current.watch()
            while pipes:
                for pipe in pipes:
                    try:
                        message = pipe.recv_bytes()
                    except (EOFError, OSError) as error:
                        current.broke_off(error)
                    if message:
                        yield loads(message.decode())
                    else:
                        pipe.close()
                        pipes = [other for other in pipes if other is not pipe]

    def queue_reader() -> Iterator[Any]:
        with _Pass(edits, "put data into the multiprocessing.Queue") as current:
            queue = context.Queue(queue_size)
            for reader in readers:
                current.start(context.Process(target=_fill_queue, args=(reader, queue)))
            queue._writer.close()  # or half a sample from a killed worker would be awaited forever
            current.watch()
            unfinished = len(current.monitor.workers)
            while unfinished:
                try:
                    sample = queue.get(timeout=timeout)
                except (EOFError, OSError) as error:
                    current.broke_off(error)
                except Empty:
                    check_silence(edits, timeout or 0, "multiprocess_reader")
                    continue
                if sample is None:
                    unfinished -= 1
                elif sample is _Failed:
                    current.broke_off(EOFError())
                else:
                    yield sample

    return pipe_reader if use_pipe else queue_reader


def check_silence(edits: Edits, seconds: float, source: str) -> None:
    """After Paddle's timeout: raise its error, unless the worker was at the debugger's prompt."""
    if not prompt_turns.was_taken_within(seconds):
        raise Empty(
            f"{source} failed to get data from the multiprocessing.Queue: none came for {seconds} seconds"
        ) from None
    edits.fired("went on waiting for a worker that is at the debugger's prompt")


class _Pass:
    def __init__(self, edits: Edits, task: str) -> None:
        self.edits, self.monitor = edits, WorkerMonitor()
        self.headline = (  # as Paddle words it
            f"multiprocess_reader failed to {task}."
            if edits.release >= (2,)
            else "multiprocess reader raises an exception"
        )

    def __enter__(self) -> "_Pass":
        running.add(self.monitor)
        # For a pass that is still held at exit, where multiprocessing would wait for its workers forever.
        self.at_exit = util.Finalize(None, self.dismiss, exitpriority=0)
        return self

    def __exit__(self, kind: Optional[type], *_: object) -> None:
        if self.monitor.is_ours and self.at_exit.still_active():
            self.at_exit.cancel()
            running.discard(self.monitor)
            self.monitor.release()
            if kind is GeneratorExit:
                self.dismiss()
            elif kind is not None:
                self.monitor.kill()

    def start(self, process: Any) -> None:
        self.monitor.start(process, type(process).start)

    def watch(self) -> None:
        self.monitor.watch(self._unblock)

    def dismiss(self) -> None:
        left = not all(worker.has_exited for worker in self.monitor.workers)
        self.monitor.dismiss()
        if left:
            self.edits.fired("stopped the workers of a multiprocess_reader that was not read to its end")

    def broke_off(self, error: Exception) -> NoReturn:
        if util.is_exiting() and threading.current_thread().daemon:
            threading.Event().wait()  # a loader's thread that goes back into Paddle now can abort the exit
        for _ in range(100):  # a worker's pipes close a moment before its exit code is known
            failure = self.monitor.failure()
            if failure is not None:
                self.edits.fired(f"gave the loop a reader's failure: {failure.last_line}")
                raise failure.explaining(ValueError, self.headline)
            time.sleep(0.02)
        raise error

    def _unblock(self, failure: Failure) -> None:
        """The loop may be waiting for another worker, or for a lock that the lost one took with it."""
        if self.monitor.has_lost_a_worker():
            time.sleep(CATCH_UP_SECONDS)
            self.monitor.release()
            self.monitor.kill()


class _Failed:
    """In the queue, the place at which a worker failed."""


def _fill_pipe(reader: Reader, pipe: Any) -> None:
    dumps = _json().dumps
    with pipe:
        try:
            for sample in reader():
                if sample is None:
                    raise ValueError("sample has None!")
                hand_over(pipe.send_bytes, dumps(sample).encode())
        except Dismissed:
            raise
        except BaseException as error:
            worker_monitor.report(error)  # before the pipe closes, which the parent acts on
        else:
            hand_over(pipe.send_bytes, b"")


def _fill_queue(reader: Reader, queue: Any) -> None:
    try:
        for sample in reader():
            if sample is None:
                raise ValueError("sample has None")
            hand_over(queue.put, sample)
    except Dismissed:
        raise
    except BaseException as error:
        worker_monitor.report(error)
        hand_over(queue.put, _Failed)
    else:
        hand_over(queue.put, None)
    queue.close()
    hand_over(queue.join_thread)  # once the process is exiting, the queue hides its errors


def _json() -> Any:
    """The module that Paddle chose when the reader was made: the two differ in how they write floats."""
    try:
        import ujson
    except Exception:
        return json
    return ujson
