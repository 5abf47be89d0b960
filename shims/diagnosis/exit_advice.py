"""The closing lines of a process."""

import os
import sys
from typing import Any, List

from shims.core import api, engine, hook, loading, period, registry, settings, versions
from shims.core.edits import earliest_removal, withheld
from shims.core.messages import say
from shims.diagnosis import advice
from shims.libraries import LIBRARIES
from shims.tables import Unsupported

# The end of a report is searched for symptoms, up to this many characters.
MAX_REPORT = 200_000


def give() -> None:
    for variable, pattern in api.unmatched:
        if not any(settings.matches(name, [pattern]) for name in registry.patches):
            api.warn_unknown(variable, pattern)
    error = getattr(sys, "last_value", None)
    # A prompt outlives its errors.
    if isinstance(error, Exception) and not hasattr(sys, "ps1"):
        loading.load_library("python")  # the others have loaded whole
        if _suggest_a_patch(error) or _name_a_caveat(error) or _name_what_was_withheld():
            return
    process = sys.modules.get("multiprocessing.process")
    is_worker = process is not None and process.current_process().name != "MainProcess"
    if not is_worker and os.environ.get("LOCAL_RANK", "0") in ("0", "-1"):
        _suggest_a_period()
        _name_undated_libraries()


def _suggest_a_patch(error: Exception) -> bool:
    """Name the patch that is off and cures the error which ended the program, if there is one."""
    off = {name: entry for name, entry in engine.entries.items() if _is_off_but_would_hold(entry)}
    patches = _causes(error, [entry.patch for entry in off.values()]) if off else []
    if patches:
        # The last error of a chain is the fatal one. An opt-in patch has a price, so it comes second.
        patch = min(reversed(patches), key=lambda patch: patch.kind == "opt-in")
        say(f"{patch.name} is made for this error, but it is off. {_how_to_turn_on(off[patch.name])}")
    return bool(patches)


def _name_a_caveat(error: Exception) -> bool:
    """Give the reason when old code dies of a change that no patch can undo."""
    if period.current is None and not earliest_removal:
        return False
    caveats = [
        caveat
        for caveat in registry.caveats
        if versions.holds(">=" + caveat.changed, _imported_version(caveat.framework))
        and (period.current is None or period.current.precedes(caveat))
    ]
    found = _causes(error, caveats)[-1:]
    for caveat in found:
        change = f"{caveat.framework} {caveat.changed}: {caveat.summary}"
        say(f"this error fits a change that no patch can undo. {change}. {caveat.advice}")
    return bool(found)


def _name_what_was_withheld() -> bool:
    """A handler made it look as if the code could do without something, and the program died all the same."""
    for name, library, removed, asker in withheld:
        if asker.is_old():
            say(
                f"{name} was not restored, since the code checks for it or catches its error. If the code is older "
                f"than {library} {removed}, use --as-of {advice.period_before(library, removed)} (or SHIMS_AS_OF), "
                "or better, its own date or pins."
            )
            return True
    return False


def _causes(error: Exception, suspects: List[Any]) -> List[Any]:
    """The patches or caveats whose symptoms the error shows, in the order of the report."""
    import traceback

    from shims.diagnosis.matching import Diagnosis

    diagnosis = Diagnosis(suspects)
    report = "".join(traceback.format_exception(type(error), error, error.__traceback__))
    diagnosis.read(report[-MAX_REPORT:])
    return [finding.patch for finding in diagnosis.findings if not isinstance(finding.row, Unsupported)]


def _imported_version(library: str) -> str:
    module = sys if library == "python" else hook.imported(library)
    return "" if module is None else versions.version_of(library, module)


def _is_off_but_would_hold(entry: engine.Entry) -> bool:
    patch = entry.patch
    if entry.state not in ("disabled", "reverted"):
        return False
    module = sys if patch.framework == "python" else hook.imported(patch.framework)
    return module is not None and versions.holds(patch.versions, versions.version_of(patch.framework, module))


def _how_to_turn_on(entry: engine.Entry) -> str:
    patch = entry.patch
    if advice.is_disabled(patch):
        return "To turn it on, leave it out of SHIMS_DISABLE (or --disable)."
    if entry.request == "revert":
        return f"The program reverted it; shims.apply({patch.name!r}) turns it on again."
    option, variable, value = advice.option_for(patch) or ("--enable", "SHIMS_ENABLE", patch.name)
    how = f"use `shims run {option} {value}` or {variable}={value}"
    if patch.kind != "period":
        return f"To turn it on, {how}."
    change = f"{patch.framework} {advice.first_change(patch)}"
    return f"If the code is older than {change}, {how}, or better, its own date or pins."


def _suggest_a_period() -> None:
    """Code that needed a removed name is old, so calls that still work may have changed their meaning."""
    if not earliest_removal or period.current is not None:
        return
    library, version = min(
        earliest_removal.items(),
        key=lambda pair: period.release_date(pair[0], versions.release(pair[1])) or "9999",
    )
    say(
        f"this code is older than {library} {version}, so its results may differ from its author's. "
        f"For the old defaults use --as-of {advice.period_before(library, version)} (or SHIMS_AS_OF), "
        "or better, the code's own date or pins."
    )


def _name_undated_libraries() -> None:
    when = period.current
    if when is None:
        return
    with_old_meanings = {
        entry.patch.framework
        for entry in engine.entries.values()
        if entry.patch.kind == "period" and _is_off_but_would_hold(entry)
    }
    # A pin of TensorFlow also dates Keras.
    dated = {
        entry.patch.framework
        for entry in engine.entries.values()
        if entry.patch.kind == "period" and any(map(when.pin, entry.patch.implied_by))
    }
    names = [
        library.distributions[0]
        for name, library in LIBRARIES.items()
        if name in with_old_meanings - dated - {"python"} and not when.dates(name)
    ]
    if names:
        say(
            f"the period does not date {', '.join(names)}, which this run used with today's meanings. "
            "Add the code's date, as in --as-of requirements.txt,2019-06, or a pin for each."
        )
