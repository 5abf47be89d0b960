"""What a program asks of shims: apply, revert, a period, the status."""

import os
import sys

from shims.core import audit, edits, engine, hook, loading, period, registry, settings
from shims.core.errors import SettingError, UnknownPatchError
from shims.core.messages import nearest, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from shims.core.engine import Entry, Status

# Names in the settings that are like no known patch. The program may still register them.
unmatched: "list[tuple[str, str]]" = []
_started = False


def start() -> None:
    """Read the environment, once."""
    global _started
    if _started:
        return
    _started = True  # first, since what is imported below can lead back here through the hook
    current = settings.current
    audit.prepare()
    settings.warn_about_mistakes(os.environ)
    if current.as_of:
        try:
            _set_period([current.as_of], "SHIMS_AS_OF")
        except SettingError:
            _started = False
            raise
    for variable, patterns in (("SHIMS_ENABLE", current.enable), ("SHIMS_DISABLE", current.disable)):
        for pattern in patterns:
            if pattern != "all" and not loading.matching(pattern):
                if nearest(pattern, engine.entries, cutoff=0.8):
                    warn_unknown(variable, pattern)
                else:
                    unmatched.append((variable, pattern))
    if current.enable or current.as_of:
        _reconsider()
        loading.watch_libraries()


def warn_unknown(variable: str, pattern: str) -> None:
    warn(f"{variable} names {pattern}, but no patch is called that.{nearest(pattern, engine.entries)}")


def arm() -> None:
    """Turn on the default patches."""
    engine.defaults_wanted = True
    start()
    _reconsider()
    loading.watch_libraries()


def has_advice() -> bool:
    """Whether there may be something to say at exit."""
    died = getattr(sys, "last_value", None)
    if isinstance(
        died, KeyboardInterrupt
    ):  # an `eval` in any import would make Python forget to die of SIGINT
        return False
    return loading.watching and bool(
        died is not None or unmatched or edits.earliest_removal or period.current
    )


def _reconsider() -> None:
    """Settle every patch again, after a change in what is wanted."""
    loading.load_plugins()
    for entry in engine.periods_last(engine.entries.values()):
        engine.settle(entry)


def _select(names: "Sequence[str]") -> "list[tuple[Entry, bool]]":
    """Each entry that the names stand for, and whether it was named exactly. One bad name selects none."""
    start()
    selected = []
    for name in names:
        if not isinstance(name, str):
            raise TypeError(f"patch names are strings, one per argument, not {type(name).__name__}")
        for pattern in settings.split_names(name) or [""]:
            found = loading.matching(pattern)
            if not found:
                raise UnknownPatchError(f"no patch is called {name!r}.{nearest(pattern, registry.patches)}")
            selected += [(engine.entries[patch.name], patch.name == pattern) for patch in found]
    return selected


def apply(names: "Sequence[str]", force: bool) -> None:
    if not names:
        for entry in list(engine.entries.values()):
            entry.request = "" if entry.request == "revert" else entry.request
        arm()
    failed = []
    for entry, exact in _select(names):
        if entry.request != "force":
            entry.request = "force" if force else "apply" if exact else "glob"
        if entry.state == "failed":
            entry.arrival, entry.state = (), "pending"
        entry.raising = True
        try:
            engine.settle(entry)
        finally:
            entry.raising = False
        failed += [entry] if entry.state == "failed" else []
    _reach_children()
    if failed:
        raise engine.failure(failed[0]) from failed[0].error


def revert(names: "Sequence[str]") -> None:
    for entry, _ in reversed(_select(names or ["all"])):
        entry.request = "revert"
        engine.settle(entry)
    _reach_children()


class applied:
    """The context manager of `shims.applied`."""

    def __init__(self, names: "Sequence[str]", force: bool) -> None:
        if not names:
            raise TypeError("shims.applied needs the name of a patch")
        self._names, self._force = names, force
        self._earlier: "list[list[tuple[Entry, str]]]" = []

    def __enter__(self) -> None:
        self._earlier.append([(entry, entry.request) for entry, _ in _select(self._names)])
        try:
            apply(self._names, self._force)
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        for entry, request in reversed(self._earlier.pop()):
            if entry.request == "force" and request != "force":
                entry.request = "revert"  # so that the gate decides afresh
                engine.settle(entry)
            entry.request = request
            engine.settle(entry)


def as_of(parts: "Sequence[object]") -> None:
    start()
    _set_period(parts, "shims.as_of")
    _reconsider()
    loading.watch_libraries()
    _reach_children()


def _set_period(parts: "Sequence[object]", source: str) -> None:
    from shims.core import period_text

    period.current = None if list(parts) == [None] else period_text.parse(parts, source)


def status() -> "dict[str, Status]":
    start()
    loading.load_all()
    _reconsider()
    return {
        name: entry.status() for name, entry in sorted(engine.entries.items()) if name in registry.patches
    }


def _reach_children() -> None:
    hook.watch("multiprocessing.process", _hand_over)
    hook.install()
    if hook.imported("multiprocessing.process"):
        _hand_over("multiprocessing.process")


def _hand_over(name: str) -> None:
    # Every Process copies its parent's `_config`, and a spawned one unpickles it before its target.
    sys.modules[name].current_process()._config["shims"] = Requests()


class Requests:
    """Pickles as a call that repeats this process's requests in a child, if the child has shims."""

    # An expression, since what it returns takes this object's place in the child, for its own children.
    SOURCE = (
        "__import__('importlib.util').util.find_spec('shims')"
        " and __import__('shims.core.api').core.api.adopt(*wishes)"
    )

    def __reduce__(self) -> "tuple[Any, ...]":
        asked = {name: entry.request for name, entry in engine.entries.items() if entry.request}
        as_of = str(period.current) if period.current else None
        return eval, (self.SOURCE, {"wishes": (engine.defaults_wanted, as_of, asked)})


def adopt(defaults: bool, parents_period: "str | None", asked: "dict[str, str]") -> Requests:
    """In a spawned child, take on the parent's requests."""
    start()
    for name, request in asked.items():
        if loading.matching(name):  # a patch defined under the parent's main guard does not exist here
            engine.entries[name].request = "glob" if request == "apply" else request  # the parent has warned
            engine.settle(engine.entries[name])
        elif request != "revert":
            warn(f"{name} is not registered in this child process; define it at the top level of a module")
    if parents_period is not None or period.current is not None:
        as_of([parents_period])
    if defaults:
        arm()
    return Requests()
