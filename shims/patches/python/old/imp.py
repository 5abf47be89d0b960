"""The `imp` module, on importlib."""

import _imp
import os
import sys
import tokenize
from _imp import acquire_lock, is_builtin, is_frozen, lock_held, release_lock  # noqa: F401
from importlib import import_module, machinery, reload, util  # noqa: F401
from importlib.util import cache_from_source, source_from_cache  # noqa: F401
from types import ModuleType
from typing import IO, Any, List, Optional, Tuple

Description = Tuple[str, str, int]

SEARCH_ERROR, PY_SOURCE, PY_COMPILED, C_EXTENSION, PY_RESOURCE = range(5)
PKG_DIRECTORY, C_BUILTIN, PY_FROZEN, PY_CODERESOURCE, IMP_HOOK = range(5, 10)


def new_module(name: str) -> ModuleType:
    return ModuleType(name)


def get_magic() -> bytes:
    return util.MAGIC_NUMBER


def get_tag() -> str:
    return sys.implementation.cache_tag


def get_suffixes() -> List[Description]:
    kinds = [
        (machinery.EXTENSION_SUFFIXES, "rb", C_EXTENSION),
        (machinery.SOURCE_SUFFIXES, "r", PY_SOURCE),
        (machinery.BYTECODE_SUFFIXES, "rb", PY_COMPILED),
    ]
    return [(suffix, mode, kind) for suffixes, mode, kind in kinds for suffix in suffixes]


def _package_file(folder: str) -> Optional[str]:
    files = (os.path.join(folder, name) for name in ("__init__.py", "__init__.pyc"))
    return next(filter(os.path.isfile, files), None)


def find_module(name: str, path: Optional[List[str]] = None) -> Tuple[Optional[IO[Any]], Any, Description]:
    if not isinstance(name, str):
        raise TypeError(f"'name' must be a str, not {type(name)}")
    if path is not None and not isinstance(path, list):
        raise RuntimeError(f"'path' must be None or a list, not {type(path)}")
    if path is None and _imp.is_builtin(name):
        return None, None, ("", "", C_BUILTIN)
    for folder in sys.path if path is None else path:
        stem = os.path.join(folder, name)
        if _package_file(stem):
            return None, stem, ("", "", PKG_DIRECTORY)
        for suffix, mode, kind in get_suffixes():
            if os.path.isfile(stem + suffix):
                file = tokenize.open(stem + suffix) if kind == PY_SOURCE else open(stem + suffix, mode)
                return file, stem + suffix, (suffix, mode, kind)
    # Last, since modules such as `os` have become frozen and old code expects their files.
    if path is None and _imp.is_frozen(name):
        return None, None, ("", "", PY_FROZEN)
    raise ImportError(f"No module named {name!r}", name=name)


def _load(loader: Any, file: Optional[IO[Any]] = None) -> ModuleType:
    from .loaders import load_module

    if file is not None and not file.closed and not os.path.exists(loader.path):
        with file:  # the path is only a label
            content = file.read()
        loader.get_code = lambda name: loader.source_to_code(content, loader.path)
    return load_module(loader)


def load_source(name: str, pathname: str, file: Optional[IO[Any]] = None) -> ModuleType:
    return _load(machinery.SourceFileLoader(name, os.fspath(pathname)), file)


def load_compiled(name: str, pathname: str, file: Optional[IO[Any]] = None) -> ModuleType:
    return _load(machinery.SourcelessFileLoader(name, os.fspath(pathname)))


def load_dynamic(name: str, path: str, file: Optional[IO[Any]] = None) -> ModuleType:
    sys.modules.pop(name, None)
    return _load(machinery.ExtensionFileLoader(name, os.fspath(path)))


def load_package(name: str, path: str) -> ModuleType:
    file = _package_file(path) if os.path.isdir(path) else path
    if file is None:
        raise ValueError(f"{path!r} is not a package")
    return load_compiled(name, file) if file.endswith(".pyc") else load_source(name, file)


def load_module(name: str, file: Optional[IO[Any]], filename: str, details: Description) -> ModuleType:
    kind = details[2]
    if kind in (C_BUILTIN, PY_FROZEN):
        return import_module(name)
    if kind == PKG_DIRECTORY:
        return load_package(name, filename)
    loaders = {PY_SOURCE: load_source, PY_COMPILED: load_compiled, C_EXTENSION: load_dynamic}
    if kind not in loaders:
        raise ImportError(f"Don't know how to import {name} (type code {kind})", name=name)
    return loaders[kind](name, filename, file)
