"""`shims explain`: the cause and the cure of each known error in a traceback or a log."""

import os

from shims.cli import catalog, log_text, output
from shims.core import registry
from shims.core.record import KINDS, Caveat, Patch
from shims.diagnosis.matching import LONG_GAP, Diagnosis
from shims.tables import Unsupported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from typing import Any, BinaryIO

    from shims.diagnosis.matching import Finding

EPILOG = """\
examples:
  shims explain train.log
  python train.py 2>&1 | shims explain

The text may be flattened to one line, mangled by Markdown, coloured, mixed from
many workers, and in UTF-8, UTF-16 or GBK. The exit code is 1 if it holds no
error that shims knows.
"""
MAX_QUOTES = 5
PERIOD_NOTE = (
    "This is for code written before {0.framework} {0.changed} ({0.date}); in newer code the error is a fault "
    "of its own. The code's own date or pins are better than this period, which is only the latest that fits."
)


def add_arguments(parser: "ArgumentParser") -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a traceback or a log; by default stdin")


def main(options: "Namespace") -> int:
    diagnosis = Diagnosis([*catalog.load(), *registry.caveats])
    logs = log_text.Logs()
    for path in options.files or ["-"]:
        if path == "-" and os.isatty(0):
            output.complain("paste the traceback, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
        with logs.open(path) as file:
            _read(file, diagnosis)
    matches = _matches(diagnosis.findings)
    caveats = {
        finding.patch: finding.quote for finding in diagnosis.findings if isinstance(finding.patch, Caveat)
    }
    if options.json:
        records = [dict(catalog.caveat_record(caveat), found=quote) for caveat, quote in caveats.items()]
        output.as_json({"matches": matches, "caveats": records})
    elif not (matches or caveats):
        output.line("No match: this text holds no error that shims has a patch for.")
    else:
        for index, match in enumerate(matches):
            _print(match, first=not index)
        for index, (caveat, quote) in enumerate(caveats.items()):
            _print_caveat(caveat, quote, first=not (index or matches))
    return 0 if matches or caveats else 1


def _read(file: "BinaryIO", diagnosis: Diagnosis) -> None:
    """Each piece is read with the end of the one before, and its own last words wait for the next."""
    text = ""
    for piece in log_text.pieces(file):
        if text:
            diagnosis.read(text[: max(text.rfind(" "), text.rfind("\n"), len(text) - LONG_GAP // 2)])
        text = text[-2 * LONG_GAP :] + piece
    diagnosis.read(text)


def _matches(findings: "list[Finding]") -> "list[dict[str, Any]]":
    groups: "dict[tuple[Patch, bool], list[Finding]]" = {}
    for finding in findings:
        if isinstance(finding.patch, Patch):
            groups.setdefault((finding.patch, isinstance(finding.row, Unsupported)), []).append(finding)
    ordered = sorted(groups.items(), key=lambda item: KINDS.index(item[0][0].kind))
    return [_match(patch, group, cured=not unsupported) for (patch, unsupported), group in ordered]


def _match(patch: Patch, findings: "list[Finding]", cured: bool) -> "dict[str, Any]":
    rows = list(dict.fromkeys(finding.row for finding in findings if finding.row))[:MAX_QUOTES]
    removals = [f"{patch.framework} {row.removed} removed {row.label}." for row in rows if row.removed]
    reasons = [f"{row.api} {row.effect}" for row in rows]
    return dict(
        catalog.brief(patch),
        patch=patch.name,
        found=list(dict.fromkeys(finding.quote for finding in findings))[:MAX_QUOTES],
        cause=" ".join(removals) or catalog.cause(patch),
        change=catalog.change(patch) if cured else "\n".join(reasons),
        limits=patch.limits if cured else "",
        cured=cured,
        command=catalog.command(patch) if cured else None,
        note=PERIOD_NOTE.format(patch) if cured and patch.kind == "period" else "",
    )


def _print(match: "dict[str, Any]", first: bool) -> None:
    if not first:
        output.line()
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


def _print_caveat(caveat: Caveat, quote: str, first: bool) -> None:
    if not first:
        output.line()
    output.line(f"No patch can undo this change in {caveat.framework} {caveat.changed}")
    output.fields([("Found", quote), ("Cause", caveat.summary), ("Advice", caveat.advice)])
