"""cloudpickle, corrected for a child that has the same code as its parent.

On its own it would drop multiprocessing's reducers, copy the script's classes, give each function a
private copy of its globals and closure, and copy such singletons as the generator behind `random.seed`.
"""

import collections
import contextlib
import functools
import io
import sys
import types
from multiprocessing import reduction
from typing import Any, Dict, Optional, Tuple

import cloudpickle

from shims.support.pickling import open_files, receiving, script, state
from shims.support.pickling.receiving import Call

_FUNCTION_ATTRIBUTES = (
    "__name__ __qualname__ __module__ __doc__ __defaults__ __kwdefaults__ __annotations__ __dict__".split()
)


class Pickler(cloudpickle.CloudPickler):
    """Steps in through `persistent_id`, the one hook that every Python calls for every object.

    The ids are `Call`s, which unpickle as the object that they stand for.
    """

    def __init__(self, file: Any, needs: state.Needs, absent: Dict[int, str]) -> None:
        reducers = dict(reduction.ForkingPickler._extra_reducers)  # type: ignore[attr-defined]
        del reducers[types.MethodType]  # it looks the method up by name, which a lambda does not have
        self.dispatch_table = collections.ChainMap(reducers, cloudpickle.CloudPickler.dispatch_table)
        super().__init__(file)
        self.needs, self.absent, self._files = needs, absent, open_files.OpenFiles()
        #: After a failure, the object that could not be pickled.
        self.latest: object = None
        # By id, with the original, which must stay alive for its id to stay unique.
        self._stand_ins: Dict[int, Tuple[object, Call]] = {}

    def persistent_id(self, obj: Any) -> Optional[Call]:
        kind = type(obj)
        if kind in state.IMMUTABLE or kind is Call:
            return None
        self.latest = obj
        if id(obj) in self._stand_ins:
            return self._stand_ins[id(obj)][1]
        if issubclass(kind, script.DEFINITIONS):
            return self._definition(obj)
        if issubclass(kind, types.ModuleType):
            return state.module_reference(obj)
        place = self.needs.singletons.get(id(obj))
        if place:
            return Call(receiving.look_up, *place)
        reopened = self._files.stand_in(obj)
        if reopened:
            return self._remember(obj, reopened)
        if kind is getattr(functools, "cached_property", None):  # it may hold a lock
            return self._remember(obj, Call(receiving.cached_property, obj.func, obj.attrname))
        if kind is io.TextIOWrapper:  # cloudpickle would send a copy of the text, and writes would be lost
            raise TypeError("cannot pickle an open file")
        if kind.__module__ == "multiprocessing.synchronize" and _is_for_fork_only(obj):
            raise TypeError("a lock made for the fork start method cannot go to a spawned process")
        return None

    def _definition(self, obj: Any) -> Optional[Call]:
        self.needs.follow(obj)
        if id(obj) in self.absent:  # under its own name there, so that a batch can bring it back
            self.needs.add(vars(sys.modules["__main__"]), self.absent[id(obj)])
        elif self._is_found_by_name(obj):
            if obj.__module__ in script.NAMES:
                return self._remember(obj, Call(receiving.look_up, "__main__", obj.__qualname__))
            return None
        if id(obj) in self.needs.singletons:
            return Call(receiving.look_up, *self.needs.singletons[id(obj)])
        if isinstance(obj, types.FunctionType) and state.module_name(obj.__globals__):
            return self._function(obj)
        if type(obj) is script.CACHED_FUNCTION:
            options = getattr(obj, "cache_parameters", lambda: {"maxsize": obj.cache_info().maxsize})()
            return self._remember(obj, Call(receiving.cached_function, obj.__wrapped__, options))
        return None

    def _is_found_by_name(self, obj: Any) -> bool:
        found: object = sys.modules.get(obj.__module__)
        for name in getattr(obj, "__qualname__", "").split("."):
            found = getattr(found, name, None)
            if id(found) in self.absent:
                return False
        return found is obj

    def _function(self, function: Any) -> Call:
        """An empty function first and then its contents, which may lead back to it."""
        cells, contents = [], []
        for cell in function.__closure__ or ():
            if id(cell) not in self._stand_ins:  # functions that share a variable go on sharing it
                stand_in = self._remember(cell, Call(receiving.empty_cell))
                with contextlib.suppress(ValueError):  # not assigned yet
                    contents.append((stand_in, cell.cell_contents))
            cells.append(self._stand_ins[id(cell)][1])
        attributes = {}
        for name in _FUNCTION_ATTRIBUTES:
            with contextlib.suppress(NameError):  # from 3.14 annotations are evaluated only now
                attributes[name] = getattr(function, name)
        home = state.module_name(function.__globals__)
        empty = self._remember(function, Call(receiving.empty_function, function.__code__, home, cells))
        # Unpickling may already call the function, as a `__setstate__`, so its modules cannot wait.
        imports = state.imports_of(function)
        return Call(receiving.fill_function, empty, imports, contents, attributes)

    def _remember(self, obj: object, stand_in: Call) -> Call:
        self._stand_ins[id(obj)] = obj, stand_in
        return stand_in


def _is_for_fork_only(lock: object) -> bool:
    """Such a lock has no name to be opened by. Older Pythons send it anyway, and the child crashes."""
    return sys.platform != "win32" and getattr(getattr(lock, "_semlock", None), "name", "") is None
