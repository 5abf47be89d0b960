"""Removed keyword arguments, and changed defaults."""

from shims.core import age
from shims.core.look_alike import MethodType
from shims.core.rules.rule import Call, CallRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from shims.core.edits import Edits

_KEYWORD_ONLY = 1000


class Argument(CallRule):
    """A removed keyword argument, or several. It is passed on as `renamed`, or handed to `adapt`, or dropped.

    `adapt(call, *args, **kwargs)` gets the call, old keyword included, and returns its result.
    """

    height = 4

    def __init__(
        self,
        place: str,
        keyword: str,
        removed: str,
        renamed: str = "",
        adapt: "Any" = None,
        in_place: bool = False,
        **options: str,
    ) -> None:
        super().__init__(place, removed, in_place=in_place, **options)
        self.keyword, self.renamed = keyword, renamed
        self.adapt = self.function = adapt

    def spelt_out(self, package: str) -> "Iterator[Any]":
        for keyword in self.keyword.split():
            for row in super().spelt_out(package):
                row.keyword = keyword
                yield row

    @property
    def label(self) -> str:
        return f"{self.api}({self.keyword}=)"

    @property
    def effect(self) -> str:
        if self.adapt is not None:
            return "restored"
        return f"passed as {self.renamed}" if self.renamed else "accepted and ignored"

    def symptoms(self) -> "Iterator[tuple[str, ...]]":
        yield from self.complaints(f"got an unexpected keyword argument '{self.keyword}'", self.keyword)
        if not self.name.startswith("__"):
            yield (
                f"'{self.keyword}' is an invalid keyword argument for {self.name}()",
                self.name,
                self.keyword,
            )

    def wrappers(
        self, owner: "Any", rows: "list[Argument]", edits: "Edits"
    ) -> "Iterator[Callable[..., Any]]":
        by_keyword = {row.keyword: row for row in rows}
        keywords = frozenset(by_keyword)

        def with_old_keywords(*args: "Any", **kwargs: "Any") -> "Any":
            function = args[0]
            if not keywords.isdisjoint(kwargs):
                for row in [by_keyword[keyword] for keyword in kwargs if keyword in keywords]:
                    function = row._taken(function, kwargs, owner, edits)
            return function(*args[1:], **kwargs)

        yield with_old_keywords

    def _taken(self, function: "Any", kwargs: "dict[str, Any]", owner: "Any", edits: "Edits") -> "Any":
        """Change `kwargs`, and return the function to call with them."""
        asker = age.asker_of(age.names_of(self.name), self.through)
        # A library that copies an object passes on a keyword that its user was granted before.
        catchers = not age.is_in_library(asker, edits.patch.framework)
        if not edits.serves_frame(asker, TypeError, self.removed, self.label, catchers=catchers):
            return function
        edits.fired(f"{self.api}({self.keyword}=...)", self.removed)
        if self.adapt is not None:
            adapt = self.loaded()
            # One function may adapt several keywords, and then sees to them all.
            if getattr(function, "__func__", None) is not adapt:
                return MethodType(adapt, Call(function, self, owner, edits))
        elif not self.renamed:
            del kwargs[self.keyword]
        elif self.renamed in kwargs:
            raise TypeError(f"{self.api}() got both {self.keyword} and its new name, {self.renamed}")
        else:
            kwargs[self.renamed] = kwargs.pop(self.keyword)
        return function


class Default(CallRule):
    """For a period patch: the old default of a parameter, given to old code that does not pass one."""

    height = 1

    def __init__(
        self, place: str, keyword: str, value: object, in_place: bool = False, **options: str
    ) -> None:
        super().__init__(place, in_place=in_place, **options)
        self.keyword, self.value = keyword, value

    @property
    def label(self) -> str:
        return f"{self.api}({self.keyword}=)"

    @property
    def effect(self) -> str:
        return f"defaults to {self.value!r}"

    def wrappers(self, owner: "Any", rows: "list[Default]", edits: "Edits") -> "Iterator[Callable[..., Any]]":
        return (row._wrapper(edits) for row in rows)

    def _wrapper(self, edits: "Edits") -> "Callable[..., Any]":
        keyword, names, position = self.keyword, age.names_of(self.name), None
        detail = f"{self.api}({keyword}={self.value!r})"

        def with_old_default(*args: "Any", **kwargs: "Any") -> "Any":
            nonlocal position
            if keyword not in kwargs:
                if position is None:
                    position = _position(args[0], keyword)
                if len(args) - 1 <= position and age.is_old(age.asker_of(names, self.through)):
                    kwargs[keyword] = self.value
                    edits.fired(detail)
            return args[0](*args[1:], **kwargs)

        return with_old_default


def _position(function: "Any", keyword: str) -> int:
    """Where the parameter stands among the positional ones."""
    import inspect

    while type(function) is MethodType and callable(function.__self__):  # wrappers that are in place
        function = function.__self__
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return _KEYWORD_ONLY
    for index, parameter in enumerate(parameters):
        if parameter.name == keyword and parameter.kind != parameter.KEYWORD_ONLY:
            return index
    return _KEYWORD_ONLY
