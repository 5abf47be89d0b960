"""Runs the command on both stacks, a third time if they differ, and says what that shows."""

import os
from typing import Any, Callable, Dict, List, NamedTuple, Optional, Pattern, Sequence

from shims.comparison import caveats
from shims.comparison.copies import Copy
from shims.comparison.partings import Traced
from shims.comparison.printed import Printed
from shims.comparison.runs import Run

Report = Dict[str, Any]

FORMAT = 1
AGREE, DIFFER, UNSTEADY, NOT_RUN, NOTHING = (
    "agree",
    "differ",
    "differs from itself",
    "did not run",
    "no numbers",
)


class Request(NamedTuple):
    program: Sequence[str]
    #: The options of `shims run` that choose the original stack.
    original: Sequence[str]
    steps: int
    tolerance: float
    ignored: Sequence[Pattern[str]]


def compare(request: Request, copy: Copy, scratch: str, announce: Callable[[str], None]) -> Report:
    command = ["--", *request.program]

    def execute(name: str, *options: str, hash_seed: int = 0) -> Run:
        announce(name)
        run = Run(name, scratch)
        run.execute([*options, *command], copy, request.steps, hash_seed)
        report["runs"].append(_summary(run))
        return run

    report: Report = {"format": FORMAT, "verdict": NOT_RUN, "tolerance": request.tolerance, "runs": []}
    old = execute("original", *request.original)
    new = old if old.code else execute("today")
    if not new.code:
        report.update(_findings(old, new, request))
        report["caveats"] = (
            caveats.fitting(report["parting"], old, new, copy) if report["verdict"] == DIFFER else []
        )
    if report["verdict"] == DIFFER:
        # Python 3.11 hashes text anew, so no seed gives a set its old order. Another order shows if that matters.
        again = execute("today again", hash_seed=int(old.notes().get("hash") != new.notes().get("hash")))
        repeated = None if again.code else _findings(new, again, request)
        if repeated and _explains(repeated, report):
            report.update(repeated, verdict=UNSTEADY, caveats=[])
        report["is_repeatable"] = bool(repeated and repeated["verdict"] == AGREE)
    report["shared"] = sorted(set(copy.shared.values()))
    report["changed_files"] = [os.path.relpath(path, copy.project) for path in copy.changed_originals()]
    return report


def _summary(run: Run) -> Dict[str, Any]:
    notes = run.notes()
    notes.pop("hash", None)
    return {
        "name": run.name,
        "exit_code": run.code,
        "stopped": run.was_stopped,
        "tracing_problem": notes.pop("problem", None),
        "releases": notes,
        "last_lines": run.last_words() if run.code else [],
    }


def _findings(old: Run, new: Run, request: Request) -> Report:
    traced = Traced(old, new, request.tolerance)
    printed = Printed(old, new, request.tolerance, request.ignored)
    curve: List[Dict[str, float]] = traced.losses.points() or printed.losses.points()
    verdict = DIFFER if traced.differs or printed.differing else AGREE
    return {
        "verdict": verdict if traced.compared or printed.compared or verdict == DIFFER else NOTHING,
        "steps": traced.steps,
        "traced": {"compared": traced.compared, "largest": traced.largest, "differs": traced.differs},
        "printed": {
            "compared": printed.compared,
            "differing": printed.differing,
            "largest": printed.largest,
            "unpaired_lines": printed.unpaired,
            "first": printed.first,
        },
        "parting": traced.parting,
        "losses": curve,
    }


def _explains(repeated: Report, across: Report) -> bool:
    """Whether two runs on one stack part as early as the two stacks do."""
    if repeated["verdict"] != DIFFER:
        return False
    own: Optional[Dict[str, Any]] = repeated["parting"]
    if not across["traced"]["differs"] or not across["parting"]:
        return True
    return own is not None and own["position"] <= across["parting"]["position"]
