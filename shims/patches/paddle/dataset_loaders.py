"""The iterators of `paddle.io.DataLoader`."""

import functools
import sys
import weakref
from multiprocessing import util
from typing import Any, Dict

from shims.patches.paddle.loader_pass import GRACE_SECONDS, LoaderPass, ReportingInit, Threading, drain
from shims.tables import Edits


def install(module: Any, edits: Edits) -> None:
    single, multiple = module._DataLoaderIterSingleProcess, module._DataLoaderIterMultiProcess

    def init_single_thread(original: Any, self: Any) -> None:
        current = self._shims_pass = LoaderPass(edits)
        current.queue = _QueueOf(self)
        with current.starting():
            original(self)

    def init_workers(original: Any, self: Any) -> None:
        current = self._shims_pass = LoaderPass(edits)
        current.queue, current.ends_in_order = _QueueOf(self), False
        if self._worker_init_fn is not None:
            self._worker_init_fn = ReportingInit(self._worker_init_fn)
        try:
            with current.starting():
                original(self)
        except BaseException:
            self._shutdown = True
            current.monitor.kill()
            raise

    edits.set(module, "threading", Threading())
    edits.wrap(single, "_init_thread", init_single_thread)
    edits.wrap(single, "__next__", _next)
    edits.wrap(multiple, "_init_workers", init_workers)
    edits.wrap(multiple, "_init_thread", _init_collecting_thread)
    edits.wrap(multiple, "__next__", _next)
    edits.wrap(multiple, "_try_shutdown_all", _shut_down)
    edits.wrap(multiple, "__del__", _dropped)


def install_in_loader(module: Any, edits: Edits) -> None:
    edits.wrap(module.DataLoader, "__iter__", _iter)


class _QueueOf:
    """The iterator's blocking queue, which Paddle makes late and drops early. It holds no iterator alive."""

    def __init__(self, iterator: Any) -> None:
        self._iterator = weakref.ref(iterator)

    @property
    def state(self) -> Dict[str, Any]:
        return getattr(self._iterator(), "__dict__", {})

    def close(self) -> None:
        queue = self.state.get("_blocking_queue")
        if queue is not None:
            queue.close()

    def kill(self) -> None:
        state = self.state
        if state.get("_blocking_queue") is not None:
            state["_thread_done_event"].set()
            state["_blocking_queue"].kill()
        if state.get("_resume_worker_cnt"):  # the start of a later pass is waiting for the workers
            state.update(_shims_failed_between_passes=True, _resume_worker_cnt=0)


def _init_collecting_thread(original: Any, self: Any) -> None:
    current = getattr(self, "_shims_pass", None)
    if current is None:
        return original(self)
    # The thread gets a twin with the same attributes. Holding the iterator itself, it would keep it and its
    # workers alive after a `break`.
    twin: Any = object.__new__(_twin_class(self.__class__))
    twin.__dict__ = vars(self)
    with current.starting():
        original(twin)
    queue = current.queue
    current.monitor.watch(lambda failure: queue.kill())


@functools.lru_cache(maxsize=None)
def _twin_class(cls: type) -> type:
    return type(cls.__name__, (cls,), {"__del__": lambda self: None})


def _next(original: Any, self: Any) -> Any:
    try:
        return original(self)
    except Exception as error:
        current: Any = getattr(self, "_shims_pass", None)
        explained = current.explain(error) if current else None
        if explained is None:
            raise
    if current.monitor.workers:
        self._try_shutdown_all()
    try:
        raise explained
    finally:
        del explained  # or the traceback and this frame would keep each other, and the loader, alive


def _shut_down(original: Any, self: Any, *args: object, **kwargs: object) -> None:
    """Paddle's own waits without limit, for a worker that may be stuck or a batch that is half written."""
    current = getattr(self, "_shims_pass", None)
    if current is None:
        return original(self, *args, **kwargs)
    if getattr(self, "_shutdown", False):
        return None
    is_healthy = current.failure() is None
    current.monitor.release()
    current.stopped = True
    if is_healthy and self._batches_outstanding <= 0:
        return original(self, *args, **kwargs)
    self._shutdown = True
    self._thread_done_event.set()
    if self._blocking_queue is not None:
        self._blocking_queue.close()
    self._workers_done_event.set()
    for queue in self._indices_queues:
        queue.cancel_join_thread()
        queue.put(None)
    if not is_healthy:
        current.monitor.kill(GRACE_SECONDS)
    self._data_queue._writer.close()  # ends the thread's wait for a batch
    # On a thread, since a later fork may hold the pipe open after half a batch.
    current.monitor.after_exit(functools.partial(drain, self._data_queue))
    for queue in self._indices_queues:
        queue.close()
    return None


def _dropped(original: Any, self: Any) -> None:
    current = getattr(self, "_shims_pass", None)
    if current is None:
        original(self)
    elif current.monitor.is_ours and not (sys.is_finalizing() or util.is_exiting()):
        current.tell_if_unseen()
        if not getattr(self, "_shutdown", False) and self._batches_outstanding > 0:
            current.edits.fired("stopped the workers of a DataLoader that was not read to its end")
        original(self)


def _iter(original: Any, loader: Any) -> Any:
    """Persistent workers that have failed are replaced: Paddle would wait for them forever."""
    kept: Any = getattr(loader, "_iterator", None)
    current = getattr(kept, "_shims_pass", None)
    if current is None:
        return original(loader)
    if current.failure() is None:
        try:
            iterator = original(loader)
            if not hasattr(kept, "_shims_failed_between_passes"):
                return iterator
        except Exception:
            if current.failure() is None:
                raise
    current.tell_if_unseen()
    kept._try_shutdown_all()
    loader._iterator = None
    return original(loader)
