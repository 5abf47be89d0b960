"""Period patches whose logic is loaded at its first use."""

from shims.core import callers
from shims.core.hook import hidden_from_warnings
from shims.core.rows import Row
from shims.support.failed_calls import entered_by_old_code, set_method

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from shims.core.edits import Edits


class Meaning(Row):
    """Old code that calls the function at `place` gets `target(edits, original, ...)` instead.

    within  packages that pass the call on for the old code, where the place is not called directly
    when    for a busy place, `when(args, kwargs)` is a cheap test that is false for calls that never changed.
            A method that has one must be a plain method
    """

    def __init__(
        self,
        place: str,
        target: str,
        within: "Sequence[str]" = (),
        wrap: "Callable[..., None] | None" = None,
        when: "Callable[[Any, Any], object] | None" = None,
    ) -> None:
        self.place, self.target, self.within, self.wrap, self.when = place, target, within, wrap, when

    def install(self, owner: "Any", name: str, edits: "Edits") -> None:
        target: "list[Any]" = []
        within, stock = self.within, getattr(owner, name)
        when: "Any" = self.when

        @hidden_from_warnings
        def call(*args: "Any", **kwargs: "Any") -> "Any":
            if (when and not when(args[1:], kwargs)) or not (
                entered_by_old_code(*within) if within else callers.called_by_old_code()
            ):
                return args[0](*args[1:], **kwargs)
            if not target:
                target.append(self.resolve(self.target))
            return target[0](edits, *args, **kwargs)

        # One frame, where edits.wrap takes two.
        def method(*args: "Any", **kwargs: "Any") -> "Any":
            if when(args, kwargs) and edits.active:
                return call(stock, *args, **kwargs)
            return stock(*args, **kwargs)

        if when and not self.wrap and isinstance(owner, type):
            set_method(edits, owner, name, hidden_from_warnings(method))
        else:
            (self.wrap or type(edits).wrap)(edits, owner, name, call)
