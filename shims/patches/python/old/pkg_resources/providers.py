"""The resource functions as objects, through which template loaders read a package's files."""

import sys
from importlib import import_module
from typing import IO, Any, List

from . import resources
from .distributions import get_distribution


class ResourceManager:
    resource_exists = staticmethod(resources.resource_exists)
    resource_filename = staticmethod(resources.resource_filename)
    resource_isdir = staticmethod(resources.resource_isdir)
    resource_listdir = staticmethod(resources.resource_listdir)
    resource_stream = staticmethod(resources.resource_stream)
    resource_string = staticmethod(resources.resource_string)


class DefaultProvider:
    def __init__(self, module: Any) -> None:
        self._anchor = getattr(module, "__name__", module)

    @property
    def module_path(self) -> str:
        return resources.resource_filename(self._anchor, "")

    def has_resource(self, resource_name: str) -> bool:
        return resources.resource_exists(self._anchor, resource_name)

    def resource_isdir(self, resource_name: str) -> bool:
        return resources.resource_isdir(self._anchor, resource_name)

    def resource_listdir(self, resource_name: str) -> List[str]:
        return resources.resource_listdir(self._anchor, resource_name)

    def get_resource_filename(self, manager: object, resource_name: str) -> str:
        return resources.resource_filename(self._anchor, resource_name)

    def get_resource_stream(self, manager: object, resource_name: str) -> IO[bytes]:
        return resources.resource_stream(self._anchor, resource_name)

    def get_resource_string(self, manager: object, resource_name: str) -> bytes:
        return resources.resource_string(self._anchor, resource_name)


def get_provider(moduleOrReq: Any) -> Any:
    if not isinstance(moduleOrReq, str):
        return get_distribution(moduleOrReq)
    return DefaultProvider(sys.modules.get(moduleOrReq) or import_module(moduleOrReq))
