"""Brings each patch to the state that is wanted, whenever a wish changes or a module arrives."""

import _thread
import os
import sys
import time

from shims.core import audit, hook, period, registry, settings, versions
from shims.core.edits import Edits
from shims.core.errors import PatchError
from shims.core.layers import PATIENCE_SECONDS
from shims.core.messages import warn
from shims.core.record import Caveat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from shims.core.record import Patch

defaults_wanted = False
entries: "dict[str, Entry]" = {}
# Who is working on each patch. `setdefault` claims atomically, so no lock is held while a patch runs.
_claims: "dict[str, tuple[int, int]]" = {}
# By thread: the patches that the file being loaded has registered so far.
_held_back: "dict[int, list[str]]" = {}


class Status(dict):  # type: ignore[type-arg]
    """A patch's `state` and `reason`, `name`, `kind`, `framework` and `version`, as keys or attributes."""

    def __getattr__(self, name: str) -> "Any":
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


class Entry:
    """One patch in this process."""

    def __init__(self, patch: "Patch") -> None:
        self.patch = patch
        # What the program asked for: "", "apply", "glob", "force" or "revert".
        self.request = ""
        self.state, self.reason, self.version = "disabled", "", ""
        self.edits: "Edits | None" = None
        self.error: "BaseException | None" = None
        self.arrival: "tuple[object, ...]" = ()
        self.unsettled = self.warned = False
        # While `shims.apply` runs it raises a failure itself, so that one is not also warned about.
        self.raising = False

    def status(self) -> Status:
        patch = self.patch
        return Status(
            name=patch.name,
            state=self.state,
            reason=self.reason,
            kind=patch.kind,
            framework=patch.framework,
            version=self.version,
        )

    def move_to(self, state: str, reason: str, logged: bool = True) -> bool:
        """Record a state, and say whether it is news."""
        if (state, reason) == (self.state, self.reason):
            return False
        self.state, self.reason = state, reason
        if logged and (self.patch.kind != "caveat" or state == "failed"):  # watching changes nothing
            audit.record(self.patch.name, state, self.patch.framework, self.version, reason)
        return True


def register(patch: "Patch") -> None:
    if isinstance(patch, Caveat):
        registry.caveats.append(patch)
        if not patch.is_watched:
            return
    else:
        registry.add(patch)
    entry = entries.setdefault(patch.name, Entry(patch))
    entry.patch = patch
    loading = _held_back.get(_thread.get_ident())
    if loading is None:
        settle(entry, wait=False)
    elif patch.name not in loading:
        loading.append(patch.name)


def register_together(load: "Callable[[], object]") -> "list[Entry]":
    """Run a file or plugin, and return its patches for the caller to settle. If it raises, none count."""
    thread = _thread.get_ident()
    outer = _held_back.get(thread)
    names = _held_back[thread] = []
    try:
        load()
    except (Exception, SystemExit):
        for name in names:
            del entries[name]
            registry.patches.pop(name, None)
        raise
    finally:
        _held_back.pop(thread) if outer is None else _held_back.update({thread: outer})
    return [entries[name] for name in names]


def periods_last(some: "Iterable[Entry]") -> "list[Entry]":
    """A period patch wraps the default ones, so that it sees a call as its author wrote it. Caveats wrap all."""
    return sorted(some, key=lambda entry: (entry.patch.kind == "caveat", entry.patch.kind == "period"))


def why_off(patch: "Patch") -> str:
    """Why neither the defaults nor the settings turn this patch on, or "" if they do."""
    if isinstance(patch, Caveat):
        return "" if period.current and patch.concerns(period.current) else "it does not concern the period"
    if settings.matches(patch.name, settings.current.enable):
        return ""
    if patch.kind == "opt-in":
        return "opt-in: it is on only by name"
    if patch.kind == "period":
        if period.current is None:
            return "no period is set"
        return (
            ""
            if period.current.precedes(patch)
            else f"the period is not before {patch.framework} {patch.changed}"
        )
    if defaults_wanted or (period.current is not None and patch.kind == "restore"):
        return ""
    return "shims.auto is not imported"


