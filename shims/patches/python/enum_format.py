import shims
from shims.tables import Edits, is_old_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


@shims.patch(
    "python-enum-format",
    "python",
    kind="period",
    changed="3.11",
    cause="Since Python 3.11 `format` and f-strings give `Class.MEMBER` for such a member, and "
    "`str` gives the number of an `IntEnum`.",
    change="An enum that old code defines is formatted as its value, unless it has its own `__str__`, and "
    "`str` of its members gives `Class.MEMBER`.",
    apis=["enum.Enum"],
)
def enum_format(python: object, edits: Edits) -> None:
    """A member of an enum that mixes in `str` or a number is formatted as its value."""

    def install(enum: "Any", edits: Edits) -> None:
        def format_member(original: "Callable[..., Any]", member: "Any", spec: str) -> str:
            cls = type(member)
            mixed = cls._member_type_ is not object and cls.__str__ is enum.Enum.__str__
            if not mixed or not is_old_module(cls.__module__):
                return original(member, spec)
            edits.fired(f"{cls.__name__} is formatted as its value")
            return format(member._value_, spec)

        def name_or_number(member: "Any") -> str:
            if not is_old_module(type(member).__module__):
                return int.__repr__(member)
            edits.fired(f"str of {type(member).__name__} is its name")
            return enum.Enum.__str__(member)

        def format_number(member: "Any", spec: str) -> str:
            inherited = member.__class__.__str__ is name_or_number
            return int.__format__(member._value_ if inherited else member, spec)

        edits.wrap(enum.Enum, "__format__", format_member)
        edits.set(enum.IntEnum, "__str__", name_or_number)
        edits.set(enum.IntEnum, "__format__", format_number)

    edits.on_import("enum", install)
