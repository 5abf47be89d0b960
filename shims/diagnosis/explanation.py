"""The cause and the cure of each known error in a traceback or a log."""

from typing import Any, Dict, List, Optional, Tuple

from shims.core import registry
from shims.core.record import KINDS, Caveat, Patch
from shims.core.versions import release
from shims.diagnosis import advice, catalog, log_text, mismatch
from shims.diagnosis.matching import LONG_GAP, Diagnosis, Finding, cleaned
from shims.tables import Positional, Rule, Unsupported

MAX_QUOTES = 5
# The start of a message that tells it from others.
_TELLING_LENGTH = 40


class Explanation:
    def __init__(self) -> None:
        self._diagnosis = Diagnosis([*catalog.load(), *registry.caveats])
        self._logs = log_text.Logs()
        #: The last import, attribute or keyword error, with the frames before it.
        self._last_failure = ""

    def read(self, path: str) -> None:
        """Each piece is read with the end of the one before, and its own last words wait for the next."""
        text = ""
        with self._logs.open(path) as file:
            for piece in log_text.pieces(file):
                if text:
                    self._take(text[: max(text.rfind(" "), text.rfind("\n"), len(text) - LONG_GAP // 2)])
                text = text[-2 * LONG_GAP :] + piece
        self._take(text)

    def _take(self, text: str) -> None:
        self._diagnosis.read(text)
        if "Error" in text:
            self._last_failure = mismatch.last_failure(cleaned(text)) or self._last_failure

    def report(self) -> Dict[str, Any]:
        findings = self._diagnosis.findings
        caveats = {finding.patch: finding.quote for finding in findings if isinstance(finding.patch, Caveat)}
        return {
            "matches": _matches(findings),
            "caveats": [
                dict(catalog.caveat_record(caveat), found=quote) for caveat, quote in caveats.items()
            ],
            "mismatch": self._mismatch(),
        }

    def _mismatch(self) -> Optional[Dict[str, Any]]:
        cure = mismatch.cure(self._last_failure)
        if cure is None:
            return None
        quotes = [finding.quote for finding in self._diagnosis.findings]
        if any(cure.found[:_TELLING_LENGTH] in quote for quote in quotes) or (
            quotes and not cure.is_specific
        ):
            return None
        return {
            "found": cure.found,
            "advice": cure.text,
            "command": cure.command,
            "specific": cure.is_specific,
        }


def _matches(findings: List[Finding]) -> List[Dict[str, Any]]:
    groups: Dict[Tuple[Patch, bool], List[Finding]] = {}
    for finding in findings:
        if not isinstance(finding.patch, Caveat):
            groups.setdefault((finding.patch, isinstance(finding.row, Unsupported)), []).append(finding)
    ordered = sorted(groups.items(), key=lambda item: KINDS.index(item[0][0].kind))
    return [_match(patch, group, cured=not unsupported) for (patch, unsupported), group in ordered]


def _match(patch: Patch, findings: List[Finding], cured: bool) -> Dict[str, Any]:
    rows = list(dict.fromkeys(finding.row for finding in findings if finding.row))[:MAX_QUOTES]
    removals = [f"{patch.framework} {row.removed} {_what_went(row)}." for row in rows if row.removed]
    removed = min((finding.removed for finding in findings), key=release)
    if cured:
        command: Optional[str] = catalog.command(patch, removed)
    else:
        is_avoidable = all(advice.install_avoids(patch.framework, row.removed) for row in rows)
        command = "shims install" if is_avoidable else None
    return dict(
        catalog.brief(patch),
        patch=patch.name,
        found=list(dict.fromkeys(finding.quote for finding in findings))[:MAX_QUOTES],
        cause=" ".join(removals) or catalog.cause(patch),
        change=catalog.change(patch) if cured else "\n".join(f"{row.api} {row.effect}" for row in rows),
        limits=patch.limits if cured else "",
        cured=cured,
        command=command,
        note=_period_note(patch, removed) if cured and patch.kind == "period" else "",
    )


def _period_note(patch: Patch, removed: str) -> str:
    return (
        f"This is for code written before {patch.framework} {removed}; in newer code the error is a fault of its "
        "own. The code's own date or pins are better than this period, which is only the latest that fits."
    )


def _what_went(row: Rule) -> str:
    if isinstance(row, Positional):
        return f"made arguments of {row.api} keyword-only"
    return f"removed {row.label}"
