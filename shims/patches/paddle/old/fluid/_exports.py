"""How a module of this package offers the names of others."""

import sys
from types import ModuleType
from typing import Any, Dict

from shims.patches.paddle.fluid_api import current_edits
from shims.tables import show_names_of


def public_names(module: ModuleType) -> Dict[str, Any]:
    """Its `__all__`, or else the public functions and classes that it defines."""
    names = vars(module)
    if "__all__" in names:
        return {name: getattr(module, name) for name in names["__all__"]}
    return {
        name: value
        for name, value in names.items()
        if name[0] != "_" and getattr(value, "__module__", None) == module.__name__
    }


def re_export(name: str, *sources: ModuleType) -> None:
    """Give the module the public names of these. With its own, they are what `import *` takes from it."""
    module = sys.modules[name]
    names = {key: value for source in sources for key, value in public_names(source).items()}
    names.update(public_names(module))
    vars(module).update(names, __all__=sorted(names))


def fall_back_on(name: str, *sources: ModuleType) -> None:
    """What the module lacks is looked up in these modules of today's Paddle."""
    show_names_of(list(sources), sys.modules[name], current_edits())
