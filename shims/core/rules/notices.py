"""Calls that meet a caveat. They are watched, and left as they are."""

from shims.core import age
from shims.core.rules.rule import CallRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from shims.core.edits import Edits

# `shows` may cost as much as the call, so it sees this many results, and then one in this many.
_SAMPLE = 100


class Notice(CallRule):
    """For a caveat: old code meets it when a call of the function at `place` returns.

    when   `when(args, kwargs)` is a cheap test, made before the call, that is false for calls that never changed
    shows  `shows(result, args, kwargs)` is a test of the data, which may be slow
    """

    height = 5

    def __init__(
        self,
        place: str,
        when: "Callable[[Any, Any], object] | None" = None,
        shows: "Callable[[Any, Any, Any], object] | None" = None,
        **options: "Any",
    ) -> None:
        super().__init__(place, **options)
        self.when, self.shows = when, shows

    @property
    def effect(self) -> str:
        return "is watched"

    def wrappers(self, owner: "Any", rows: "list[Notice]", edits: "Edits") -> "Iterator[Callable[..., Any]]":
        return (row._wrapper(edits) for row in rows)

    def _wrapper(self, edits: "Edits") -> "Callable[..., Any]":
        caveat: "Any" = edits.patch
        names, through, when, shows = age.names_of(self.name), self.through, self.when, self.shows
        results = 0

        def watched(*args: "Any", **kwargs: "Any") -> "Any":
            nonlocal results
            original, args = args[0], args[1:]
            if caveat.is_met or not _passes(when, args, kwargs):
                return original(*args, **kwargs)
            result = original(*args, **kwargs)
            if age.is_old(age.asker_of(names, through)):
                results += 1
                is_sampled = shows is None or results <= _SAMPLE or results % _SAMPLE == 0
                if is_sampled and _passes(shows, result, args, kwargs):
                    caveat.meet(edits.version)
            return result

        return watched


def _passes(test: "Callable[..., object] | None", *arguments: object) -> bool:
    try:
        return test is None or bool(test(*arguments))
    except Exception:  # an argument that the test did not expect is for the library to judge
        return False
