"""One pass of a DataLoader over its data: its thread, its workers, and what went wrong in them."""

import contextlib
import os
import sys
import threading
from multiprocessing import util
from queue import Empty
from typing import Any, Callable, Iterator, Optional

from shims.support import worker_monitor
from shims.support.worker_errors import Failure
from shims.support.worker_monitor import WorkerMonitor
from shims.tables import Edits

KILLED = "Blocking queue is killed"
HEADLINE = KILLED + " because the data reader raises an exception."
# After a failure, how long a worker may take over the batch in hand, and a thread over its last steps.
GRACE_SECONDS = 2.0

_starting = threading.local()


class LoaderPass:
    def __init__(self, edits: Edits) -> None:
        self.edits, self.monitor = edits, WorkerMonitor()
        #: Paddle's queue between the thread and the loop.
        self.queue: Any = None
        self.thread: Optional[threading.Thread] = None
        #: Whether the loop can be told of a failure by the end of the data, after the batches before it.
        self.ends_in_order = True
        self.stopped = self._is_reported = False
        #: The thread that frees the batches of dismissed workers.
        self.cleaning: Optional[threading.Thread] = None
        self._at_exit: Any = None
        self._thread_failure: Optional[Failure] = None

    @contextlib.contextmanager
    def starting(self) -> Iterator[None]:
        """The threads and processes that Paddle starts in this block belong to this pass."""
        _starting.current = os.getpid(), self
        try:
            yield
        finally:
            _starting.current = None

    def failure(self) -> Optional[Failure]:
        # A worker's comes first: the thread's is then only a consequence.
        return self.monitor.failure() or self._thread_failure

    def explain(self, error: Exception) -> Optional[Exception]:
        """What the loop should get in place of this error or end of data, if the pass has failed."""
        was_killed = KILLED in str(error)
        if not (was_killed or isinstance(error, StopIteration)):
            return None
        if was_killed and self.thread is not None and self.failure() is None:
            self.thread.join(GRACE_SECONDS)  # Paddle kills the queue first, and raises the cause after
        if self._thread_failure is not None:
            # A worker that exits frees its batches first, so the thread may trip over them before it reports.
            self.monitor.await_failure(GRACE_SECONDS)
        failure = self.failure()
        if failure is None:
            return None
        self.edits.fired(f"gave the loop a reader's failure: {failure.last_line}")
        explained = failure.explaining(type(error), HEADLINE) if was_killed else failure.as_original()
        self._mark_reported()
        return explained

    def tell_if_unseen(self) -> None:
        """Paddle would have printed a failure that lay ahead of where the loop left off."""
        failure = self.failure()
        if failure is not None and not self._is_reported:
            self._mark_reported()
            self.edits.tell(f"a reader failed in data that its loop did not get to: {failure.last_line}")

    def _mark_reported(self) -> None:
        self._is_reported = True
        if self._thread_failure is not None:
            self._at_exit.cancel()
            self._thread_failure.error = None  # its traceback holds the loader, which holds this pass

    def run_thread(self, target: Callable[..., object], *args: object) -> None:
        try:
            target(*args)
        except BaseException as error:
            if not self.stopped:
                self._at_exit = util.Finalize(None, self.tell_if_unseen, exitpriority=0)
                self._thread_failure = Failure.raised("The reader", error)
                # Where Paddle has killed the queue already, closing it changes nothing.
                self.queue.close() if self.ends_in_order else self.queue.kill()


def starting_pass() -> Optional[LoaderPass]:
    pid, current = getattr(_starting, "current", None) or (0, None)
    return current if pid == os.getpid() else None  # a forked worker is still inside the block


class Threading:
    """Stands for the `threading` module in Paddle's loaders, some of whose threads run local functions."""

    def __getattr__(self, name: str) -> Any:
        return getattr(threading, name)

    def Thread(self, **options: Any) -> threading.Thread:
        current = starting_pass()
        if current is None:
            return threading.Thread(**options)
        options.update(target=current.run_thread, args=(options["target"], *options.get("args", ())))
        current.thread = threading.Thread(**options)
        return current.thread


def install_in_core(core: Any, edits: Edits) -> None:
    if hasattr(core, "_set_process_pids"):  # not on Windows
        edits.wrap(core, "_set_process_pids", _set_process_pids)


def _set_process_pids(original: Callable[..., None], *args: object) -> None:
    """Paddle's SIGCHLD handler raises for these pids wherever the program is, even in another loader."""
    if starting_pass() is None:
        original(*args)


def install_in_processes(module: Any, edits: Edits) -> None:
    edits.wrap(module.BaseProcess, "start", _start_process)


def _start_process(original: Callable[[Any], None], process: Any) -> None:
    current = starting_pass()
    if current is None:
        original(process)
    else:
        process._target = _Worker(process._target)
        current.monitor.start(process, original)


class _Worker:
    """Paddle's worker loop, with the errors that it would queue in place of a batch reported as well."""

    def __init__(self, loop: Callable[..., object]) -> None:
        self.__wrapped__ = loop

    def __call__(self, *args: Any) -> None:
        base = sys.modules.get("paddle.base") or sys.modules["paddle.fluid"]
        if hasattr(base.core, "_cleanup_mmap_fds"):  # the shared memory of batches that were not handed over
            worker_monitor.before_dismissal(base.core._cleanup_mmap_fds)
        loader: Any = getattr(self.__wrapped__, "__self__", None)  # in 1.8 the loop is a method
        for argument in (*args, loader._data_queue) if hasattr(loader, "_data_queue") else args:
            if type(argument).__module__ == "multiprocessing.queues":
                argument.put = _reporting_errors(argument.put)
        self.__wrapped__(*args)


def _reporting_errors(put: Callable[..., None]) -> Callable[..., None]:
    def reporting_put(item: object, *args: object, **kwargs: object) -> None:
        error = sys.exc_info()[1]
        if error is not None and type(item) is tuple and len(item) > 1:
            if item[1] is error or type(item[1]).__name__ == "_WorkerException":
                worker_monitor.report(error)
                return  # it may not survive pickling, which would hang or hide it
        worker_monitor.hand_over(put, item, *args, **kwargs)

    return reporting_put


class ReportingInit:
    """A `worker_init_fn` whose error is reported at once. Paddle keeps it for a batch that may never come."""

    def __init__(self, function: Callable[[int], object]) -> None:
        self.worker_init_fn = function

    def __call__(self, worker_id: int) -> None:
        try:
            self.worker_init_fn(worker_id)
        except BaseException as error:
            worker_monitor.report(error)
            os._exit(1)


def drain(queue: Any) -> None:
    """Receiving a batch frees its shared memory. That of a dead worker may no longer be receivable."""
    while True:
        try:
            queue.get_nowait()
        except (Empty, EOFError):
            return
        except Exception:
            if queue._reader.closed:
                return