def settle(entry: Entry, wait: bool = True) -> None:
    """Make the entry's state match the wishes. A thread that finds it claimed leaves it to the holder."""
    name, me = entry.patch.name, (os.getpid(), _thread.get_ident())
    deadline = time.monotonic() + PATIENCE_SECONDS
    entry.unsettled = True
    while entry.unsettled or (wait and _claims.get(name, me) != me):
        holder = _claims.setdefault(name, me)
        if holder is me:
            try:
                entry.unsettled = False
                _step(entry)
            finally:
                _claims.pop(name, None)
        elif holder[0] != me[0]:  # claimed in the parent, before a fork
            _claims.pop(name, None)
        elif holder == me or not wait or time.monotonic() > deadline:
            return
        else:
            time.sleep(0.001)


def _step(entry: Entry) -> None:
    patch = entry.patch
    is_asked_for = entry.request and patch.kind != "caveat"
    off = "reverted" if entry.request == "revert" else "" if is_asked_for else why_off(patch)
    if settings.matches(patch.name, settings.current.disable):
        entry.move_to("disabled", "named in SHIMS_DISABLE", logged=not off)
    elif off:
        _turn_off(entry, off)
    else:
        _turn_on(entry)


def _turn_off(entry: Entry, reason: str) -> None:
    was_applied = entry.edits is not None
    _undo(entry)
    if entry.request == "revert":
        entry.move_to("reverted", "by shims.revert", logged=was_applied)
    elif was_applied or entry.state in ("reverted", "pending"):
        entry.move_to("reverted", reason, logged=was_applied)
    else:
        entry.move_to("disabled", reason, logged=False)


def _turn_on(entry: Entry) -> None:
    patch, framework = entry.patch, entry.patch.framework
    module: "Any" = sys
    if framework != "python":
        hook.watch(framework, _framework_arrived)
        hook.install()
        module = hook.imported(framework)
    if module is None:
        if entry.edits is None:
            entry.move_to("pending", f"{framework} is not imported yet", logged=False)
        return
    arrival = (patch, module, getattr(module, "__spec__", None))  # a reload brings a new spec
    seen = list(map(id, entry.arrival)) == list(map(id, arrival))
    if seen and (entry.edits is not None or entry.state == "failed"):
        return
    _undo(entry)
    entry.arrival = arrival
    edits = None
    try:
        entry.version = versions.version_of(framework, module)
        if entry.request != "force" and not versions.holds(patch.versions, entry.version):
            _skip(entry)
            return
        edits = Edits(patch, entry.version, lambda error: _fail(entry, error))
        entry.edits = edits
        edits.run(module)
    except Exception as error:
        if edits is None or entry.edits is edits:
            _fail(entry, error)
        elif isinstance(error, PatchError):
            raise
    except BaseException:
        _undo(entry)
        raise
    else:
        if entry.edits is edits:
            forced = not versions.holds(patch.versions, entry.version)
            entry.state = "pending"  # so that applying again after a reload is logged too
            entry.move_to("applied", f"forced, outside {patch.versions}" if forced else patch.summary)


def _skip(entry: Entry) -> None:
    patch = entry.patch
    have = entry.version or "of unknown version"
    reason = f"it holds for {patch.framework} {patch.versions}, and this is {patch.framework} {have}"
    entry.move_to("skipped", reason)
    if not entry.warned and (entry.request == "apply" or patch.name in settings.current.enable):
        entry.warned = True
        warn(f"{patch.name} is skipped: {reason}. shims.apply({patch.name!r}, force=True) applies it anyway.")


def _fail(entry: Entry, error: BaseException) -> None:
    arrival = entry.arrival
    _undo(entry)
    entry.arrival, entry.error = arrival, error
    entry.move_to("failed", f"{type(error).__name__}: {error}")
    if settings.current.strict:
        raise failure(entry) from error
    if not entry.raising:
        warn(str(failure(entry)))


def failure(entry: Entry) -> PatchError:
    return PatchError(f"{entry.patch.name} failed and was rolled back: {entry.reason}")


def _undo(entry: Entry) -> None:
    edits, entry.edits, entry.arrival = entry.edits, None, ()
    if edits is not None:
        edits.undo()


def _framework_arrived(framework: str) -> None:
    for entry in periods_last(entries.values()):
        if entry.patch.framework == framework:
            settle(entry, wait=False)
