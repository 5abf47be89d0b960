"""The closing lines of a process."""

import os
import sys

from shims.core import engine, hook, registry, requests, settings, startup, versions
from shims.core.edits import earliest_removal
from shims.core.messages import say as say_line
from shims.patches import FRAMEWORKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.engine import Entry

# The end of a report is searched for symptoms, up to this many characters.
MAX_REPORT = 200_000


def say() -> None:
    for variable, pattern in requests.unmatched:
        if not any(settings.matches(name, [pattern]) for name in registry.patches):
            requests.warn_unknown(variable, pattern)
    error = getattr(sys, "last_value", None)
    # A prompt outlives its errors.
    if isinstance(error, Exception) and not hasattr(sys, "ps1"):
        _load_what_was_not_needed()
        if _suggest_a_patch(error) or _name_a_caveat(error):
            return
    process = sys.modules.get("multiprocessing.process")
    is_worker = process is not None and process.current_process().name != "MainProcess"
    if not is_worker and os.environ.get("LOCAL_RANK", "0") in ("0", "-1"):
        _suggest_a_period()


def _load_what_was_not_needed() -> None:
    """Period patches and caveats are loaded only on demand, and their symptoms are wanted now."""
    for framework, (folder, _, _) in FRAMEWORKS.items():
        if _imported_version(framework):
            files = startup.files_in(folder)
            registry.load(folder, [file for file in files if file.endswith(("_period", "caveats"))])


def _suggest_a_patch(error: Exception) -> bool:
    """Name the patch that is off and cures the error which ended the program, if there is one."""
    off = {name: entry for name, entry in engine.entries.items() if _is_off_but_would_hold(entry)}
    if not off:
        return False
    patches = _causes(error, [entry.patch for entry in off.values()])
    if patches:
        # The last error of a chain is the fatal one. An opt-in patch has a price, so it comes second.
        patch = min(reversed(patches), key=lambda patch: patch.kind == "opt-in")
        say_line(f"{patch.name} is made for this error, but it is off. {_how_to_turn_on(off[patch.name])}")
    return bool(patches)


def _name_a_caveat(error: Exception) -> bool:
    """Give the reason when old code dies of a change that no patch can undo."""
    period = engine.period
    if period is None and not earliest_removal:
        return False
    caveats = [
        caveat
        for caveat in registry.caveats
        if versions.holds(">=" + caveat.changed, _imported_version(caveat.framework))
        and (period is None or period.precedes(caveat))
    ]
    found = _causes(error, caveats)[-1:]
    for caveat in found:
        change = f"{caveat.framework} {caveat.changed}: {caveat.summary}"
        say_line(f"this error fits a change that no patch can undo. {change}. {caveat.advice}")
    return bool(found)


def _causes(error: Exception, suspects: "list[Any]") -> "list[Any]":
    """The patches or caveats whose symptoms the error shows, in the order of the report."""
    import traceback

    from shims.core.diagnosis import Diagnosis
    from shims.core.rows import Unsupported

    diagnosis = Diagnosis(suspects)
    report = "".join(traceback.format_exception(type(error), error, error.__traceback__))
    diagnosis.read(report[-MAX_REPORT:])
    return [finding.patch for finding in diagnosis.findings if not isinstance(finding.row, Unsupported)]


def _imported_version(framework: str) -> str:
    module = sys if framework == "python" else hook.imported(framework)
    return "" if module is None else versions.version_of(framework, module)


def _is_off_but_would_hold(entry: "Entry") -> bool:
    patch = entry.patch
    if entry.state not in ("disabled", "reverted") or not (patch.symptoms or patch.rows):
        return False
    module = sys if patch.framework == "python" else hook.imported(patch.framework)
    return module is not None and versions.holds(patch.versions, versions.version_of(patch.framework, module))


def _how_to_turn_on(entry: "Entry") -> str:
    from shims.core import advice

    patch = entry.patch
    if advice.is_disabled(patch):
        return "To turn it on, leave it out of SHIMS_DISABLE (or --disable)."
    if entry.request == "revert":
        return f"The program reverted it; shims.apply({patch.name!r}) turns it on again."
    option, variable, value = advice.option_for(patch) or ("--enable", "SHIMS_ENABLE", patch.name)
    how = f"use `shims run {option} {value}` or {variable}={value}"
    if patch.kind != "period":
        return f"To turn it on, {how}."
    return f"If the code is older than {patch.framework} {patch.changed}, {how}, or better, its own date or pins."


def _suggest_a_period() -> None:
    """Code that needed a removed name is old, so calls that still work may have changed their meaning."""
    removals = earliest_removal
    if not removals or engine.period is not None:
        return
    from shims.core.advice import period_before
    from shims.core.period import release_date

    framework, version = min(
        removals.items(), key=lambda pair: release_date(pair[0], versions.release(pair[1])) or "9999"
    )
    say_line(
        f"this code is older than {framework} {version}, so its results may differ from its author's. "
        f"For the old defaults use --as-of {period_before(framework, version)} (or SHIMS_AS_OF), "
        "or better, the code's own date or pins."
    )
