"""The few ways in which shims speaks to the user."""

import os
import sys

from shims.core.errors import ShimsWarning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_DETOUR = os.path.join("importlib_bootstrap", os.pardir, "")  # see the top of shims/__init__.py
PACKAGE_FOLDER = (os.path.dirname(os.path.dirname(__file__)) + os.sep).replace(_DETOUR, "")


def say(message: str) -> None:
    """One line on stderr. A closed or missing stream must not stop the job."""
    try:
        sys.stderr.write(f"shims: {message}\n")
        sys.stderr.flush()
    except (AttributeError, OSError, ValueError):
        pass


def warn(message: str) -> None:
    """A ShimsWarning at the user's line. Under `-W error` it is printed, so that the user's import goes on."""
    import warnings

    frame = sys._getframe()
    while frame.f_back and frame.f_code.co_filename.startswith((PACKAGE_FOLDER, "<frozen ")):
        frame = frame.f_back
    where = (frame.f_code.co_filename, frame.f_lineno, frame.f_globals.get("__name__", "__main__"))
    try:
        warnings.warn_explicit("shims: " + message, ShimsWarning, *where)
    except ShimsWarning:
        say(message)


def nearest(word: str, known: "Iterable[str]", cutoff: float = 0.0) -> str:
    """A sentence that suggests the closest known word, or nothing."""
    import difflib

    close = difflib.get_close_matches(word[:200], list(known), 1, cutoff)
    return f" Did you mean {close[0]}?" if close else ""
