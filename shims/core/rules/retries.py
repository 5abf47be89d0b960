"""Calls that today's release refuses. One that works pays for a `try` and no more."""

from shims.core import age, period
from shims.core.layers import in_class
from shims.core.rules.rule import GAP, Call, CallRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from types import FrameType
    from typing import Any

    from shims.core.edits import Edits

#: What a retry's function returns when the failure is not the one that it knows.
DECLINED: "Any" = object()
# A text of fewer words could come from anywhere, so as a symptom it needs the function's name before it.
_TELLING_WORDS = 4


class Retry(CallRule):
    """When the call raises one of `errors` and says `text`, `function(call, ...)` may give the old result.

    text  a phrase of the message, or several to choose from. " ... " stands for text that varies
    """

    height = 3

    def __init__(
        self,
        place: str,
        errors: "type[BaseException] | tuple[type[BaseException], ...]",
        text: "str | Sequence[str]",
        function: "Any",
        removed: str,
        through: str = "",
        **options: "Any",
    ) -> None:
        super().__init__(place, removed, through, **options)
        self.errors = errors if isinstance(errors, tuple) else (errors,)
        self.texts = (text,) if isinstance(text, str) else tuple(text)
        self.function = function

    @property
    def effect(self) -> str:
        return "retried" + (f' after "{self.texts[0]}"' if self.texts[0] else "")

    def symptoms(self) -> "Iterator[tuple[str, ...]]":
        called = self.owner_name if self.name == "__init__" else self.name
        for text in filter(None, self.texts):
            telling = len(text.replace(GAP, " ").split()) >= _TELLING_WORDS and "keyword argument" not in text
            yield (text if telling else called + GAP + text,)

    def wrappers(self, owner: "Any", rows: "list[Retry]", edits: "Edits") -> "Iterator[Callable[..., Any]]":
        errors = tuple({error for row in rows for error in row.errors})

        def with_retries(*args: "Any", **kwargs: "Any") -> "Any":
            try:
                return args[0](*args[1:], **kwargs)
            except errors as error:
                result = _retried([Call(args[0], row, owner, edits, error) for row in rows], args[1:], kwargs)
                if result is DECLINED:
                    raise
                return result

        yield with_retries

    def concerns(self, call: Call) -> bool:
        if not (isinstance(call.error, self.errors) and call.says(*self.texts)):
            return False
        asker = age.asker_of(age.names_of(self.name), self.through)
        library = call.edits.patch.framework
        if age.is_in_library(asker, library) or _is_the_users(call.error, asker, library):
            return False
        return call.edits.serves_frame(asker, type(call.error), self.removed, self.label)


def _retried(calls: "list[Call]", args: "Any", kwargs: "Any") -> "Any":
    """The rows are asked in turn. If one raises, the rows after it get that error."""
    for index, call in enumerate(calls):
        row: "Any" = call.row
        if not row.concerns(call):
            continue
        try:
            result = row.loaded()(call, *args, **kwargs)
        except Exception as error:
            later = [
                Call(call.original, each.row, call.owner, call.edits, error) for each in calls[index + 1 :]
            ]
            result = _retried(later, args, kwargs)
            if result is DECLINED:
                raise
        if result is not DECLINED:
            return result
    return DECLINED


def _is_the_users(error: BaseException, asker: "FrameType | None", library: str) -> bool:
    """Whether the error, or the one that caused it, came through a function of the caller's own."""
    own = age.source_of(asker).top if asker is not None else ""
    frames = _frames_of(error)
    while frames:
        for frame in frames:
            source = age.source_of(frame)
            if source.role == age.OTHER and not age.is_in_library(frame, library):
                if source.top == own or age.is_project(frame):
                    return True
        cause = error.__cause__ or error.__context__
        earlier = _frames_of(cause) if cause is not None and cause is not error else []
        # One that was caught elsewhere is no part of this call.
        if cause is None or not earlier or earlier[0] not in frames:
            return False
        error, frames = cause, earlier
    return False


def _frames_of(error: BaseException) -> "list[FrameType]":
    frames, step = [], error.__traceback__
    while step is not None:
        frames.append(step.tb_frame)
        step = step.tb_next
    return frames


class Positional(Retry):
    """Parameters that can no longer be passed by position, or not at their old one.

    order  the old order, without `self`; `_` stands for one that stays. Or a function of `call` that gives it
    """

    def __init__(
        self, place: str, order: "str | Callable[[Call], str]", removed: str, **options: "Any"
    ) -> None:
        texts = (
            "takes ... positional argument",
            "multiple values for argument",
            "too many positional arguments",
        )
        super().__init__(place, TypeError, texts, _by_keyword, removed, **options)
        self.order = order

    @property
    def effect(self) -> str:
        return "takes its old arguments by position"

    def symptoms(self) -> "Iterator[tuple[str, ...]]":
        for ending in ("positional arguments", "positional argument"):
            yield from self.complaints(f"takes{GAP}{ending}")


def _by_keyword(*args: "Any", **kwargs: "Any") -> "Any":
    """Repeat the call, with the arguments that have moved as keywords."""
    import inspect

    call, args = args[0], args[1:]
    order = (call.row.order(call) if callable(call.row.order) else call.row.order).split()
    start = int(
        isinstance(call.owner, type) and not isinstance(in_class(call.owner, call.name), staticmethod)
    )
    given = args[start:]
    if len(given) > len(order):
        return DECLINED
    parameters = list(inspect.signature(call.again).parameters.values())[start:]
    today = [parameter.name for parameter in parameters if parameter.kind < parameter.VAR_POSITIONAL]
    kept = 0
    for old, new in zip(order, [*today, *[""] * len(order)]):
        renamed_first = not kept and new and new not in order
        if not (old in ("_", new) or renamed_first):
            break
        kept += 1
    moved = dict(zip(order[kept:], given[kept:]))
    # Under a period, the keyword may be an old default that was added for want of the argument.
    if not moved or (period.current is None and not moved.keys().isdisjoint(kwargs)):
        return DECLINED
    result = call.again(*args[: start + kept], **{**kwargs, **moved})
    call.fired(f"{call.api}: {', '.join(moved)} by position")
    return result
