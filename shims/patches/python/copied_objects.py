import shims
from shims.tables import Edits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


@shims.patch(
    "python-frame-locals",
    "python",
    kind="period",
    changed="3.13",
    symptoms=["cannot pickle 'FrameLocalsProxy' object"],
    cause="Since Python 3.13, `frame.f_locals` of a function is a live view and not a dict.",
    change="Copying or pickling the view gives a dict.",
    limits="`isinstance(frame.f_locals, dict)` stays false.",
)
def frame_locals(python: "Any", edits: Edits) -> None:
    """`frame.f_locals` can be copied and pickled."""
    import copyreg

    def as_dict(view: "Any") -> object:
        edits.fired("copied f_locals as a dict")
        return dict, (dict(view),)

    view_type: "Any" = type(python._getframe().f_locals)
    edits.set(copyreg.dispatch_table, view_type, as_dict)


@shims.patch(
    "python-pickle-count",
    "python",
    kind="period",
    changed="3.14",
    symptoms=["cannot pickle 'itertools.count' object"],
    cause="Python 3.14 can no longer copy or pickle the iterators of `itertools`, nor so any object that "
    "numbers things with a counter.",
    change="A counter of integers or floats is copied and pickled with its next value and its step.",
    limits="`cycle`, `chain` and the others do not show their state, and still fail.",
)
def pickle_count(python: object, edits: Edits) -> None:
    """`itertools.count` can be copied and pickled."""
    import copyreg
    import itertools

    def reduce(counter: object) -> object:
        from ast import literal_eval

        try:
            arguments = literal_eval(repr(counter)[len("count") : -1] + ",)")
        except (SyntaxError, ValueError):
            raise TypeError(f"cannot pickle {counter!r}") from None
        edits.fired("itertools.count is copied or pickled")
        return itertools.count, arguments

    counter_type: "Any" = itertools.count
    edits.set(copyreg.dispatch_table, counter_type, reduce)
