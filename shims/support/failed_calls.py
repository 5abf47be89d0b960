"""Gives a call that has just failed a second chance, in the meaning that it had in an old release.

A call that works pays for one `try` and no more, so this suits functions that are called often.
"""

import sys
from functools import lru_cache

from shims.core import callers
from shims.core.callers import written_before
from shims.core.hook import hidden_from_warnings
from shims.core.layers import dress_as, with_shortcut
from shims.core.restored_calls import screened_by
from shims.core.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import CodeType, FrameType
    from typing import Any

    from shims.core.edits import Edits

MAX_REMEMBERED_CALLS = MAX_REMEMBERED_FILES = 1000
#: What a mender returns when the failure is not the one that it knows.
DECLINED: "Any" = object()

_FunctionType: "Any" = type(hidden_from_warnings)
# By a wrapper and its code: the function that it guards, and its rows with their edits.
_guards: "dict[Any, tuple[Any, Any]]" = {}
# For each `within`, the files whose frames are passed over.
_passed_over: "dict[tuple[str, ...], set[str]]" = {}


class Mend(Row):
    """When the function at `place` raises one of `errors`, `mender(FailedCall)` may give the old result.

    within  packages that pass the call on for the old code, where the place is not called directly
    """

    def __init__(
        self,
        place: str,
        errors: "Any",
        mender: "Any",
        removed: str,
        within: "Sequence[str]" = (),
        wrap: "Callable[..., None] | None" = None,
    ) -> None:
        self.place, self.errors, self.mender, self.removed = place, errors, mender, removed
        self.within, self.wrap = within, wrap

    def install(self, owner: "Any", name: str, edits: "Edits") -> None:
        _watch(owner, name, self, edits)


class FailedCall:
    def __init__(
        self, mend: Mend, edits: "Edits", owner: "Any", error: Exception, args: "Any", kwargs: "Any"
    ) -> None:
        self.mend, self.edits, self.owner, self.error = mend, edits, owner, error
        self.args, self.kwargs = args, kwargs
        self.name = mend.place.replace(":", ".").rpartition(".")[2]

    @property
    def function(self) -> "Any":
        """The function with all its patches, so that a call with two old habits gets both mended."""
        return getattr(self.owner, self.name)

    def says(self, *phrases: str) -> bool:
        return any(phrase in str(self.error) for phrase in phrases)

    def again(self, **changes: "Any") -> "Any":
        return self.function(*self.args, **{**self.kwargs, **changes})

    def fire(self, detail: str, removed: str = "") -> None:
        self.edits.fired(f"{self.mend.api}: {detail}", removed or self.mend.removed)


def installing(package: "str | None", rows: "Sequence[Any]") -> "Callable[[Any, Edits], None]":
    """The function of a patch that installs these rows. Relative targets start from `package`."""

    def install(framework: "Any", edits: "Edits") -> None:
        by_module: "dict[str, list[Any]]" = {}
        one_of_each_release = {row.removed: row for row in rows}
        reached = {removed for removed, row in one_of_each_release.items() if row.holds_in(edits.version)}
        for row in rows:
            row.package = package or ""
            if row.removed in reached:
                by_module.setdefault(row.place.partition(":")[0], []).append(row)
        for module, its_rows in by_module.items():
            edits.on_import(module, _installer(its_rows))

    return install


def _installer(rows: "Sequence[Any]") -> "Callable[[Any, Edits], None]":
    def install(module: "Any", edits: "Edits") -> None:
        for row in rows:
            cls, _, name = row.place.partition(":")[2].rpartition(".")
            owner = vars(module).get(cls) if cls else module
            if owner is not None and (hasattr(owner, name) if cls else name in vars(module)):
                row.install(owner, name, edits)

    return install


def _watch(owner: "Any", name: str, row: Mend, edits: "Edits") -> None:
    """A guard that lies right on another takes over its rows and skips it, so a call pays for one."""
    below = getattr(owner, name)
    if not callable(below):  # a property in this release
        return
    stock, mends = _guards.get(_guard_key(owner, name), (below, ()))
    mends = (*mends, (row, edits))
    errors = tuple({kind for each, _ in mends for kind in _as_tuple(each.errors)})
    old_keywords, unscreened = screened_by(stock)

    def attempt(*args: "Any", **kwargs: "Any") -> "Any":
        try:
            return (args[0] if stock is below else stock)(*args[1:], **kwargs)
        except errors as error:
            result = _mended(mends, owner, error, args[1:], kwargs)
            if result is DECLINED:
                raise
            return result

    def method(*args: "Any", **kwargs: "Any") -> "Any":
        try:
            if not kwargs:
                return unscreened(*args)
            return (unscreened if old_keywords.isdisjoint(kwargs) else stock)(*args, **kwargs)
        except errors as error:
            result = _mended(mends, owner, error, args, kwargs)
            if result is DECLINED:
                raise
            return result

    # Without `*args`, a call costs a third as much.
    def item(self: "Any", key: "Any") -> "Any":
        try:
            return stock(self, key)
        except errors as error:
            result = _mended(mends, owner, error, (self, key), {})
            if result is DECLINED:
                raise
            return result

    if row.wrap:
        row.wrap(edits, owner, name, hidden_from_warnings(attempt))
    elif not isinstance(owner, type):
        edits.wrap(owner, name, with_shortcut(hidden_from_warnings(attempt), lambda layer: method))
    else:
        parameters = getattr(getattr(stock, "__code__", None), "co_varnames", ())[:2]
        is_item = name == "__getitem__" and parameters == ("self", "key") and stock.__code__.co_argcount == 2
        set_method(edits, owner, name, hidden_from_warnings(item if is_item else method))
    key = _guard_key(owner, name)
    if key and vars(owner)[name] is not below:
        _guards[key] = stock, mends
        edits.on_undo(lambda: _guards.pop(key, None))


