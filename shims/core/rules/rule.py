"""What all rules have: places, a range of versions, and targets.

A place is written "module:attribute" or "module:Class.attribute". So is a target, which is imported at its
first use. A target that starts with a dot is relative to the table's package.
"""

from shims.core import age, versions
from shims.core.layers import ABSENT, in_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from shims.core.edits import Edits

#: In a symptom, it stands for text that varies.
GAP = " ... "


class Rule:
    """place     one place, or several: "pandas:{DataFrame,Series}.sum pandas:concat"
    removed   the release from which on the row is needed
    versions  the installed releases in which the place exists
    public    the dotted name that users write, where the place is a private one
    """

    #: On one function, rules of a greater height wrap those of a lesser one.
    height = 0
    package = ""

    def __init__(self, place: str, removed: str = "", versions: str = "", public: str = "") -> None:
        self.place, self.removed, self.versions, self.public = place, removed, versions, public

    def spelt_out(self, package: str) -> "Iterator[Any]":
        """A copy of the row for each of its places."""
        for place in _places(self.place):
            row = object.__new__(type(self))
            vars(row).update(vars(self), place=place, package=package)
            yield row

    @property
    def module(self) -> str:
        return self.place.partition(":")[0]

    @property
    def path(self) -> str:
        return self.place.partition(":")[2]

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]

    @property
    def owner_name(self) -> str:
        """The name of the class, or "" for an attribute of a module."""
        return self.path.rpartition(".")[0].rpartition(".")[2]

    @property
    def edited(self) -> str:
        """Rows of one height that agree in this are installed together."""
        return self.path

    @property
    def api(self) -> str:
        return self.public or self.place.replace(":", ".").replace(".__init__", "")

    @property
    def label(self) -> str:
        """How `shims show` and the patch reference list the row."""
        return self.api

    @property
    def effect(self) -> str:
        return "restored"

    def symptoms(self) -> "Iterator[tuple[str, ...]]":
        """The error texts that the row cures, each followed by the names in it that must be spelt exactly."""
        return iter(())

    def holds_in(self, version: str) -> bool:
        reached = not self.removed or versions.release(self.removed) <= versions.installed_release(version)
        return reached and versions.holds(self.versions, version)

    def prepare(self, edits: "Edits") -> None:
        """Make the edits that do not wait for the place's module."""

    def install(self, owner: "Any", rows: "list[Any]", edits: "Edits") -> None:
        raise NotImplementedError

    def missing(self) -> LookupError:
        return LookupError(f"a row names {self.place}, which does not exist")

    def resolve(self, target: "Any") -> "Any":
        if not isinstance(target, str):
            return target
        from importlib import import_module

        module, _, path = target.partition(":")
        value = import_module(module, self.package)
        for name in filter(None, path.split(".")):
            value = getattr(value, name)
        return value


def _places(text: str) -> "list[str]":
    first, *groups = text.split("{")
    for group in groups:  # spaces within braces separate nothing
        choices, _, rest = group.partition("}")
        first += "{" + ",".join(choices.replace(",", " ").split()) + "}" + rest
    return [place for word in first.split() for place in _choices(word)]


def _choices(word: str) -> "list[str]":
    head, brace, rest = word.partition("{")
    choices, _, tail = rest.partition("}")
    return (
        [head + choice + end for choice in choices.split(",") for end in _choices(tail)] if brace else [word]
    )


class CallRule(Rule):
    """A rule that wraps a function.

    through   modules and packages, separated by spaces, that only pass the call on for old code
    in_place  wrap by swapping the function's code, so that its identity stays
    """

    function: "Any" = None
    _loaded: "Any" = None

    def __init__(
        self, place: str, removed: str = "", through: str = "", in_place: bool = False, **options: str
    ) -> None:
        super().__init__(place, removed, **options)
        self.through, self.in_place = tuple(through.split()), in_place

    def check_place(self, owner: "Any") -> None:
        in_a_class = isinstance(owner, type) and in_class(owner, self.name) is not ABSENT
        if not (in_a_class or hasattr(owner, self.name)):
            raise self.missing()

    def install(self, owner: "Any", rows: "list[Any]", edits: "Edits") -> None:
        self.check_place(owner)
        for wrapper in self.wrappers(owner, rows, edits):
            edits.wrap(owner, self.name, wrapper, any(row.in_place for row in rows))

    def wrappers(self, owner: "Any", rows: "list[Any]", edits: "Edits") -> "Iterator[Callable[..., Any]]":
        """Each takes the original inside `*args`, since any name for it could clash with a keyword."""
        raise NotImplementedError

    def loaded(self) -> "Any":
        if self._loaded is None:
            self._loaded = age.as_patch_code(self.resolve(self.function), self.name)
        return self._loaded

    def complaints(self, text: str, *names: str) -> "Iterator[tuple[str, ...]]":
        """The symptom of one of Python's own complaints about a call, which start with the function's name."""
        if self.name in ("__init__", "__new__", "__call__"):
            # Before Python 3.10 the class shows only in the line that made the call.
            yield (f"{self.owner_name}{GAP}{self.name}() {text}", self.owner_name, *names)
        else:
            yield (f"{self.name}() {text}", self.name, *names)


class Call:
    """The first argument of a rule's function. Calling it calls the original."""

    __slots__ = ("__call__", "edits", "error", "original", "owner", "row")
    __call__: "Callable[..., Any]"

    def __init__(
        self, original: "Any", row: CallRule, owner: "Any", edits: "Edits", error: "Any" = None
    ) -> None:
        self.__call__ = self.original = original
        self.row, self.owner, self.edits = row, owner, edits
        #: In a retry, what the call raised.
        self.error = error

    def __getattr__(self, name: str) -> "Any":
        return self.original if name == "__wrapped__" else getattr(self.original, name)

    @property
    def again(self) -> "Any":
        """The function with all its patches, so that a call with two old habits gets both mended."""
        stored = in_class(self.owner, self.name) if isinstance(self.owner, type) else None
        return stored.__func__ if isinstance(stored, classmethod) else getattr(self.owner, self.name)

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def api(self) -> str:
        return self.row.api

    @property
    def release(self) -> "tuple[int, ...]":
        return self.edits.release

    def fired(self, detail: str, removed: str = "") -> bool:
        return self.edits.fired(detail, removed or self.row.removed)

    def tell(self, message: str) -> None:
        self.edits.tell(message)

    def says(self, *phrases: str) -> bool:
        """Whether the error's message holds one of these phrases."""
        message = str(self.error)
        return any(_holds(message, phrase.split(GAP)) for phrase in phrases)


def _holds(message: str, parts: "list[str]") -> bool:
    position = 0
    for part in parts:
        position = message.find(part, position)
        if position < 0:
            return False
        position += len(part)
    return True
