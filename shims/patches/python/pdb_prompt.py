"""The debugger's prompt in a worker, which reads the program's own input."""

import contextlib
import dis
import io
import os
import sys
import threading
from typing import Any, Callable, Dict, Set

from shims.support import streams
from shims.support.prompt_turns import PlaceInLine
from shims.tables import Edits, asking_frame

# A worker keeps its turn while it steps, but not for ever: the step may be waiting for another worker.
STEP_SECONDS = 5.0
MAX_LINE_BYTES = 1 << 16


class _Worker:
    def __init__(self) -> None:
        self.turn = PlaceInLine()
        self.among_threads = threading.RLock()
        #: The breakpoints at which the input was found to have ended.
        self.passed: Set[str] = set()


# By pid, since a forked child must not use its parent's locks.
_workers: Dict[int, _Worker] = {}
_prompting = threading.local()


def note_breakpoint(debugger: Any) -> None:
    """Before Python 3.13 the debugger stops only after the breakpoint's line, perhaps in another file."""
    frame = asking_frame()
    if frame is not None:
        # Not `f_lineno`: before Python 3.10 it is stale in a frame that a debugger has stopped in.
        lines = [line for start, line in dis.findlinestarts(frame.f_code) if start <= frame.f_lasti and line]
        debugger._shims_breakpoint = f"{frame.f_code.co_filename}:{(lines or [frame.f_lineno])[-1]}"


def reads_nothing(debugger: Any) -> bool:
    source = sys.stdin if debugger.use_rawinput else debugger.stdin
    if isinstance(source, _Descriptor0):  # another thread has the prompt, unless this is pdb's own `debug`
        return getattr(_prompting, "pid", None) != os.getpid()
    try:
        return source is None or streams.is_null(source.fileno())
    except (AttributeError, OSError, ValueError):  # the program's own stream
        return False


def interact(debugger: Any, prompt: Callable[[], object], edits: Edits) -> None:
    worker = _workers.get(os.getpid()) or _workers.setdefault(os.getpid(), _Worker())
    place = getattr(debugger, "_shims_breakpoint", "an unknown line")

    def carry_on(argument: str = "") -> bool:
        message = f"a worker has no input for the breakpoint at {place}, and carries on"
        is_news = place not in worker.passed and worker.turn.is_first_to_say(place)
        worker.passed.add(place)
        edits.tell(message) if is_news else edits.fired(message)
        debugger.set_continue()
        return True

    has_commands = debugger.rcLines or debugger.cmdqueue  # from .pdbrc or `set_trace(commands=...)`
    if place in worker.passed and not has_commands:
        carry_on()
        return
    with worker.among_threads:
        null, own = sys.stdin, debugger.stdin
        keyboard: Any = _Descriptor0()
        worker.turn.take()
        try:
            sys.stdin = debugger.stdin = keyboard
            _prompting.pid = os.getpid()
            if not keyboard.isatty():  # on a terminal, Ctrl-D quits as it always does
                debugger.do_EOF = carry_on
            prompt()
            if place not in worker.passed:
                edits.fired("gave a worker's debugger the program's input")
        finally:
            sys.stdin, debugger.stdin, _prompting.pid = null, own, None
            vars(debugger).pop("do_EOF", None)
            with contextlib.suppress(AttributeError, OSError, ValueError):
                debugger.stdout.flush()
            is_running_on = debugger.stoplineno == -1 and debugger.stopframe is debugger.botframe
            worker.turn.give_up(0 if is_running_on or debugger.quitting else STEP_SECONDS)


class _Descriptor0(io.TextIOBase):
    """Reads a byte at a time: a buffer would swallow the commands that are meant for the next worker."""

    encoding = getattr(sys.__stdin__, "encoding", None) or "utf-8"
    errors = "replace"

    def fileno(self) -> int:
        return 0

    def isatty(self) -> bool:
        return streams.is_terminal(0)

    def readable(self) -> bool:
        return True

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        line = bytearray()
        # It may be closed, or opened for writing as nohup does.
        with contextlib.suppress(OSError), streams.unbuffered(0) as source:
            # A program that started without descriptor 0 may have reused the number.
            while sys.__stdin__ is not None and not line.endswith(b"\n"):
                byte = source.read(1)
                if not byte:
                    break
                line += byte
                if len(line) > MAX_LINE_BYTES:
                    raise ValueError(f"a debugger command is longer than {MAX_LINE_BYTES} bytes")
        return line.decode(self.encoding, "replace").replace("\r\n", "\n")
