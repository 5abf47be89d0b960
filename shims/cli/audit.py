"""`shims audit`: merges audit logs, and shows what applied, what fired and which caveats were met, and where."""

from argparse import ArgumentParser, Namespace
from typing import (
    Any,
    Dict,
    List,
)

from shims.cli import output
from shims.diagnosis import audit_logs

EPILOG = """\
examples:
  shims run --audit-log audit.jsonl train.py
  shims audit audit.jsonl
  shims audit logs/*.jsonl --json

A line that cannot be read, such as one torn by a killed process, is reported on
stderr and passed over. The exit code is 1 if that leaves no event at all, and 2
if a log cannot be opened or is past a limit.
"""
# The text shortens longer lists. The JSON does not.
MAX_PROCESSES_SHOWN = 8
MAX_PLACES_SHOWN = 50


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "logs", nargs="+", metavar="LOG", help="a log, a folder of .jsonl logs, or - for stdin"
    )


def main(options: Namespace) -> int:
    merged = audit_logs.Merged()
    for path in audit_logs.expand(options.logs):
        merged.read(path)
    report = merged.report()
    if options.json:
        output.as_json(report)
    else:
        _print(report)
    for problem in report["problems"]:
        output.complain(f"{problem['log']}:{problem['line']}: {problem['problem']}")
    if report["unreadable_lines"] > len(report["problems"]):
        output.complain(f"{output.count(report['unreadable_lines'], 'line')} in all could not be read")
    return 1 if report["unreadable_lines"] and not report["events"] else 0


def _print(report: Dict[str, Any]) -> None:
    processes = output.count(len(report["processes"]), "process")
    output.line(f"{output.count(report['events'], 'event')} from {processes}")
    if not report["events"]:
        return
    output.line(f"{report['first']} to {report['last']}")
    _print_states(report["states"])
    output.line()
    output.line("fired" if report["fired"] else "No patch fired: shims changed no outcome.")
    by_patch: Dict[str, List[Dict[str, Any]]] = {}
    for place in report["fired"]:
        by_patch.setdefault(place["patch"], []).append(place)
    for patch, places in by_patch.items():
        output.line(f"  {patch}, {output.count(sum(place['count'] for place in places), 'time')}")
        size = len(f"{places[0]['count']:,}")
        for place in places[:MAX_PLACES_SHOWN]:
            output.paragraph(place["detail"], f"    {place['count']:>{size},} x ")
            margin = " " * (size + 7)
            if place["file"]:
                output.line(f"{margin}at {place['file']}:{place['line']}")
            output.paragraph(_processes(place["processes"]), margin + "in ")
        if len(places) > MAX_PLACES_SHOWN:
            output.line(f"    and at {len(places) - MAX_PLACES_SHOWN:,} more places; --json lists them")
    _print_caveats(report["caveats"])


def _print_caveats(caveats: List[Dict[str, Any]]) -> None:
    if caveats:
        output.line()
        output.line("caveats met, which shims did not undo")
    for caveat in caveats[:MAX_PLACES_SHOWN]:
        output.line(f"  {caveat['name']}")
        output.paragraph(f"{caveat['summary'].rstrip('.')}. {caveat['advice']}", "    ")
        if caveat["file"]:
            output.line(f"    at {caveat['file']}:{caveat['line']}")
        output.paragraph(_processes(caveat["processes"]), "    in ")
    if len(caveats) > MAX_PLACES_SHOWN:
        output.line(f"  and at {len(caveats) - MAX_PLACES_SHOWN:,} more places; --json lists them")


def _print_states(states: List[Dict[str, Any]]) -> None:
    """Patches that met the same fate in the same processes share a paragraph."""
    groups: Dict[str, Dict[str, List[str]]] = {}
    for state in states:
        reason = f": {state['detail']}" if state["event"] == "failed" else ""
        where = f"{state['framework']} {state['version']} in {_processes(state['processes'])}{reason}"
        groups.setdefault(state["event"], {}).setdefault(where.strip(), []).append(state["patch"])
    for event, by_place in groups.items():
        output.line()
        output.line(event)
        for where, patches in by_place.items():
            output.paragraph(where, "  ")
            output.paragraph(", ".join(dict.fromkeys(patches)), "    ")


def _processes(processes: List[Dict[str, Any]]) -> str:
    names = [
        f"{process['host']}:{process['pid']}" + (f" (rank {process['rank']})" if "rank" in process else "")
        for process in processes[:MAX_PROCESSES_SHOWN]
    ]
    more = len(processes) - len(names)
    return ", ".join(names) + (f" and {more:,} more" if more else "")
