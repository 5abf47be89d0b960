"""`shims explain`: the cause and the cure of each known error in a traceback or a log."""

from argparse import ArgumentParser, Namespace
from typing import Any, Dict, List

from shims.cli import output
from shims.diagnosis.explanation import Explanation
from shims.support import streams

EPILOG = """\
examples:
  shims explain train.log
  python train.py 2>&1 | shims explain

The text may be flattened to one line, mangled by Markdown, coloured, mixed from
many workers, and in UTF-8, UTF-16 or GBK. The exit code is 1 if it holds no
error that shims knows.
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a traceback or a log; by default stdin")


def main(options: Namespace) -> int:
    explanation = Explanation()
    for path in options.files or ["-"]:
        if path == "-" and streams.is_terminal(0):
            output.complain("paste the traceback, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
        explanation.read(path)
    report = explanation.report()
    mismatch = report["mismatch"]
    is_known = bool(report["matches"] or report["caveats"] or (mismatch and mismatch["specific"]))
    if options.json:
        output.as_json(report)
        return int(not is_known)
    if not is_known:
        output.line("No match: this text holds no error that shims has a patch for.")
    parts: List[Any] = [(_print_match, match) for match in report["matches"]]
    parts += [(_print_caveat, caveat) for caveat in report["caveats"]]
    parts += [(_print_mismatch, mismatch)] if mismatch else []
    for index, (show, part) in enumerate(parts):
        if index:
            output.line()
        show(part)
    return int(not is_known)


def _print_match(match: Dict[str, Any]) -> None:
    output.paragraph(f"{match['name']} ({match['kind']}): {match['summary']}", indent="  ")
    output.fields(
        [
            ("Found", "\n".join(match["found"])),
            ("Cause", match["cause"]),
            ("Change" if match["cured"] else "No cure", match["change"]),
            ("Here", match["reason"] if match["cured"] else ""),
            ("Run", match["command"] or ""),
            ("Note", match["note"]),
        ]
    )


def _print_caveat(caveat: Dict[str, Any]) -> None:
    output.line(f"No patch can undo this change in {caveat['framework']} {caveat['changed']}")
    output.fields([("Found", caveat["found"]), ("Cause", caveat["summary"]), ("Advice", caveat["advice"])])


def _print_mismatch(mismatch: Dict[str, Any]) -> None:
    if mismatch["specific"]:
        output.line("The code does not fit what is installed")
    output.fields(
        [("Found", mismatch["found"]), ("Advice", mismatch["advice"]), ("Run", mismatch["command"])]
    )
