"""The loaders of `DataLoader.from_generator`, and `Executor.run`, which reads the non-iterable ones."""

import contextlib
import functools
import sys
import threading
import weakref
from multiprocessing import util
from queue import Empty
from typing import Any, Callable, List, Optional, Set

from shims.patches.paddle import process_readers
from shims.patches.paddle.loader_pass import GRACE_SECONDS, KILLED, LoaderPass, Threading, drain
from shims.tables import Edits

_non_iterable: "weakref.WeakSet[Any]" = weakref.WeakSet()


def install(module: Any, edits: Edits) -> None:
    def start(original: Any, self: Any) -> None:
        earlier = getattr(self, "_shims_pass", None)
        if earlier is not None:
            earlier.tell_if_unseen()
        current = self._shims_pass = LoaderPass(edits)
        queue = current.queue = self.queue
        current.ends_in_order = self.iterable and not getattr(self, "_use_multiprocess", False)
        if not self.iterable:
            _non_iterable.add(self)
        with current.starting():
            original(self)
        if current.monitor.workers:
            current.monitor.watch(lambda failure: queue.kill())

    def collect(original: Any, self: Any, *args: object) -> None:
        self._data_queue.get = _patient_get(edits, weakref.ref(self._data_queue))
        original(self, *args)

    edits.set(module, "threading", Threading())
    if hasattr(module.DygraphGeneratorLoader, "_reader_thread_loop_for_multiprocess"):
        edits.wrap(module.DygraphGeneratorLoader, "_reader_thread_loop_for_multiprocess", collect)
    for loader in (module.GeneratorLoader, module.DygraphGeneratorLoader):
        edits.wrap(loader, "_start", start)
        edits.wrap(loader, "__iter__", _iter)
        edits.wrap(loader, "__next__", _next)


def install_in_executor(module: Any, edits: Edits) -> None:
    edits.wrap(module.Executor, "run", _run)


def _patient_get(edits: Edits, batches: Callable[[], Any]) -> Callable[..., object]:
    def get(block: bool = True, timeout: Optional[float] = None) -> object:
        queue = batches()
        while True:
            try:
                return type(queue).get(queue, block, timeout)
            except Empty:
                if not timeout:
                    raise
                process_readers.check_silence(edits, timeout, "DataLoader")

    return get


def _iter(original: Any, loader: Any) -> Any:
    _stop_worker(loader)
    cleaning = getattr(getattr(loader, "_shims_pass", None), "cleaning", None)
    if cleaning is not None:
        cleaning.join()
    earlier_readers = set(process_readers.running)
    iterator = original(loader)
    if getattr(loader, "_use_multiprocess", False) or process_readers.in_use:
        return _Loop(loader, earlier_readers)
    return iterator


class _Loop:
    """A loader is its own iterator, so a `break` leaves no trace on it. This object's end is that trace."""

    def __init__(self, loader: Any, earlier_readers: Set[Any]) -> None:
        self._loader, self._pass, self._earlier_readers = loader, loader._shims_pass, earlier_readers
        self._is_read = False

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_loader"), name)

    def __iter__(self) -> "_Loop":
        iter(self._loader)  # starts afresh, as the loader does
        self._pass = self._loader._shims_pass
        return self

    def __next__(self) -> Any:
        self._is_read = True
        return next(self._loader)

    next = __next__

    def __del__(self) -> None:
        current = self._pass
        # After a bare `iter(loader)` the program reads from the loader itself.
        if not (self._is_read and current is self._loader._shims_pass and current.monitor.is_ours):
            return
        if sys.is_finalizing() or util.is_exiting() or current.stopped:
            return
        current.tell_if_unseen()
        if current.monitor.workers:
            _stop_worker(self._loader)
        elif current.thread.is_alive() and set(process_readers.running) - self._earlier_readers:
            current.stopped = True
            current.queue.close()  # the thread then lets go of its reader, which stops its workers


def _next(original: Any, loader: Any) -> Any:
    try:
        return original(loader)
    except Exception as error:
        current = getattr(loader, "_shims_pass", None)
        if current is None:
            raise
        explained = current.explain(error)
        if explained is None and isinstance(error, StopIteration) and current.stopped:
            explained = RuntimeError(
                "The loop over this loader was left, which ended its pass. Start a new one."
            )
        if explained is None:
            raise
    _stop_worker(loader)
    try:
        raise explained
    finally:
        del explained  # or the traceback and this frame would keep each other, and the loader, alive


def _stop_worker(loader: Any) -> None:
    """Paddle waits for the worker of the last pass to read all of its data, which may have no end."""
    current = getattr(loader, "_shims_pass", None)
    if current is None or current.stopped or not current.monitor.workers or not current.monitor.is_ours:
        return
    is_healthy = current.failure() is None
    if is_healthy and not current.thread.is_alive():
        return
    if is_healthy:
        current.edits.fired("stopped the worker of a DataLoader that was not read to its end")
    current.stopped = True
    loader._thread_done_event.set()
    current.queue.close()
    current.monitor.dismiss()
    if not is_healthy:
        current.monitor.kill(GRACE_SECONDS)
    current.cleaning = current.monitor.after_exit(
        functools.partial(_free, loader._data_queue, current.thread)
    )


def _free(batches: Any, thread: threading.Thread) -> None:
    if thread.is_alive():  # it may be waiting for a batch; the worker may have died with the lock
        batches._sem.acquire(False)
        with contextlib.suppress(OSError):
            batches._writer.send(None)
        thread.join(GRACE_SECONDS)
    drain(batches)


def _run(original: Any, executor: Any, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(executor, *args, **kwargs)
    except Exception as error:
        if KILLED not in str(error):
            raise
        loaders = _loaders_of(args[0] if args else kwargs.get("program"), executor)
        # Those known to have failed first, since asking a healthy one means waiting for its thread.
        loaders.sort(key=lambda loader: loader._shims_pass.failure() is None)
        explained = next(filter(None, (loader._shims_pass.explain(error) for loader in loaders)), None)
        if explained is None:
            raise
    try:
        raise explained
    finally:
        del explained  # or the traceback and this frame would keep each other, and the loader, alive


def _loaders_of(program: Any, executor: Any) -> List[Any]:
    """The started loaders that this program reads from."""
    if program is None:
        program = sys.modules[type(executor).__module__].default_main_program()
    program = getattr(program, "_program", None) or program  # a CompiledProgram holds one
    if not hasattr(program, "blocks"):  # compiled from a graph, so only a sole loader is certain
        return list(_non_iterable) if len(_non_iterable) == 1 else []
    read = {
        name
        for block in program.blocks
        for op in block.ops
        if op.type == "read"
        for name in op.input("Reader")
    }
    return [loader for loader in _non_iterable if loader._reader.name in read]
