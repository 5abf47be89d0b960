"""The calls that a by-value pickle makes in the child."""

import functools
import gc
import importlib
import io
import pickle
import sys
import types
from typing import Any, Callable, Dict, List, Mapping, NoReturn, Optional, Tuple, Union

from shims.support.pickling.fingerprints import fingerprint

END = "end"


class Call:
    """A carrier that unpickles as `function(*arguments)`."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self.function, self.arguments = function, arguments

    def __reduce__(self) -> Tuple[Any, ...]:
        return self.function, self.arguments


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, stand_in: object) -> object:
        return stand_in


def unpack(payload: bytes) -> object:
    """The process. The pickles after it set the variables that its code reads."""
    unpickler = _Unpickler(io.BytesIO(payload))
    process = unpickler.load()
    while unpickler.load() != END:
        pass
    return process


def look_up(module: str, path: str) -> object:
    found = importlib.import_module(module)
    return functools.reduce(getattr, path.split("."), found) if path else found


def empty_cell() -> object:
    contents = None
    cell = (lambda: contents).__closure__[0]  # type: ignore[index]  # noqa: F821
    del contents
    return cell


def empty_function(code: types.CodeType, module: str, cells: List[Any]) -> object:
    return types.FunctionType(code, _namespaces(module)[0], closure=tuple(cells))


def fill_function(
    function: object, imported: object, contents: List[Tuple[Any, object]], attributes: Dict[str, object]
) -> object:
    for cell, value in contents:
        # `cell_contents` is read-only on Python 3.6, so a function with this cell as its closure assigns it.
        types.FunctionType(_cell_setter().__code__, {}, closure=(cell,))(value)
    for name, value in attributes.items():
        setattr(function, name, value)
    return function


def cached_function(function: Callable[..., object], options: Dict[str, Any]) -> object:
    return functools.lru_cache(**options)(function)


def cached_property(function: Callable[[Any], object], name: Optional[str]) -> object:
    descriptor = functools.cached_property(function)
    descriptor.attrname = name
    return descriptor


def _cell_setter(contents: object = None) -> Callable[[object], None]:
    def set_contents(value: object) -> None:
        nonlocal contents
        contents = value

    return set_contents


def assign(owner: Union[str, type], name: str, value: object, aliases: List[Tuple[str, str]]) -> None:
    if isinstance(owner, type):
        setattr(owner, name, value)
        return
    namespaces = _namespaces(owner)
    if type(value) is object and type(namespaces[0].get(name)) is object:
        return  # a sentinel, which default arguments already hold
    for namespace in namespaces:
        namespace[name] = value
    for module, alias in aliases:
        for namespace in _namespaces(module) if module in sys.modules else ():
            namespace[alias] = value


def assign_if_changed(
    owner: Union[str, type], name: str, parents: bytes, payload: bytes, aliases: List[Tuple[str, str]]
) -> None:
    """For an installed package. Most of its globals never change, and not all of them survive a pickle."""
    if not _has_same(owner, name, parents):
        try:
            value = _Unpickler(io.BytesIO(payload)).load()
        except Exception as error:
            value = NotSent(f"a worker process uses {name}, but cannot rebuild it: {error!r}")
        assign(owner, name, value, aliases)


def keep_own(owner: Union[str, type], name: str, parents: Optional[bytes], obstacle: str) -> None:
    """For a variable that cannot be sent: this process's own will do if it holds the same."""
    if not _has_same(owner, name, parents):
        assign(owner, name, NotSent(f"a worker process uses {name}, but cannot be sent {obstacle}"), [])


def keep_own_in_package(
    owner: Union[str, type], name: str, kind: str, parents: Optional[bytes], obstacle: str
) -> None:
    """A package makes its locks, threads and pools on first use. Only a config that has changed is a fault."""
    if type(_namespace_of(owner).get(name)).__qualname__ == kind and not name.startswith("_"):
        keep_own(owner, name, parents, obstacle)


def _namespace_of(owner: Union[str, type]) -> Mapping[str, Any]:
    return vars(owner) if isinstance(owner, type) else _namespaces(owner)[0]


def _has_same(owner: Union[str, type], name: str, parents: Optional[bytes]) -> bool:
    """`parents` is the fingerprint of the parent's value, or None if any value will do."""
    namespace = _namespace_of(owner)
    return name in namespace and (parents is None or parents == fingerprint(namespace[name]))


class NotSent:
    """Raises only when it is used: the code that names a variable may never run in the worker."""

    def __init__(self, message: str) -> None:
        vars(self)["message"] = message

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise pickle.PicklingError(vars(self)["message"])

    __getattr__ = __setattr__ = __call__ = __enter__ = __exit__ = __bool__ = __len__ = _refuse
    __getitem__ = __setitem__ = __contains__ = __iter__ = __next__ = __str__ = _refuse


def _namespaces(module: str) -> List[Dict[str, Any]]:
    """The globals that the module's functions use, and then the module's attributes if those are a copy."""
    attributes = vars(importlib.import_module(module))
    return [_script_globals(), attributes] if module == "__main__" else [attributes]


@functools.lru_cache(maxsize=1)
def _script_globals() -> Dict[str, Any]:
    """multiprocessing runs the script in one dict, and fills the new `__main__` with a copy of it."""
    attributes = vars(sys.modules["__main__"])
    for search in (attributes.values, gc.get_objects):
        for value in search():
            if type(value) is types.FunctionType and value.__globals__.get("__name__") == "__mp_main__":
                if value.__globals__.get("__file__") == attributes.get("__file__"):
                    return value.__globals__
    return attributes
