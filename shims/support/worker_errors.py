"""Why a worker stopped, in a form that survives the trip to the loop that was waiting for it."""

import contextlib
import pickle
import signal
import traceback
from typing import List, Optional, Tuple, Type

from shims.core.messages import PACKAGE_FOLDER

MAX_FRAMES = 8
MAX_CAUSES = 3
MAX_TEXT = 6_000
MAX_PICKLED_ERROR = 30_000

_SIGNAL_HINTS = {
    "SIGKILL": " The system sends that when memory runs out.",
    "SIGBUS": " Shared memory (/dev/shm) may be full.",
}


class Failure:
    """`text` says what happened and ends with the cause. `error` is the exception, if it can be had."""

    def __init__(self, text: str, error: Optional[BaseException] = None) -> None:
        self.text, self.error = text, error

    @classmethod
    def raised(cls, who: str, error: BaseException) -> "Failure":
        return cls(f"{who} raised:\n{_short_traceback(error)}", error)

    @classmethod
    def exited(cls, who: str, exit_code: Optional[int]) -> "Failure":
        if exit_code is None:
            return cls(f"{who} ended before its work was done. SIGCHLD is ignored, so its exit code is lost.")
        if exit_code >= 0:
            return cls(f"{who} ended with exit code {exit_code} before its work was done.")
        name = next((known.name for known in signal.Signals if known == -exit_code), "unnamed")
        return cls(f"{who} was killed by signal {-exit_code} ({name}).{_SIGNAL_HINTS.get(name, '')}")

    @property
    def last_line(self) -> str:
        return self.text.splitlines()[-1]

    def explaining(self, kind: Type[Exception], headline: str) -> Exception:
        """An error of the type that the framework raises here, so that `except` clauses still hold."""
        error = kind(f"{headline}\n{self.text}")
        error.__cause__ = self.error
        return error

    def as_original(self) -> Exception:
        """The exception itself, unless it would end the loop or the program as if all were well."""
        if isinstance(self.error, Exception) and not isinstance(self.error, StopIteration):
            return self.error
        return self.explaining(RuntimeError, "The data ended early.")

    def __reduce__(self) -> Tuple[object, ...]:
        pickled = b""
        with contextlib.suppress(Exception):
            pickled = pickle.dumps(self.error)
        return _received, (self.text, pickled if len(pickled) <= MAX_PICKLED_ERROR else b"")


def _received(text: str, pickled: bytes) -> Failure:
    try:
        return Failure(text, pickle.loads(pickled))
    except Exception:  # many exceptions cannot be rebuilt from their `args`
        return Failure(text)


def _short_traceback(error: BaseException) -> str:
    """The innermost frames of the error, after those of the errors that it names as its causes."""
    parts: List[str] = []
    cause: Optional[BaseException] = error
    while cause is not None and len(parts) < MAX_CAUSES:
        frames = traceback.extract_tb(cause.__traceback__)
        shown = [frame for frame in frames if not frame.filename.startswith(PACKAGE_FOLDER)][-MAX_FRAMES:]
        message = "".join(traceback.format_exception_only(type(cause), cause))
        if len(message) > MAX_TEXT:
            message = f"{message[: MAX_TEXT // 2]} ... {message[-MAX_TEXT // 2 :]}"
        parts.insert(0, "".join(traceback.format_list(shown)) + message)
        cause = cause.__cause__
        if cause is not None and f"{type(cause).__name__}: {cause}".rstrip(": ") in message:
            break  # already quoted, as by a reader further down
    return "which led to:\n".join(parts).rstrip()
