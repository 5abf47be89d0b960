"""The report of `shims compare`, on one screen."""

from typing import Any, Dict, List

from shims.cli import output
from shims.comparison import verdict
from shims.comparison.verdict import Report

_ROWS = 6
_KINDS = {
    "batch": "a batch of {name}",
    "weights": "the initial weights {name}",
    "input": "the input of {name}",
    "output": "the output of {name}",
    "loss": "the loss",
    "gradient": "the gradient of {name}",
    "step": "the optimizer step of {name}",
}


def show(report: Report) -> None:
    output.table([[run["name"], _stack(run)] for run in report["runs"][:2]], "  ")
    output.line()
    if report["verdict"] == verdict.NOT_RUN:
        _show_failure(report["runs"][-1])
    else:
        sides = ["today", "again"] if report["verdict"] == verdict.UNSTEADY else ["original", "today"]
        _show_losses(report["losses"], sides)
        _show_parting(report)
        _show_printed(report["printed"], sides)
        for caveat in report["caveats"]:
            label = "Caveat: " if caveat["fits"] else f"Also met, at {caveat['at']}: "
            output.paragraph(f"{caveat['summary']}. {caveat['advice']}", label, "  ")
        output.paragraph(_verdict(report))
    _show_notes(report)


def _stack(run: Dict[str, Any]) -> str:
    return ", ".join(f"{name} {release}" for name, release in run["releases"].items()) or "no known library"


def _show_failure(run: Dict[str, Any]) -> None:
    for line in run["last_lines"]:
        output.line("  " + line)
    which = "the original stack" if run["name"] == "original" else "today's stack"
    command = "shims run --original" if run["name"] == "original" else "shims run"
    output.paragraph(
        f"It did not run on {which}: the exit code was {run['exit_code']}. `{command}` shows all of it."
    )

    if any(mark in line for line in run["last_lines"][-2:] for mark in ("../", "..\\")):
        output.paragraph("The copy lacks what lies outside the project. Name that with --share.")


def _show_losses(points: List[Dict[str, float]], sides: List[str]) -> None:
    if points:
        picked = sorted({round(row * (len(points) - 1) / (_ROWS - 1)) for row in range(_ROWS)})
        rows = [
            [str(each["number"]), f"{each['original']:.7g}", f"{each['today']:.7g}", _apart(each)]
            for each in map(points.__getitem__, picked)
        ]
        output.table([["loss", *sides, "apart"], *rows], "  ")
        output.line()


def _apart(point: Dict[str, float]) -> str:
    old, new = point["original"], point["today"]
    return "0" if str(old) == str(new) else _share(abs(old - new) / max(abs(old), abs(new), 1e-300))


def _share(size: float) -> str:
    return (
        f"{size:.0%}"
        if size >= 0.1
        else f"{size * 100:.2g}%"
        if size >= 1e-4
        else f"{size:.0e}"
        if size
        else "0"
    )


def _show_parting(report: Report) -> None:
    parting = report["parting"]
    if not parting:
        return
    what = _KINDS[parting["kind"]].format(name=parting["name"])
    size = f"by about {_share(parting['difference'])}"
    if parting["detail"]:
        size = parting["detail"] if parting["difference"] == 1 else f"{size}; {parting['detail']}"
    lead = "The runs first part at"
    if parting["gradual"]:
        lead = "No one place parts the runs. Rounding grows, and first passes the tolerance at"
    elif report["verdict"] == verdict.AGREE:
        lead = "The first difference beyond rounding is at"
    output.paragraph(f"{lead} {what}, in step {parting['step']}: {size}.")
    places = [["at", parting["at"]]]
    if parting["made_at"] not in (None, parting["at"]):
        places.append(["defined at" if parting["kind"] == "batch" else "made at", parting["made_at"]])
    if parting["kind"] in ("input", "loss") and parting["agreed_at"] not in (None, parting["at"]):
        places.append(["agreed at", parting["agreed_at"]])
    output.table(places, "  ")


def _show_printed(printed: Dict[str, Any], sides: List[str]) -> None:
    if printed["first"]:
        output.paragraph(f"Printed numbers that differ: {printed['differing']:,}. The first is in this line:")
        lines = [printed["first"][key] or "(not printed)" for key in ("original", "today")]
        output.table([list(row) for row in zip(sides, lines)], "  ", cut=True)


def _verdict(report: Report) -> str:
    traced, printed = report["traced"], report["printed"]
    counts = [output.count(printed["compared"], "printed number")]
    counts += [
        f"{output.count(traced['compared'], 'traced value')} in {output.count(report['steps'], 'step')}"
    ] * bool(traced["compared"])
    basis, largest = " and ".join(counts), _share(max(traced["largest"], printed["largest"]))
    if report["verdict"] == verdict.AGREE:
        closeness = "no result differs" + f" by more than {largest}" * (largest != "0")
        return f"They agree: of {basis}, {closeness}."
    if report["verdict"] == verdict.NOTHING:
        return "There is nothing to compare: the runs printed no numbers in common, and called no model."
    if report["verdict"] == verdict.UNSTEADY:
        return (
            "The program differs from itself: two runs on today's stack differ as above, so the stacks cannot be "
            "compared. Look for a seed from the clock or the system, for threads, or for the order of a set of "
            "strings. --ignore passes over a line."
        )
    later = "" if report["is_repeatable"] else " Later on, the program also differs from itself."
    return f"They differ by more than {_share(report['tolerance'])}, over {basis}.{later}"


def _show_notes(report: Report) -> None:
    for run in report["runs"][:2]:
        if run["tracing_problem"]:
            output.paragraph(f"Part of the {run['name']} run could not be traced: {run['tracing_problem']}")
    if report["steps_asked"] and report["verdict"] != verdict.NOT_RUN and not report["traced"]["compared"]:
        output.paragraph("No step of torch, Session.run or Keras was seen, so --steps stopped nothing.")
    if report["changed_files"]:
        names = ", ".join(report["changed_files"][:5])
        output.paragraph(
            f"Files of yours changed during the runs, perhaps through an absolute path: {names}."
        )
    shared = "".join(f"{path}, " for path in report["shared"][:5])
    output.paragraph(
        f"Each run had its own copy of the project. They shared {shared}caches, and what the code names by an "
        "absolute path."
    )
