"""Wraps a function so that it takes its removed arguments, or gives old code its old defaults."""

from shims.core import callers
from shims.core.hook import hidden_from_warnings
from shims.core.rows import Argument, Default

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shims.core.edits import Edits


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

    return call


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
