"""Watches worker processes. Each reports its end on a pipe of its own, which no other worker can block."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from multiprocessing import connection, util
from typing import Any, Callable, List, Optional

from shims.support.worker_errors import Failure

TICK_SECONDS = 0.25
# Wakes a dismissed worker. Programs have no use for this signal, and by default it does nothing.
_WAKE_UP = getattr(signal, "SIGURG", None)

# On Python 3.7 `signal.getsignal` leaves a cycle of frames, which would keep the caller's loader alive.
_get_handler = sys.modules["_signal"].getsignal
# In a worker: its end of the pipe.
_reporter: Any = None


class _Worker:
    def __init__(self, process: Any, reports: Any) -> None:
        self.process, self.reports = process, reports
        self.finished = self.failed = False

    @property
    def has_exited(self) -> bool:
        if self.process.exitcode is not None:
            return True
        # For a program that ignores SIGCHLD, the system keeps no exit code.
        is_ignored = hasattr(signal, "SIGCHLD") and _get_handler(signal.SIGCHLD) == signal.SIG_IGN
        return is_ignored and bool(connection.wait([self.process.sentinel], 0))


class WorkerMonitor:
    """The processes of one pass over the data."""

    def __init__(self) -> None:
        self.workers: List[_Worker] = []
        self._owner = os.getpid()
        self._lock = threading.RLock()
        self._failure: Optional[Failure] = None
        self._watching = True

    @property
    def is_ours(self) -> bool:
        """False in a forked child, whose copy must leave the parent's workers alone."""
        return self._owner == os.getpid()

    def start(self, process: Any, start: Callable[[Any], object]) -> None:
        reports, reporter = multiprocessing.Pipe()
        # A forked worker must not collect its parent's garbage: the destructor of a framework's object may
        # wait for threads that were not forked with it.
        collects = gc.isenabled()
        process._target = _Reporting(process._target, reporter, len(self.workers), collects)
        gc.disable()
        try:
            start(process)
        finally:
            reporter.close()
            if collects:
                gc.enable()
        self.workers.append(_Worker(process, reports))

    def failure(self) -> Optional[Failure]:
        """The first thing that went wrong in a worker before `release`."""
        with self._lock:
            for number, worker in enumerate(self.workers if self._watching else ()):
                has_exited = worker.has_exited  # first, so that its last report is in the pipe by now
                found, exit_code = self._read_reports(worker), worker.process.exitcode
                # A signal may yet cut off the data that a finished worker has queued.
                if has_exited and (not worker.finished or (exit_code or 0) < 0):
                    found = found or Failure.exited(_title(number, worker.process.pid), exit_code)
                worker.failed = worker.failed or found is not None
                self._failure = self._failure or found
            return self._failure

    def await_failure(self, patience: float) -> None:
        deadline = time.monotonic() + patience
        while self._watching and self.failure() is None and time.monotonic() < deadline:
            if all(worker.has_exited for worker in self.workers):
                return
            time.sleep(0.01)

    def has_lost_a_worker(self) -> bool:
        return any(worker.failed and worker.has_exited for worker in self.workers)

    def watch(self, react: Callable[[Failure], object]) -> None:
        """Call `react` on a thread after a failure, and again at every tick until `release`."""
        threading.Thread(target=self._watch, args=(react,), name="shims worker watch", daemon=True).start()

    def release(self) -> None:
        """Stop watching: from here on, a worker's end is no failure."""
        self._watching = False

    def dismiss(self) -> None:
        """Let each worker go on until it waits in `hand_over` for good. It then unwinds, and exits."""
        self.release()
        with self._lock:
            for worker in self.workers:
                if worker.reports is not None:
                    with contextlib.suppress(OSError):
                        worker.reports.send_bytes(b"")

    def after_exit(self, action: Callable[[], object]) -> threading.Thread:
        """Call `action` on a thread, once all the workers have exited."""

        def wait() -> None:
            while not all(worker.has_exited for worker in self.workers):
                time.sleep(TICK_SECONDS / 10)
            action()

        thread = threading.Thread(target=wait, daemon=True)
        thread.start()
        return thread

    def kill(self, grace: float = 0.0) -> None:
        """With SIGKILL, since some programs answer SIGTERM by killing their whole process group."""
        deadline = time.monotonic() + grace
        for worker in self.workers:
            _wait_for_exit(worker, deadline)
        for worker in self.workers:
            if not worker.has_exited:
                with contextlib.suppress(OSError):
                    os.kill(worker.process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        deadline = time.monotonic() + 5  # a process that is stuck in the kernel may not even die
        for worker in self.workers:
            _wait_for_exit(worker, deadline)

    def _watch(self, react: Callable[[Failure], object]) -> None:
        # At exit multiprocessing terminates its daemons, which is no failure of theirs.
        while self._watching and not util.is_exiting():
            alive = [worker for worker in self.workers if not worker.has_exited]
            failure = self.failure()
            if failure is not None:
                if not util.is_exiting():
                    react(failure)
                time.sleep(TICK_SECONDS)
            elif not alive:
                return
            else:
                # With a timeout, since a worker's own children keep its sentinel open.
                events = [worker.process.sentinel for worker in alive]
                events += [worker.reports for worker in alive if worker.reports is not None]
                connection.wait(events, TICK_SECONDS)

    def _read_reports(self, worker: _Worker) -> Optional[Failure]:
        first = None
        try:
            while worker.reports is not None and worker.reports.poll():
                outcome = worker.reports.recv()
                worker.finished = worker.finished or outcome is None
                first = first or outcome
        except (EOFError, OSError):
            worker.reports = None
        return first


def _wait_for_exit(worker: _Worker, deadline: float) -> None:
    while not worker.has_exited and time.monotonic() < deadline:
        time.sleep(0.002)


def _title(number: int, pid: int) -> str:
    return f"Worker {number} (pid {pid})"


class Dismissed(BaseException):
    """Unwinds a worker whose data nobody will read, so that its `finally` and `with` blocks run."""


class _Reporting:
    """A worker's target, which tells the parent how it ended."""

    def __init__(self, target: Callable[..., object], pipe: Any, number: int, collects: bool) -> None:
        self.__wrapped__, self.pipe, self.number, self.collects = target, pipe, number, collects
        self.last_act: Optional[Callable[[], object]] = None
        #: An object of its own for each `hand_over` that is under way.
        self.waiting: object = None
        self.is_dismissed = self.is_done = False

    def __call__(self, *args: Any, **kwargs: Any) -> None:
        global _reporter
        _reporter = self
        if hasattr(gc, "freeze"):
            gc.freeze()
        else:  # Python 3.6
            self.inherited = gc.get_objects()
        if self.collects:
            gc.enable()
        self.thread = threading.get_ident()
        if _WAKE_UP:
            signal.signal(_WAKE_UP, self.unwind)
        threading.Thread(target=self.await_dismissal, args=(os.getppid(),), daemon=True).start()
        for argument in args:
            if hasattr(type(argument), "_on_queue_feeder_error"):  # a queue drops what it cannot pickle
                argument._on_queue_feeder_error = _on_unpicklable
        try:
            self.__wrapped__(*args, **kwargs)
        except Dismissed:
            pass
        except BaseException as error:
            report(error)
            sys.exit(1)
        self.send(None)
        self.is_done = True

    def unwind(self, *signal_and_frame: object) -> None:
        if self.is_dismissed and self.waiting is not None:
            self.waiting = None
            raise Dismissed

    def await_dismissal(self, parent: int) -> None:
        """The parent's death ends the worker at once: it may itself be a worker that was killed."""
        while os.getppid() == parent and not self.is_dismissed:
            try:
                self.is_dismissed = self.pipe.poll(1) and self.pipe.recv_bytes() == b""
            except (EOFError, OSError):  # the parent has only stopped watching
                time.sleep(1)
        while _WAKE_UP and self.is_dismissed and not self.is_done:
            waiting = self.waiting
            time.sleep(TICK_SECONDS)
            if waiting is not None and waiting is self.waiting:
                signal.pthread_kill(self.thread, _WAKE_UP)
        try:
            if self.last_act is not None:
                self.last_act()
        finally:
            os._exit(1)  # an ordinary exit would wait for a queue that nobody reads

    def send(self, outcome: Optional[Failure]) -> None:
        util._flush_std_streams()  # type: ignore[attr-defined]  # the parent may answer with SIGKILL
        with contextlib.suppress(OSError):  # the parent has lost interest
            self.pipe.send(outcome)


def report(error: BaseException) -> None:
    """In a worker, tell the parent of an error."""
    _reporter.send(Failure.raised(_title(_reporter.number, os.getpid()), error))


def hand_over(send: Callable[..., object], *args: object, **kwargs: object) -> None:
    """In a worker, make a call that waits while the parent is not reading."""
    _reporter.waiting = object()
    try:
        send(*args, **kwargs)
    finally:
        _reporter.waiting = None


def before_dismissal(action: Callable[[], object]) -> None:
    """In a worker, set what must be done even if it is dismissed."""
    _reporter.last_act = action


def _on_unpicklable(error: BaseException, item: object) -> None:
    if not isinstance(error, BrokenPipeError):
        report(error)
    os._exit(1)
