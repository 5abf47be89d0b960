from shims.tables import DECLINED, Call, Retry, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def flags_first(call: Call, pattern: "Any", *args: object, **kwargs: object) -> object:
    start = getattr(call.error, "pos", None)
    if not start:
        return DECLINED
    end = pattern.index(")" if isinstance(pattern, str) else b")", start) + 1
    call.fired("moved the flags of a regular expression to its start")
    return call.again(pattern[start:end] + pattern[:start] + pattern[end:], *args, **kwargs)


table(
    "python-regex-flags",
    "python",
    [
        Retry(
            "re._parser:parse",
            Exception,
            "global flags not at the start of the expression",
            flags_first,
            "3.11",
            through="re",
            public="re.compile",
        )
    ],
    changed="3.11",
    summary="Flags such as `(?i)` may stand anywhere in a regular expression",
    cause="Python 3.11 accepts flags such as `(?i)` only at the start of a pattern.",
    change="They are moved there, and so hold for the whole pattern, as they did.",
)
