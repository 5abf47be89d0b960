"""Files that lie beside a module."""

import atexit
import os
import sys
import zipimport
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import IO, Any, List

from .distributions import get_distribution

_extracted = ExitStack()
atexit.register(_extracted.close)


def _locate(anchor: Any, resource_name: str) -> Any:
    """A path, on disk or in a zip file. The anchor is a module's name or a requirement."""
    parts = [part for part in os.fspath(resource_name).split("/") if part]
    if not isinstance(anchor, str):
        return Path(get_distribution(anchor).location, *parts)
    module = sys.modules.get(anchor) or import_module(anchor)
    file = getattr(module, "__file__", None)
    folder = os.path.dirname(file) if file else next(iter(getattr(module, "__path__", [""])))
    loader = getattr(module, "__loader__", None)
    if not isinstance(loader, zipimport.zipimporter):
        return Path(folder, *parts)
    import zipp

    inside = os.path.relpath(os.path.join(folder, *parts), loader.archive)
    return zipp.Path(loader.archive).joinpath(inside.replace(os.sep, "/"))


def resource_filename(package_or_requirement: Any, resource_name: str) -> str:
    path = _locate(package_or_requirement, resource_name)
    if not isinstance(path, Path):
        from importlib.resources import as_file

        path = _extracted.enter_context(as_file(path))
    # Callers join names onto "data/" with a plain +.
    return str(path) + (os.sep if str(resource_name).endswith("/") else "")


def resource_stream(package_or_requirement: Any, resource_name: str) -> IO[bytes]:
    return _locate(package_or_requirement, resource_name).open("rb")


def resource_string(package_or_requirement: Any, resource_name: str) -> bytes:
    return _locate(package_or_requirement, resource_name).read_bytes()


def resource_exists(package_or_requirement: Any, resource_name: str) -> bool:
    return _locate(package_or_requirement, resource_name).exists()


def resource_isdir(package_or_requirement: Any, resource_name: str) -> bool:
    return _locate(package_or_requirement, resource_name).is_dir()


def resource_listdir(package_or_requirement: Any, resource_name: str) -> List[str]:
    return [path.name for path in _locate(package_or_requirement, resource_name).iterdir()]


def cleanup_resources(force: bool = False) -> List[str]:
    _extracted.close()
    return []


def normalize_path(filename: str) -> str:
    return os.path.normcase(os.path.realpath(filename))


def declare_namespace(packageName: str) -> None:
    from pkgutil import extend_path

    package = sys.modules.get(packageName) or import_module(packageName)
    package.__path__ = extend_path(package.__path__, packageName)