def _guard_key(owner: "Any", name: str) -> "Any":
    function = vars(owner).get(name)
    return (function, id(function.__code__)) if isinstance(function, _FunctionType) else None


def _as_tuple(errors: "Any") -> "Any":
    return errors if isinstance(errors, tuple) else (errors,)


def set_method(edits: "Edits", owner: type, name: str, method: "Any") -> None:
    """Put `method` in the place of a class's method. It is named after that place, where pickle looks."""
    dress_as(method, getattr(owner, name))
    method.__module__, method.__qualname__ = owner.__module__, f"{owner.__qualname__}.{name}"
    edits.set(owner, name, method)


def _mended(mends: "Any", owner: "Any", failure: Exception, args: "Any", kwargs: "Any") -> "Any":
    """The rows are asked in turn. If a mender raises, the rows after it get that error."""
    for index, (row, edits) in enumerate(mends):
        if not (isinstance(failure, row.errors) and edits.active):
            continue
        if not would_crash_old_code(edits.patch.framework, row.removed, row.within):
            continue
        try:
            result = row.resolve(row.mender)(FailedCall(row, edits, owner, failure, args, kwargs))
        except Exception as error:
            result = _mended(mends[index + 1 :], owner, error, args, kwargs)
            if result is DECLINED:
                raise
        if result is not DECLINED:
            return result
    return DECLINED


def would_crash_old_code(framework: str, removed: str, within: "Sequence[str]" = ()) -> bool:
    """False for today's libraries, and for a caller that catches errors, unless its period says it is old."""
    frame = entering_frame(within) if within else callers.asking_frame()
    if frame is None:
        return True
    if not callers.is_old_package(callers.origin(frame)[1]):
        return False
    return written_before(framework, removed) or not _is_inside_try(frame.f_code, frame.f_lasti)


@lru_cache(maxsize=MAX_REMEMBERED_CALLS)
def _is_inside_try(code: "CodeType", offset: int) -> bool:
    from shims.core import probes

    return probes._is_guarded(code, offset)


def entering_frame(within: "Sequence[str]") -> "FrameType | None":
    """The nearest frame outside these packages that asked for the current work."""
    within = tuple(within)
    known = _passed_over.get(within) or _passed_over.setdefault(within, set())
    frame: "FrameType | None" = sys._getframe(1)
    while frame is not None:
        file = frame.f_code.co_filename
        if file not in known:
            kind, package = callers.origin(frame)
            if kind != callers.CARRIER and (package not in within or "/tests/" in file):
                starts_a_worker = package == "__main__" and "loky" in (
                    frame.f_globals.get("__package__") or ""
                )
                return None if starts_a_worker else frame
            # All exec'd code shares one name.
            if not file.startswith("<string") and len(known) < MAX_REMEMBERED_FILES:
                known.add(file)
        frame = frame.f_back
    return None


def entered_by_old_code(*within: str) -> bool:
    """`called_by_old_code` for a place deep inside these packages."""
    frame = entering_frame(within)
    return frame is None or callers.is_old_package(callers.origin(frame)[1])


def by_old_order(call: FailedCall, order: "Sequence[str]") -> "Any":
    """Repeat a call whose positional arguments follow `order`, passing those that have moved as keywords."""
    import inspect

    start = int(isinstance(call.owner, type))
    given = call.args[start:]
    if len(given) > len(order) or not call.says("positional argument", "multiple values for argument"):
        return DECLINED
    parameters = list(inspect.signature(call.function).parameters.values())[start:]
    today = [parameter.name for parameter in parameters if parameter.kind < parameter.VAR_POSITIONAL]
    # The first parameter may have been renamed.
    stayed = [
        old == new or (new not in order and not index) for index, (old, new) in enumerate(zip(order, today))
    ]
    kept = [*stayed, False].index(False)
    moved = dict(zip(order[kept:], given[kept:]))
    if not moved:
        return DECLINED
    call.fire(f"{', '.join(moved)} by position")
    return call.function(*call.args[: start + kept], **{**call.kwargs, **moved})
