"""Wraps functions that move between releases, with wrappers that are imported at their first call."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from shims.core.edits import Edits


def wrap_where_defined(edits: "Edits", places: "Mapping[str, Mapping[str, str]]", wrappers: str) -> None:
    """`places` maps modules to {"function" or "Class.method": name of its wrapper in the module `wrappers`}.

    A wrapper is called as `wrapper(edits, original, *args, **kwargs)`. A place that this release lacks, or
    that only imports the function from elsewhere, is passed over. A function is wrapped in place, since a
    search for its aliases in a large framework would slow the import.
    """

    def deferred(name: str) -> "Callable[..., Any]":
        def wrapper(*args: "Any", **kwargs: "Any") -> "Any":
            return getattr(__import__(wrappers, fromlist=[name]), name)(edits, *args, **kwargs)

        return wrapper

    def wrap_in(module_name: str) -> "Callable[[Any, Edits], None]":
        def wrap(module: "Any", module_edits: "Edits") -> None:
            for place, wrapper in places[module_name].items():
                top, _, method = place.partition(".")
                found = vars(module).get(top)
                if getattr(found, "__module__", None) != module.__name__:
                    continue
                if not method:
                    module_edits.wrap(module, top, deferred(wrapper), in_place=True)
                elif method in vars(found):
                    module_edits.wrap(found, method, deferred(wrapper))

        return wrap

    for name in places:
        edits.on_import(name, wrap_in(name))
