"""Period patches whose logic is loaded at its first use."""

from shims.core import callers
from shims.core.hook import hidden_from_warnings
from shims.core.layers import with_shortcut
from shims.core.rows import Row
from shims.support.failed_calls import entered_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from shims.core.edits import Edits
    from shims.core.layers import WrapLayer


class Meaning(Row):
    """Old code that calls the function at `place` gets `target(edits, original, ...)` instead.

    within  packages that pass the call on for the old code, where the place is not called directly
    when    for a busy place, `when(args, kwargs)` is a cheap test that is false for calls that never changed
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
        within, when = self.within, self.when
        is_old = entered_by_old_code if within else callers.called_by_old_code

        def loaded() -> "list[Any]":
            target.append(self.resolve(self.target))
            return target

        @hidden_from_warnings
        def call(*args: "Any", **kwargs: "Any") -> "Any":
            if (not when or when(args[1:], kwargs)) and is_old(*within):
                return (target or loaded())[0](edits, *args, **kwargs)
            return args[0](*args[1:], **kwargs)

        def shortcut(layer: "WrapLayer") -> "Callable[..., Any]":
            def patched(*args: "Any", **kwargs: "Any") -> "Any":
                if (not when or when(args, kwargs)) and edits.active and is_old(*within):
                    return (target or loaded())[0](edits, layer.inner, *args, **kwargs)
                return layer.inner(*args, **kwargs) if kwargs else layer.inner(*args)

            return patched

        (self.wrap or type(edits).wrap)(edits, owner, name, with_shortcut(call, shortcut))
