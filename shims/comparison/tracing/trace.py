"""The file of one process's events, a line of JSON each, and the count of its steps."""

import contextlib
import itertools
import json
import os
import sys
import threading
import time
from typing import IO, Any, Dict, Iterator, List, Optional

from shims.core import age

#: After this many events only losses are written, so that a long run does not fill the disk.
MAX_EVENTS = 300_000
#: A loss near zero is a difference of larger numbers, and has their rounding.
LOSS_ROUNDING = 1e-7
STOPPED = ".stopped"


class Trace:
    def __init__(self, folder: str, steps: int, copy: str) -> None:
        self._folder, self._limit, self._copy = folder, steps, os.path.join(copy, "")
        self._file: Optional[IO[str]] = None
        self._process = self._events = 0
        self._silent = False
        #: The steps that are complete.
        self.steps = 0

    def is_on(self) -> bool:
        """Threads and a pool's workers get their work in no fixed order, so they are left out."""
        processes = sys.modules.get("multiprocessing.process")
        is_worker = processes is not None and processes.current_process().daemon
        return threading.current_thread() is threading.main_thread() and not (self._silent or is_worker)

    @property
    def is_detailed(self) -> bool:
        return self._events < MAX_EVENTS

    @contextlib.contextmanager
    def silence(self) -> Iterator[None]:
        before, self._silent = self._silent, True
        try:
            yield
        finally:
            self._silent = before

    def line(self) -> str:
        """The nearest line of the project's own, or else of an installed package."""
        frame: Any = sys._getframe(1)
        while frame is not None:
            if age.source_of(frame).role == age.OTHER and self.is_projects(frame.f_code.co_filename):
                return self.place(frame.f_code.co_filename, frame.f_lineno)
            frame = frame.f_back
        return self.place(*age.user_line())

    def is_projects(self, file: str) -> bool:
        return not os.path.isabs(file) or file.startswith(self._copy)

    def place(self, file: str, line: int) -> str:
        path = os.path.abspath(file)
        return f"{path[len(self._copy) :] if path.startswith(self._copy) else file}:{line}" if file else ""

    def add(self, kind: str, name: str, values: List[Dict[str, Any]], at: str, **details: Any) -> None:
        if values and (self.is_detailed or kind == "loss"):
            self._events += 1
            self._write(dict(details, kind=kind, name=name, values=values, at=at, step=self.steps + 1))

    def add_loss(self, value: float, at: str) -> None:
        one = {"shape": [], "norm": abs(value), "products": [value], "exact": False, "floor": LOSS_ROUNDING}
        if not abs(value) < float("inf"):
            one.update(norm=0.0, products=[0.0])
        self.add("loss", "loss", [dict(one, not_finite=int(one["norm"] != abs(value)))], at, loss=value)

    def stop_if_done(self) -> None:
        """Called as the next step begins, so that the program has printed the last one's numbers."""
        if not 0 < self._limit <= self.steps:
            return
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(AttributeError, OSError, ValueError):
                stream.flush()
        open(self._opened().name + STOPPED, "w").close()
        # An exit would run the program's clean-up, or its next command. `shims compare` ends the whole job.
        time.sleep(120)
        os._exit(1)

    def note_release(self, library: Any, _: object) -> None:
        self.note({library.__name__: str(library.__version__)})

    def failed(self, error: BaseException) -> None:
        self.note({"problem": f"{type(error).__name__}: {error}"[:300]})

    def note(self, facts: Dict[str, str]) -> None:
        with open(os.path.join(self._folder, f"{os.getpid()}.notes"), "a", encoding="ascii") as file:
            file.write(json.dumps(facts) + "\n")

    def _write(self, event: Dict[str, Any]) -> None:
        self._opened().write(json.dumps(event) + "\n")

    def _opened(self) -> IO[str]:
        """The name is the same in both runs: the process's rank, and how many such came before it."""
        if self._file is None or self._process != os.getpid():
            processes = sys.modules.get("multiprocessing.process")
            identity = processes.current_process()._identity if processes else ()
            rank = os.environ.get("RANK") or os.environ.get("LOCAL_RANK") or "0"
            stem = "-".join([rank if rank.isdigit() else "0", *map(str, identity)])
            for number in itertools.count():
                with contextlib.suppress(FileExistsError):
                    path = os.path.join(self._folder, f"{stem}_{number:04}.trace")
                    self._file, self._process = open(path, "x", 1, encoding="ascii"), os.getpid()
                    break
        assert self._file is not None
        return self._file
