"""Decides whether a function that old code scripts is compiled or stays Python."""

import functools
import sys
import types

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.core.messages import warn
from shims.support.torch_compilers import missed_patches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_OF_A_SCRIPT_FUNCTION = ("code", "graph", "graph_for", "inlined_graph", "name", "qualified_name", "schema")


def or_python(stock: "Any", edits: "Edits") -> "Any":
    """Not for `edits.wrap`: torch counts the frames up to its caller, to look names up there."""

    @hidden_from_warnings
    def script(obj: "Any", _frames_up: int = 0, **options: "Any") -> "Any":
        if not (edits.active and isinstance(obj, types.FunctionType) and _old_code_asked()):
            return stock(obj, _frames_up=_frames_up + 1, **options)
        cache = sys.modules["torch.jit._state"]._jit_caching_layer
        cached = set(cache)
        with missed_patches() as missed:
            try:
                compiled = stock(obj, _frames_up=_frames_up + 1, **options)
            except Exception:  # its front end has error classes of its own
                compiled = None
        if compiled is not None and not missed:
            return compiled
        # Or else the next function that calls one of these would get it compiled, unnoticed.
        for function in set(cache) - cached:
            del cache[function]
        reason = "TorchScript fails on it" if compiled is None else f"TorchScript skips {', '.join(missed)}"
        edits.fired(f"{obj.__qualname__} runs as Python: {reason}")
        edits.tell("scripted functions run as Python where TorchScript would lose their old meaning")
        return obj if compiled is None else _standing_in(obj, compiled)

    return script


def _old_code_asked() -> bool:
    """`torch.jit.script` itself passes the call on. The compiler's own calls come from `_recursive`."""
    return called_by_old_code("torch.jit._script")


def _standing_in(function: "Any", compiled: "Any") -> "Any":
    """A copy of the function that can be inspected and saved as the compiled one can."""
    copy: "Any" = types.FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    copy.__kwdefaults__ = function.__kwdefaults__
    functools.update_wrapper(copy, function)

    def saving(method: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        warn(f"{function.__qualname__} is saved with today's meanings, so it may differ from eager code.")
        return method(*args, **kwargs)

    vars(copy).update({name: getattr(compiled, name) for name in _OF_A_SCRIPT_FUNCTION})
    for name in ("save", "save_to_buffer"):
        setattr(copy, name, functools.partial(saving, getattr(compiled, name)))
    return copy
