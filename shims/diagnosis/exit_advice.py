"""The closing lines of a process."""

import os
import sys
import traceback
from typing import Any, Dict, List

from shims.core import (
    age,
    api,
    audit,
    engine,
    hook,
    loading,
    met_caveats,
    period,
    registry,
    settings,
    versions,
)
from shims.core.edits import earliest_removal, withheld
from shims.core.messages import say
from shims.core.record import Patch
from shims.diagnosis import advice
from shims.libraries import LIBRARIES
from shims.support import shell
from shims.tables import Retry, Unsupported

# The end of a report is searched for symptoms, up to this many characters.
MAX_REPORT = 200_000
MAX_CAVEATS = 5


def give() -> None:
    for variable, pattern in api.unmatched:
        if not any(settings.matches(name, [pattern]) for name in engine.entries):
            api.warn_unknown(variable, pattern)
    is_worker = met_caveats.in_a_worker()
    met = [] if is_worker else met_caveats.collect()
    error = getattr(sys, "last_value", None)
    # A prompt outlives its errors.
    if isinstance(error, Exception) and not hasattr(sys, "ps1") and _explain(error):
        return
    if not is_worker and os.environ.get("LOCAL_RANK", "0") in ("0", "-1"):
        _suggest_a_period()
        _name_undated_libraries()
        if met and audit.present_rank() in (None, 0):
            _name_met_caveats(met)


def _name_met_caveats(events: List[Dict[str, Any]]) -> None:
    changes = "a change" if len(events) == 1 else f"{len(events)} changes"
    say(f"this run met {changes} that shims did not undo, so its results may differ from its author's:")
    for event in events[:MAX_CAVEATS]:
        place = f"{event['file']}:{event['line']}: " if event["file"] else ""
        say(f"  {place}{event['detail'].rstrip('.')}. {event['advice']} [{event['patch']}]")
    if events[MAX_CAVEATS:]:
        say(
            f"  and {', '.join(event['patch'] for event in events[MAX_CAVEATS:])}; the audit log has them all."
        )


def _explain(error: Exception) -> bool:
    loading.load_library("python")  # the others have loaded whole
    report = "".join(traceback.format_exception(type(error), error, error.__traceback__))[-MAX_REPORT:]
    return (
        _suggest_a_patch(error, report)
        or _name_a_caveat(report)
        or _name_what_was_withheld()
        or _suggest_other_libraries(error, report)
    )


def _suggest_a_patch(error: Exception, report: str) -> bool:
    """Name the patch that is off and cures the error which ended the program, if there is one."""
    off = {name: entry for name, entry in engine.entries.items() if _is_off_but_would_hold(entry)}
    # In a table of several releases, a period may have turned on only the later rows.
    partly_on = [
        entry.patch
        for entry in engine.entries.values()
        if entry.state == "applied" and entry.patch.kind == "period" and not entry.request
    ]
    found = [
        finding
        for finding in _causes(report, [*(entry.patch for entry in off.values()), *partly_on])
        if (finding.patch.name in off or _is_before_the_period(finding))
        and not _fails_in_todays_code(error, finding.patch)
    ]
    if found:
        # The last error of a chain is the fatal one. An opt-in patch has a price, so it comes second.
        finding = min(reversed(found), key=lambda finding: finding.patch.kind == "opt-in")
        how = _how_to_turn_on(engine.entries[finding.patch.name], finding.removed)
        say(f"{finding.patch.name} is made for this error, but it is off. {how}")
    return bool(found)


def _fails_in_todays_code(error: Exception, patch: Patch) -> bool:
    """A period's retry is for old code, so it does not cure a call that another of today's libraries made."""
    if patch.kind != "period" or patch.function or not all(isinstance(row, Retry) for row in patch.rows):
        return False
    through = tuple(module for row in patch.rows for module in getattr(row, "through", ()))
    for frame, _ in reversed(list(traceback.walk_tb(error.__traceback__))):
        source = age.source_of(frame)
        if source.role >= age.LIBRARY and not source.is_within((patch.framework, *through)):
            return source.role == age.LIBRARY and not source.is_old()
    return False


def _is_before_the_period(finding: Any) -> bool:
    patch = finding.patch
    if finding.removed == patch.changed or settings.matches(patch.name, settings.current.enable):
        return False
    return not period.written_before(patch.framework, finding.removed)


def _name_a_caveat(report: str) -> bool:
    """Give the reason when old code dies of a change that no patch can undo."""
    if period.current is None and not earliest_removal:
        return False
    caveats = [
        caveat
        for caveat in registry.caveats
        if versions.holds(caveat.versions, _imported_version(caveat.framework))
        and (period.current is None or caveat.concerns(period.current))
    ]
    found = [finding.patch for finding in _causes(report, caveats)[-1:]]
    for caveat in found:
        change = f"{caveat.framework} {caveat.changed}: {caveat.summary.rstrip('.')}"
        say(f"this error fits a change that no patch can undo. {change}. {advice.for_caveat(caveat)}")
    return bool(found)


def _suggest_other_libraries(error: Exception, report: str) -> bool:
    if not isinstance(error, (ImportError, AttributeError, TypeError)):
        return False
    from shims.diagnosis import mismatch

    cure = mismatch.cure(report, is_this_process=True)
    if cure is not None and cure.is_specific:
        say(cure.text)
    return cure is not None and cure.is_specific


def _name_what_was_withheld() -> bool:
    """A handler made it look as if the code could do without something, and the program died all the same."""
    for name, library, removed, asker in withheld:
        if asker.is_old():
            say(
                f"{name} was not restored, since the code checks for it or catches its error. If the code is older "
                f"than {library} {removed}, use {_as_of(library, removed)} (or SHIMS_AS_OF), "
                "or better, its own date or pins."
            )
            return True
    return False


def _as_of(library: str, version: str) -> str:
    return shell.command("--as-of", advice.period_before(library, version))


def _causes(report: str, suspects: List[Any]) -> List[Any]:
    """The findings for the patches or caveats whose symptoms the report shows, in its order."""
    from shims.diagnosis.matching import Diagnosis

    diagnosis = Diagnosis(suspects)
    diagnosis.read(report)
    return [finding for finding in diagnosis.findings if not isinstance(finding.row, Unsupported)]


def _imported_version(library: str) -> str:
    module = sys if library == "python" else hook.imported(library)
    return "" if module is None else versions.version_of(library, module)


def _is_off_but_would_hold(entry: engine.Entry) -> bool:
    patch = entry.patch
    if patch.kind == "caveat" or entry.state not in ("disabled", "reverted"):
        return False
    module = sys if patch.framework == "python" else hook.imported(patch.framework)
    return module is not None and versions.holds(patch.versions, versions.version_of(patch.framework, module))


def _how_to_turn_on(entry: engine.Entry, removed: str) -> str:
    patch = entry.patch
    if advice.is_disabled(patch):
        return "To turn it on, leave it out of SHIMS_DISABLE (or --disable)."
    if entry.request == "revert":
        return f"The program reverted it; shims.apply({patch.name!r}) turns it on again."
    option, variable, value = advice.option_for(patch, removed) or ("--enable", "SHIMS_ENABLE", patch.name)
    how = shell.how_to_set(option, variable, value)
    if patch.kind != "period":
        return f"To turn it on, {how}."
    change = f"{patch.framework} {patch.usually_before or removed}"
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
        f"For the old defaults use {_as_of(library, version)} (or SHIMS_AS_OF), "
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
            "Add the code's date, as in --as-of requirements.txt --as-of 2019-06, or a pin for each."
        )
