"""Graphs in pickle files. Only a trusted file may name anything but graphs and plain data."""

import pickle
from importlib import import_module
from typing import Any

import networkx
from networkx.utils import open_file

from shims.support import trust
from shims.support.plain_data import NotPlainData, PlainUnpickler

__all__ = ["read_gpickle", "write_gpickle"]

_GRAPH_MODULES = ("graph", "digraph", "multigraph", "multidigraph", "ordered", "coreviews", "reportviews")


def _is_graph_class(kind: object) -> bool:
    """A graph, or one of the views that it keeps."""
    return isinstance(kind, type) and kind.__module__.startswith("networkx.classes.")


class _GraphUnpickler(PlainUnpickler):
    names = {**PlainUnpickler.names, "datetime": PlainUnpickler.names["datetime"] + " time timezone"}

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        if name != "_reconstructor":
            return found
        # How the protocols before 2 make an instance.
        return lambda kind, *rest: object.__new__(kind) if _is_graph_class(kind) else found(kind, *rest)

    def find_other(self, module: str, name: str) -> Any:
        package, _, file = module.rpartition(".")
        if package == "networkx.classes" and file in _GRAPH_MODULES:
            home = import_module(package if file == "ordered" else module)
            found = vars(home).get(name.replace("Ordered", ""))
            if _is_graph_class(found):
                return found
        return super().find_other(module, name)

    def check_call(self, function: Any, args: Any) -> None:
        if _is_graph_class(function) and args != ():
            raise NotPlainData(f"a call of {function.__name__}")
        super().check_call(function, args)

    def is_own(self, target: object) -> bool:
        return _is_graph_class(type(target))


def _adopt_old_state(graph: Any) -> None:
    """networkx 1 kept its dicts under the names that are views today."""
    state = vars(graph)
    if "adj" not in state or "_adj" in state:
        return
    state.pop("edge", None)
    for name in ("adj", "node", "succ", "pred"):
        if name in state:
            state["_" + name] = state.pop(name)


def _load_in_full(file: Any, reason: str) -> Any:
    """The patch wraps this to log the reason."""
    return pickle.load(file, encoding="latin1")


@open_file(0, mode="rb")
def read_gpickle(path: Any) -> Any:
    source = getattr(path, "fileobj", None) or getattr(path, "_fp", path)  # under gzip or bz2
    reason = trust.why_trusted(source)
    if reason:
        graph = _load_in_full(path, reason)
    else:
        try:
            graph = _GraphUnpickler(path, encoding="latin1").load()
        except NotPlainData as error:
            message = f"the file asks for {error}. That is {error.why}. {trust.how_to_trust(source)}"
            raise pickle.UnpicklingError(message) from None
    if isinstance(graph, networkx.Graph):
        _adopt_old_state(graph)
    return graph


@open_file(1, mode="wb")
def write_gpickle(G: Any, path: Any, protocol: int = pickle.HIGHEST_PROTOCOL) -> None:
    pickle.dump(G, path, protocol)
