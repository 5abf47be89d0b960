"""Finds the variables that a worker will read, in the user's code and in installed packages.

A forked worker sees their current values. A spawned one has only what importing gives, unless they are sent.
"""

import contextlib
import dis
import functools
import os
import sys
import types
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple, Union

from shims.libraries import LIBRARIES
from shims.support.pickling import receiving, script
from shims.support.pickling.fingerprints import fingerprint
from shims.support.pickling.receiving import Call

IMMUTABLE = frozenset({type(None), bool, int, float, complex, str, bytes, tuple, frozenset})

# Whose module this is. The state of BASE modules (Python, frameworks, shims) is each process's own.
BASE, INSTALLED, USER = range(3)
_BASE_PACKAGES = {name.split(".")[0] for name in LIBRARIES} | {"shims", "cloudpickle"}
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep


class Variable:
    """A global of the module with this name, or an attribute of this class."""

    def __init__(self, owner: Union[str, type], name: str, value: object) -> None:
        self.owner, self.name, self.value = owner, name, value
        self.is_installed = _is_installed(owner)

    def assignment(self, needs: "Needs", payload: bytes) -> Call:
        """`payload` is the value, pickled on its own."""
        aliases = needs.aliases.get(id(self.value), [])
        if self.is_installed:
            return Call(
                receiving.assign_if_changed, self.owner, self.name, fingerprint(self.value), payload, aliases
            )
        return Call(receiving.assign, self.owner, self.name, self.value, aliases)

    def substitute(self, needs: "Needs", obstacle: str) -> Call:
        parents = None if (self.owner, self.name) in needs.assigned else fingerprint(self.value)
        if self.is_installed:
            kind = type(self.value).__qualname__
            return Call(receiving.keep_own_in_package, self.owner, self.name, kind, parents, obstacle)
        return Call(receiving.keep_own, self.owner, self.name, parents, obstacle)


class Needs:
    """The variables still to be sent, which grow as functions and classes are met."""

    def __init__(self, like: Optional["Needs"] = None) -> None:
        self.pending: List[Variable] = []
        #: The globals that the worker's code assigns itself.
        self.assigned: Set[Tuple[Union[str, type], str]] = set()
        self._added: Set[Tuple[Union[str, type], str]] = set()
        self._followed: Dict[int, object] = {}
        # By id: where the child finds its own copy of an object, and the globals that share one object.
        self.singletons: Dict[int, Tuple[str, str]] = like.singletons if like else {}
        self.aliases: Dict[int, List[Tuple[str, str]]] = like.aliases if like else {}
        if like is None:
            self._index_modules()

    def add(self, namespace: Dict[str, Any], name: str) -> None:
        if name in namespace:
            self._add(module_name(namespace), name, namespace[name])

    def follow(self, definition: object) -> None:
        """Add what a function or the methods of a class read."""
        waiting: List[Any] = [definition]
        while waiting:
            obj = waiting.pop()
            if id(obj) in self._followed:
                continue
            self._followed[id(obj)] = obj
            kind = type(obj)
            if kind is types.FunctionType:
                if _whose(obj.__globals__) != BASE and module_name(obj.__globals__):
                    self._add_reads(obj)
                waiting += [value for value in _closure_values(obj) if callable(value)]  # it may decorate
            elif issubclass(kind, type):
                if _whose(_namespace(sys.modules.get(obj.__module__))) != BASE:
                    self._add_class_data(obj)
                    waiting += [*obj.__bases__, *vars(obj).values()]
            elif kind in (staticmethod, classmethod, types.MethodType):
                waiting.append(obj.__func__)
            elif kind is property:
                waiting += [obj.fget, obj.fset]
            elif kind.__module__ == "functools":  # a cache, a cached property, a partial
                waiting += [getattr(obj, name, None) for name in ("__wrapped__", "func")]

    def _add(self, owner: Union[str, type], name: str, value: object) -> None:
        if (owner, name) not in self._added and not name.startswith("__"):
            self._added.add((owner, name))
            if _is_installed(owner) and _comes_with_its_package(value):
                self.follow(value)
                return
            self.pending.append(Variable(owner, name, value))
            if type(value).__module__ == "functools":
                self.follow(value)

    def _add_reads(self, function: Any) -> None:
        read, assigned, _ = _names(function.__code__)
        self.assigned.update((module_name(function.__globals__), name) for name in assigned)
        for name in read:
            self.add(function.__globals__, name)
        for namespace, name in _module_attributes(function):
            if _whose(namespace) != BASE and module_name(namespace):
                self.add(namespace, name)

    def _add_class_data(self, cls: type) -> None:
        if type(cls).__setattr__ is type.__setattr__:  # not an enum, or another class that guards itself
            for name, value in vars(cls).items():
                if not (name.startswith("_") or hasattr(type(value), "__get__")):
                    self._add(cls, name, value)

    def _index_modules(self) -> None:
        for module, loaded in list(sys.modules.items()):
            namespace = _namespace(loaded)
            if module_name(namespace) != module:
                continue
            is_base, package = _whose(namespace) == BASE, module.split(".")[0]
            for name, value in list(namespace.items()):
                kind = type(value)
                # A class written in C may not know its module, and cannot be sent by value.
                if (
                    kind is type
                    and getattr(value, "__module__", "") == "builtins"
                    and module not in script.NAMES
                ):
                    self.singletons.setdefault(id(value), (module, name))
                if kind in IMMUTABLE or issubclass(kind, (type, types.FunctionType, types.ModuleType)):
                    continue
                if is_base and (kind is object or str(kind.__module__).split(".")[0] == package):
                    self.singletons.setdefault(id(value), (module, name))
                elif not is_base:
                    self.aliases.setdefault(id(value), []).append((module, name))
        for stream in ("stdin", "stdout", "stderr"):
            if getattr(sys, stream) is not None:
                self.singletons[id(getattr(sys, stream))] = "sys", stream


