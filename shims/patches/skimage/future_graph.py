import pkgutil
import sys
from typing import Any

import shims
from shims.tables import Edits

_STUB = "skimage.future.graph"


class _WithoutTheStub:
    """The finder of the folder `future`."""

    def __init__(self, finder: Any, edits: Edits) -> None:
        self._finder, self._edits = finder, edits

    def __getattr__(self, name: str) -> Any:
        return getattr(self._finder, name)

    def find_spec(self, name: str, target: Any = None) -> Any:
        if name != _STUB:
            return self._finder.find_spec(name, target)
        self._edits.fired(f"the stub of {_STUB} is passed over")
        return None


@shims.patch(
    "skimage-future-graph",
    "skimage",
    ">=0.20,<0.22",
    kind="restore",
    symptoms=["The `skimage.future.graph` submodule was moved"],
    cause="These releases keep a module of that name, which only raises.",
    change="It is passed over, so that `skimage-names` serves the module as on later releases.",
)
def future_graph(skimage: Any, edits: Edits) -> None:
    """`skimage.future.graph`, on the releases that have a stub in its place."""

    def hide(future: Any, edits: Edits) -> None:
        for folder in future.__path__:
            edits.set(sys.path_importer_cache, folder, _WithoutTheStub(pkgutil.get_importer(folder), edits))

    edits.on_import("skimage.future", hide)
