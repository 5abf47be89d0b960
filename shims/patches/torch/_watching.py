"""Logs a patch that only averts an error of `backward`, when a pass would have met that error."""

import sys
from contextlib import suppress

from shims.core.hook import hidden_from_warnings
from shims.core.layers import CodeLayer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shims.core.edits import Edits

# Looking costs a small training step several percent.
MAX_PASSES = 100
LIMITS = f"After {MAX_PASSES} backward passes that did not need it, shims stops looking, and logs that."


class Watch:
    """Asks `needed(outputs)` at the start of each `backward` and `autograd.grad`, until it has logged.

    The answer is None for a pass that the patch has no part in.
    """

    def __init__(self, detail: str, needed: "Callable[[Any], bool | None]", edits: "Edits") -> None:
        self.detail, self.needed, self.edits = detail, needed, edits
        self.is_on, self.passes = True, 0

        @hidden_from_warnings
        def make_grads(stock: "Any", outputs: "Any", *args: "Any", **kwargs: "Any") -> "Any":
            if self.is_on:
                self.look(outputs)
            return stock(outputs, *args, **kwargs)

        # Not `edits.wrap`, since this comes off by itself.
        self.layers = [CodeLayer(sys.modules["torch"].autograd._make_grads, make_grads)]
        edits.on_undo(self.stop)

    def look(self, outputs: "Any" = ()) -> None:
        needed = self.needed(outputs)
        self.passes += needed is not None
        if needed:
            self.log()
        elif self.passes >= MAX_PASSES:
            self.log(f"not needed in {MAX_PASSES} passes, and no longer watched: ")

    def log(self, prefix: str = "") -> None:
        self.stop()
        self.edits.fired(prefix + self.detail)

    def stop(self) -> None:
        self.is_on = False
        with suppress(IndexError):  # stopped already, perhaps by another thread
            self.layers.pop().remove()