def module_name(namespace: Dict[str, Any]) -> str:
    """The name under which a child finds the module with these globals, or "" if there is none."""
    name = namespace.get("__name__")
    if name in script.NAMES:
        return "__main__"
    return name if isinstance(name, str) and _namespace(sys.modules.get(name)) is namespace else ""


def module_reference(module: object) -> Optional[Call]:
    name = module_name(_namespace(module))
    return Call(receiving.look_up, name, "") if name else None


def imports_of(function: Any) -> List[object]:
    """What brings in the modules that a function of the user's names, and the submodules that it uses."""
    namespace = function.__globals__
    if _whose(namespace) == BASE:
        return []
    imports: List[object] = [
        Call(receiving.assign, module_name(namespace), name, namespace[name], [])
        for name in _names(function.__code__)[0]
        if _is_module(namespace.get(name))
    ]
    return imports + [
        parent[name]
        for parent, name in _module_attributes(function)
        if _is_module(parent[name]) and vars(parent[name])["__name__"] == f"{parent['__name__']}.{name}"
    ]


def _module_attributes(function: Any) -> Iterator[Tuple[Dict[str, Any], str]]:
    """Each `module.name` that the function may use, with the module as its globals."""
    read, _, mentioned = _names(function.__code__)
    values = [function.__globals__.get(name) for name in read] + list(_closure_values(function))
    seen = set()
    while values:
        value = values.pop()
        if _is_module(value) and id(value) not in seen:
            seen.add(id(value))
            namespace = _namespace(value)
            for name in sorted(mentioned.intersection(namespace)):
                values.append(namespace[name])
                yield namespace, name


@functools.lru_cache(maxsize=1024)
def _names(code: types.CodeType) -> Tuple[List[str], Set[str], Set[str]]:
    """The globals that the code reads, those that it assigns, and all its names, attributes included."""
    read, assigned = set(), set()
    mentioned: Set[str] = set()
    codes = [code]
    while codes:
        code = codes.pop()
        codes += [constant for constant in code.co_consts if isinstance(constant, types.CodeType)]
        mentioned.update(code.co_names)
        for instruction in dis.get_instructions(code):
            if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
                read.add(instruction.argval)
            elif instruction.opname == "STORE_GLOBAL":
                assigned.add(instruction.argval)
    return sorted(read), assigned, mentioned


def _closure_values(function: Any) -> Iterator[object]:
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # not assigned yet
            yield cell.cell_contents


def _is_installed(owner: Union[str, type]) -> bool:
    return (
        _whose(_namespace(sys.modules.get(owner if isinstance(owner, str) else owner.__module__)))
        == INSTALLED
    )


def _comes_with_its_package(value: object) -> bool:
    """Whether it is a module, or a definition that the user did not write. The child's import makes those."""
    if issubclass(type(value), (*script.DEFINITIONS, types.BuiltinFunctionType)):
        return _whose(_namespace(sys.modules.get(getattr(value, "__module__", "")))) != USER
    return _is_module(value)


def _whose(namespace: Dict[str, Any]) -> int:
    name, file = str(namespace.get("__name__")), namespace.get("__file__")
    if name in script.NAMES:
        return USER
    if name.split(".")[0] in _BASE_PACKAGES:
        return BASE
    if not isinstance(file, str):  # built in, unless it is a folder without an __init__.py
        return INSTALLED if "__path__" in namespace else BASE
    if "-packages" + os.sep in file:
        return INSTALLED
    return BASE if file.startswith(_STANDARD_LIBRARY) else USER


def _is_module(value: object) -> bool:
    return issubclass(type(value), types.ModuleType) and bool(module_name(_namespace(value)))


def _namespace(module: object) -> Dict[str, Any]:
    try:
        return object.__getattribute__(module, "__dict__")  # getattr would wake a lazy module
    except AttributeError:
        return {}
