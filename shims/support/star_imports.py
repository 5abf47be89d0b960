"""Lets `from module import *` give old code the names that it used to give."""

from opcode import opname
from typing import Any, Iterable

from shims.tables import ABSENT, Edits, asking_frame, called_by_old_code, wrap_module_getattr


def export_to_old_code(edits: Edits, module: Any, added: Iterable[str], dropped: Iterable[str] = ()) -> None:
    """Serve `__all__` through the module's `__getattr__`, so that it can depend on who asks."""
    todays = module.__all__

    def serve(original: Any, name: str) -> Any:
        if name != "__all__":
            return original(name)
        frame = asking_frame()
        # A package that wraps all of the module's functions has copied this hook, and `__all__` is not its own.
        if frame is not None and opname[frame.f_code.co_code[frame.f_lasti]] == "CALL_FUNCTION_EX":
            return original(name)
        # Libraries clone a namespace with `exec` and an empty dict, which hides who they are.
        if frame is None or "__name__" not in frame.f_globals or not called_by_old_code():
            return todays
        edits.fired(f"from {module.__name__} import *")
        return sorted({*todays, *(name for name in added if hasattr(module, name))}.difference(dropped))

    own_dir = getattr(vars(module).get("__dir__"), "__code__", None)
    if own_dir is not None and "__all__" in own_dir.co_names:
        listing = dir(module)
        edits.set(module, "__dir__", lambda: listing)
    wrap_module_getattr(edits, module, serve)
    edits.set(module, "__all__", ABSENT)
