"""Calls that still work, and mean something else than they did."""

from shims.core import age
from shims.core.rules.rule import Call, CallRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from shims.core.edits import Edits


class Meaning(CallRule):
    """Old code that calls the function at `place` gets `function(call, *args, **kwargs)` instead.

    when  for a busy place, `when(args, kwargs)` is a cheap test that is false for calls that never changed
    """

    height = 2

    def __init__(
        self,
        place: str,
        function: "Any",
        through: str = "",
        when: "Callable[[Any, Any], object] | None" = None,
        **options: "Any",
    ) -> None:
        super().__init__(place, through=through, **options)
        self.function, self.when = function, when

    @property
    def effect(self) -> str:
        return "has its old meaning"

    def wrappers(self, owner: "Any", rows: "list[Meaning]", edits: "Edits") -> "Iterator[Callable[..., Any]]":
        return (row._wrapper(owner, edits) for row in rows)

    def _wrapper(self, owner: "Any", edits: "Edits") -> "Callable[..., Any]":
        names, through, when = age.names_of(self.name), self.through, self.when

        def with_old_meaning(*args: "Any", **kwargs: "Any") -> "Any":
            original, args = args[0], args[1:]
            if (when is None or when(args, kwargs)) and age.is_old(age.asker_of(names, through)):
                return (self._loaded or self.loaded())(Call(original, self, owner, edits), *args, **kwargs)
            return original(*args, **kwargs)

        return with_old_meaning
