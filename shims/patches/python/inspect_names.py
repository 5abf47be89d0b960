import shims
from shims.tables import Edits, Name, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

table(
    "python-inspect",
    "python",
    [
        Name("inspect:" + name, ".old.argspec:" + name, "3.11")
        for name in ("getargspec", "formatargspec", "ArgSpec")
    ],
    summary="`inspect.getargspec`, `formatargspec` and `ArgSpec`",
    cause="Python 3.11 removed them in favour of `inspect.signature`.",
    change="As before, `getargspec` refuses a function that has annotations or keyword-only parameters, "
    "unless it belongs to one of today's libraries, which have gained both since.",
)


@shims.patch(
    "python-getargspec-libraries",
    "python",
    ">=3.8,<3.11",
    kind="restore",
    cause="Today's libraries have gained annotations and keyword-only parameters, which `getargspec` refuses.",
    change="For their functions it answers as `python-inspect` does on later Pythons.",
)
def getargspec_libraries(python: object, edits: Edits) -> None:
    """`inspect.getargspec` reads the functions of today's libraries, on the Pythons that still have it."""

    def getargspec(original: "Any", func: object) -> object:
        try:
            return original(func)
        except ValueError:
            if not edits.serves(ValueError, "3.11"):
                raise
        from .old import argspec

        found = argspec.getargspec(func)
        edits.fired("inspect.getargspec of a function with annotations or keyword-only parameters")
        return found

    edits.on_import("inspect", lambda inspect, edits: edits.wrap(inspect, "getargspec", getargspec))
