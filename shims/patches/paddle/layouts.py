"""Wraps the functions that Paddle has moved from module to module between its releases."""

import functools
import sys
from typing import Any, Callable, Mapping, Sequence

from shims.tables import Edits

STATIC_IO = ("paddle.fluid.io", "paddle.static.io")


def wrap_where_defined(
    edits: Edits, modules: Sequence[str], wrappers: Mapping[str, Callable[..., Any]]
) -> None:
    """`wrappers` maps "function" or "Class.method" to `wrapper(edits, original, *args, **kwargs)`.

    A module that lacks the name in this release, or only imports it from elsewhere, is passed over.
    """

    def wrap(module: Any, module_edits: Edits) -> None:
        for place, wrapper in wrappers.items():
            top, _, method = place.partition(".")
            found = vars(module).get(top)
            if getattr(found, "__module__", None) == module.__name__ and (
                not method or method in vars(found)
            ):
                module_edits.wrap(
                    found if method else module, method or top, functools.partial(wrapper, edits)
                )

    for name in modules:
        if name in sys.modules:  # so that one search for aliases serves the whole patch
            wrap(sys.modules[name], edits)
        else:
            edits.on_import(name, wrap)
