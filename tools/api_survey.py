"""Runs on a stack, for tools/api_diff.py. It must work on Python 3.7.

    api_survey.py list LIBRARY OUT           what the library offers
    api_survey.py check LIST OUT [shims]     which entries of such a list are missing here

An entry is "module", "module:name" or "module:Class.member", and maps to [is it public, its keywords].
"""

import importlib
import inspect
import json
import os
import pkgutil
import sys
import warnings
from typing import Any, Dict, Iterator, List, Optional

Entries = Dict[str, Any]

# Importing these runs a program, opens a window or only tests the library.
NOT_LIBRARY_CODE = set(
    "__main__ antigravity backends benchmarks conftest distutils ensurepip f2py idlelib lib2to3 qt_editor setup "
    "sphinxext test testing tests this tkinter turtle turtledemo viewer ImageQt ImageTk _plugins".split()
)


def module_names(library: str) -> Iterator[str]:
    if library == "python":
        folder = os.path.dirname(os.__file__)
        found = [
            module.name for module in pkgutil.iter_modules([folder, os.path.join(folder, "lib-dynload")])
        ]
        roots = [name for name in [*found, *sys.builtin_module_names] if name[0] != "_"]
    else:
        roots = [library]
    while roots:
        name = roots.pop()
        if NOT_LIBRARY_CODE.isdisjoint(name.split(".")) and load(name) is not None:
            yield name
            roots += [
                child.name for child in pkgutil.iter_modules(vars(load(name)).get("__path__", []), name + ".")
            ]


def load(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit):
        return None


def keywords(value: Any) -> Optional[List[str]]:
    """None where they cannot be told."""
    if "fused" in type(value).__name__:  # old Cython crashes when such a function is inspected
        return None
    try:
        parameters = list(inspect.signature(value).parameters.values())
    except Exception:
        return None
    names = [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    return names + ["**" for p in parameters if p.kind == p.VAR_KEYWORD]


def optional_keywords(value: Any) -> List[str]:
    """Required parameters are left out: they are nearly always passed by position."""
    if not keywords(value):
        return []
    return [p.name for p in inspect.signature(value).parameters.values() if p.default is not p.empty]


def list_entries(library: str) -> Entries:
    entries: Entries = {}
    described: "set[int]" = set()
    listed_bases: "set[type]" = set()
    for name in sorted(module_names(library), key=lambda name: (name.count("."), name)):
        module = load(name)
        open_path = not any(part.startswith("_") for part in name.split("."))
        # Users import from packages and top-level modules; a deeper plain module is how the library is laid out.
        facade = open_path and (hasattr(module, "__path__") or name.count(".") <= library.count(".") + 1)
        entries[name] = [facade, []]
        exported = vars(module).get("__all__")
        for attribute, value in list(vars(module).items()):
            if attribute.startswith("__") or inspect.ismodule(value):
                continue
            home = str(getattr(value, "__module__", name)) if callable(value) else name
            listed = attribute in exported if exported else attribute[0] != "_" and home.startswith(name)
            if not (
                listed or (callable(value) and home == name) or (hasattr(module, "__path__") and open_path)
            ):
                continue
            public, first = facade and listed, id(value) not in described
            described.add(id(value))
            entries[f"{name}:{attribute}"] = [public, optional_keywords(value) if first else []]
            if first and inspect.isclass(value) and (library == "python" or home.startswith(library)):
                for member in new_members(value, listed_bases):
                    arguments = optional_keywords(inspect.getattr_static(value, member, None))
                    entries[f"{name}:{attribute}.{member}"] = [public and member[0] != "_", arguments]
    return entries


def new_members(cls: type, listed_bases: "set[type]") -> List[str]:
    """A member of a base class is listed once, under the first class that has it."""
    bases = [base for base in cls.__mro__[:-1] if base is cls or base not in listed_bases]
    listed_bases.update(bases)
    return sorted({member for base in bases for member in vars(base) if not member.startswith("__")})


def find(entry: str) -> Any:
    """Raises if the entry is missing."""
    module, _, path = entry.partition(":")
    value: Any = importlib.import_module(module)
    for name in filter(None, path.split(".")):
        value = getattr(value, name)
    return value


def missing_entries(entries: Entries, rows: List[Any]) -> Entries:
    """Each missing entry or "entry(keyword)". The members of a missing module or class are missing too."""
    members = {
        (row.place.rpartition(".")[0], row.place.rpartition(".")[2])
        for row in rows
        if hasattr(row, "target") and not hasattr(row, "targets")
    }
    refused = {row.place for row in rows if hasattr(row, "why")}
    taken = {
        (row.place.replace(".__init__", "").split(":")[1], row.keyword)
        for row in rows
        if hasattr(row, "adapt")
    }
    missing = {}
    for entry, (public, old_keywords) in entries.items():
        try:
            if entry in refused:
                raise AttributeError(entry)
            value = find(entry)
        except (Exception, SystemExit):
            if not served_on_instances(entry, members):
                missing[entry] = public
            continue
        now = keywords(value) if old_keywords else None
        path = entry.partition(":")[2]
        for keyword in old_keywords if now is not None and "**" not in now else ():
            spellings = (path, getattr(value, "__qualname__", path))
            if keyword not in (now or ()) and not any((name, keyword) in taken for name in spellings):
                missing[f"{entry}({keyword})"] = public
    return missing


def served_on_instances(entry: str, members: "set[tuple[str, str]]") -> bool:
    owner, _, member = entry.rpartition(".")
    for place, name in members if ":" in owner else ():
        try:
            if name == member and ":" in place and issubclass(find(owner), find(place)):
                return True
        except Exception:
            continue
    return False


def main(action: str, subject: str, out: str, with_shims: str = "") -> None:
    warnings.simplefilter("ignore")
    rows = []
    if with_shims:
        import shims
        from shims.core import registry

        shims.apply()
        shims.status()
        rows = [row for patch in registry.patches.values() for row in patch.rows]
    if action == "list":
        result = list_entries(subject)
    else:
        with open(subject) as file:
            result = missing_entries(json.load(file), rows)
    with open(out, "w") as file:
        json.dump(result, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
