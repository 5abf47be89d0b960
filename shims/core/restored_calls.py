"""Wraps a function so that it takes its removed arguments, or gives old code its old defaults."""

from shims.core import callers
from shims.core.hook import hidden_from_warnings
from shims.core.layers import with_shortcut
from shims.core.rows import Argument, Default

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shims.core.edits import Edits
    from shims.core.layers import WrapLayer

_screens: "dict[Any, tuple[frozenset[str], WrapLayer]]" = {}


def screened_by(function: "Any") -> "tuple[frozenset[str], Any]":
    """The removed keywords that a function of ours looks for, and what it passes all other calls to."""
    # One with keyword defaults has since been wrapped in place, and must not be passed over.
    plain = type(function) is type(screened_by) and function.__kwdefaults__ is None
    screen = _screens.get(function) if plain else None
    return (screen[0], screen[1].inner) if screen else (frozenset(), function)


def install(owner: "Any", name: str, rows: "list[Any]", edits: "Edits") -> None:
    in_place = any(row.in_place for row in rows)
    for row in rows:
        if isinstance(row, Default):
            edits.wrap(owner, name, _with_old_default(row, edits), in_place)
    arguments = {row.keyword: row for row in rows if isinstance(row, Argument)}
    if arguments:
        edits.wrap(owner, name, _taking_old_keywords(arguments, edits), in_place)


def _taking_old_keywords(rows: "dict[str, Argument]", edits: "Edits") -> "Callable[..., Any]":
    keywords = frozenset(rows)

    # The original comes inside *args, since any name for it could clash with one of the library's keywords.
    @hidden_from_warnings
    def call(*args: "Any", **kwargs: "Any") -> "Any":
        if keywords.isdisjoint(kwargs):
            return args[0](*args[1:], **kwargs)
        from functools import partial

        function = args[0]
        for keyword in [keyword for keyword in kwargs if keyword in keywords]:
            row = rows[keyword]
            edits.fired(f"{row.api}({keyword}=...)", row.removed)
            if row.adapt is not None:
                function = partial(row.resolve(row.adapt), function)
            elif not row.renamed:
                del kwargs[keyword]
            elif row.renamed in kwargs:
                raise TypeError(f"{row.api}() got both {keyword} and its new name, {row.renamed}")
            else:
                kwargs[row.renamed] = kwargs.pop(keyword)
        return function(*args[1:], **kwargs)

    def shortcut(layer: "WrapLayer") -> "Callable[..., Any]":
        def patched(*args: "Any", **kwargs: "Any") -> "Any":
            if not kwargs:
                return layer.inner(*args)
            if keywords.isdisjoint(kwargs):
                return layer.inner(*args, **kwargs)
            return layer.wrapper(layer.inner, *args, **kwargs)

        _screens[patched] = keywords, layer
        edits.on_undo(lambda: _screens.pop(patched))
        return patched

    return with_shortcut(call, shortcut)


def _with_old_default(row: Default, edits: "Edits") -> "Callable[..., Any]":
    keyword, detail = row.keyword, f"{row.api}({row.keyword}={row.value!r})"
    position: "list[int]" = []

    @hidden_from_warnings
    def call(*args: "Any", **kwargs: "Any") -> "Any":
        if keyword not in kwargs:
            if not position:
                position.append(_position(args[0], keyword))
            if len(args) - 1 <= position[0] and callers.called_by_old_code():
                kwargs[keyword] = row.value
                edits.fired(detail)
        return args[0](*args[1:], **kwargs)

    return call


def _position(function: "Any", keyword: str) -> int:
    """Where the parameter stands among the positional ones. Far away if it can only be a keyword."""
    import inspect

    try:
        parameters = inspect.signature(getattr(function, "func", function)).parameters.values()
    except (TypeError, ValueError):
        return 1000
    for index, parameter in enumerate(parameters):
        if parameter.name == keyword and parameter.kind != parameter.KEYWORD_ONLY:
            return index
    return 1000
