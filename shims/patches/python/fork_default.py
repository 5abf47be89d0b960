from typing import Any, Callable, Optional

import shims
from shims.tables import Edits, called_by_old_code


@shims.patch(
    "python-fork-default",
    "python",
    kind="period",
    changed="3.14",
    cause="Python 3.14 starts processes through a fork server, so they no longer inherit the program's "
    "globals or its random state, and their targets must be picklable.",
    change="If old code is the first to need the default start method, that becomes fork.",
    limits="A process has one default, so libraries that use it later fork too.",
    apis=["multiprocessing.Pool", "multiprocessing.Process", "concurrent.futures.ProcessPoolExecutor"],
)
def fork_default(python: Any, edits: Edits) -> None:
    """`multiprocessing` forks by default on Linux."""

    def choose(default: Any) -> None:
        undecided = default._actual_context is None and default._default_context._name == "forkserver"
        if undecided and called_by_old_code():
            default.set_start_method("fork")
            edits.fired("the default start method is fork")

    def get_context(original: Callable[..., Any], self: Any, method: Optional[str] = None) -> Any:
        if method is None:
            choose(self)
        return original(self, method)

    def get_start_method(original: Callable[..., Any], self: Any, allow_none: bool = False) -> Any:
        if not allow_none:
            choose(self)
        return original(self, allow_none)

    def install(multiprocessing: Any, edits: Edits) -> None:
        default = multiprocessing.context._default_context
        for wrapper in get_context, get_start_method:
            edits.wrap(type(default), wrapper.__name__, wrapper)
            edits.set(multiprocessing, wrapper.__name__, getattr(default, wrapper.__name__))

    edits.on_import("multiprocessing", install)
