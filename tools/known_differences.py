"""Reads, checks and records a `between_releases.txt`: where a probe is known to differ, why, and exactly how.

    probe side >=1.3,<1.5: the reason
        1.3: {"value[0]": [what shims gives, what is right]}
        1.4: {"error": "TypeError: ..."}

A person writes the first line, and `--record` the indented ones. Each release in the range must differ as
recorded. Where no two runs agree, the word `varies` follows the range, and only the differing items are kept.
A long difference, such as that of two images, is kept as its start and a digest of all of it.
"""

import dataclasses
import hashlib
import json
import operator
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from shims.core import versions

HEADER = "# Format 2. See tools/known_differences.py."
MAX_CHARACTERS = 2000
_HEAD = re.compile(r"(\S+) (\S+) (\S+)( varies)?: (\S.*)")
_RECORD = re.compile(r" +([\d. ]+): (\{.+\})")
# Addresses and folders, which change from run to run or from machine to machine.
_INCIDENTAL = re.compile(r"0x[0-9a-f]{8,}|(?<![\w/.:])(/[\w.-]+){2,}/|/tmp/\w+")

Agree = Callable[[Any, Any], bool]
Difference = dict[str, Any]


class Finding(NamedTuple):
    probe: str
    side: str
    #: Empty if the values agree.
    difference: Difference
    agree: Agree = operator.eq


@dataclasses.dataclass
class Line:
    probe: str
    side: str
    span: str
    varies: bool
    reason: str
    #: By release. There are several where several tests compare the probe.
    recorded: dict[str, list[Difference]] = dataclasses.field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.probe} {self.side} {self.span}"

    def covers(self, release: str) -> bool:
        return versions.holds(self.span, release)

    def is_about(self, finding: Finding) -> bool:
        return (self.probe, self.side) == (finding.probe, finding.side)

    def stored_form(self, found: Difference) -> Difference:
        if self.varies and "error" not in found:
            return {"".join(place.partition("]")[:2]): "varies" for place in found}
        if len(json.dumps(found)) <= MAX_CHARACTERS:
            return found
        # Rounded, since a digest knows no tolerance. Adding zero drops the sign of -0.0.
        rounded = json.dumps(json.loads(json.dumps(found), parse_float=lambda x: round(float(x), 6) + 0.0))
        return {"start": rounded[:200], "sha256": hashlib.sha256(rounded.encode()).hexdigest()[:16]}


def _differing_parts(agree: Agree, place: str, got: Any, right: Any) -> Difference:
    if agree(got, right):
        return {}
    keys: Collection[Any] = ()
    if isinstance(got, list) and isinstance(right, list) and len(got) == len(right):
        keys = range(len(got))
    elif isinstance(got, dict) and isinstance(right, dict) and got.keys() == right.keys():
        keys = got.keys()
    parts: Difference = {}
    for key in keys:
        parts |= _differing_parts(agree, f"{place}[{key!r}]", got[key], right[key])
    whole = {place: [got, right]}
    # The items of the value itself always stay apart, so that `varies` can name them.
    return parts if parts and (place == "value" or len(str(parts)) < len(str(whole))) else whole


def _without_incidentals(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_incidentals(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_incidentals(item) for item in value]
    return _INCIDENTAL.sub("...", value) if isinstance(value, str) else value


def difference(agree: Agree, outcome: dict[str, Any], right: Any) -> Difference:
    """How a probe's outcome differs from the right value."""
    if "error" in outcome:
        last_frame_on = outcome["error"].rpartition('\n  File "')[2]
        found = {"error": re.split(r"\n(?=\S)", last_frame_on, maxsplit=1)[-1].strip()}
    else:
        found = _differing_parts(agree, "value", outcome["value"], right)
    return dict(_without_incidentals(found))


def read(path: Path) -> list[Line]:
    if not path.exists():
        return []
    header, *texts = path.read_text("utf-8-sig").split("\n")
    if header != HEADER:
        raise ValueError(f"{path} must start with the line {HEADER!r}")
    lines: list[Line] = []
    for number, text in enumerate(map(str.rstrip, texts), 2):
        head, record = _HEAD.fullmatch(text), _RECORD.fullmatch(text)
        if record and lines:
            for release in record[1].split():
                lines[-1].recorded.setdefault(release, []).append(json.loads(record[2]))
        elif head:
            lines.append(Line(head[1], head[2], head[3], bool(head[4]), head[5]))
        elif text:
            raise ValueError(f"{path}:{number}: expected `probe side releases: reason`")
    return lines


def write(path: Path, lines: Sequence[Line]) -> None:
    texts = [HEADER]
    for line in lines:
        texts.append(f"{line}{' varies' * line.varies}: {line.reason}")
        releases: dict[str, list[str]] = {}
        for release in sorted(line.recorded, key=versions.release):
            for one in line.recorded[release]:
                releases.setdefault(json.dumps(one), []).append(release)
        texts += [f"    {' '.join(sharing)}: {stored}" for stored, sharing in releases.items()]
    path.write_text("\n".join(texts) + "\n", "utf-8")


def record(path: Path, release: str, findings: Sequence[Finding]) -> None:
    """Store what was found under the lines that cover it. A new line needs a reason, so none is added."""
    lines = read(path)
    for line in lines:
        its_own = [finding for finding in findings if line.is_about(finding)]
        if its_own or not line.covers(release):
            line.recorded.pop(release, None)
        for stored in [line.stored_form(finding.difference) for finding in its_own if finding.difference]:
            if line.covers(release) and stored not in line.recorded.setdefault(release, []):
                line.recorded[release].append(stored)
    if lines:
        write(path, lines)


def faults_of_lines(lines: Sequence[Line], compared: Collection[tuple[str, str]]) -> Iterator[str]:
    """What shows without a run. `compared` holds each probe with each of its sides."""
    for line in lines:
        if (line.probe, line.side) not in compared:
            yield f"{line}: no such probe is compared on that side"
        for release in line.recorded:
            if not line.covers(release):
                yield f"{line}: {release} is recorded, but is not in the range"


def unrecorded(lines: Sequence[Line]) -> Iterator[str]:
    return (f"{line}: no difference is recorded; run with --record" for line in lines if not line.recorded)


def faults_on(release: str, lines: Sequence[Line], findings: Sequence[Finding]) -> Iterator[str]:
    """Where a run on this release and the lines disagree."""
    lines = [line for line in lines if line.covers(release)]
    for finding in findings:
        if finding.difference and not any(line.is_about(finding) for line in lines):
            yield f"{finding.probe} ({finding.side}) differs: {json.dumps(finding.difference):.600}"
    for line in lines:
        its_own = [finding for finding in findings if line.is_about(finding)]
        found = [(line.stored_form(one.difference), one.agree) for one in its_own if one.difference]
        recorded = line.recorded.get(release, [])
        if not its_own:
            yield f"{line} is stale: there is no right value to compare with"
        elif not found:
            yield f"{line} is stale: it no longer differs"
        elif not recorded:
            yield f"{line}: no difference is recorded for this release; run with --record"
        else:
            for stored, agree in found:
                if not any(agree(stored, one) for one in recorded):
                    yield f"{line} differs in another way: {json.dumps(stored):.600}"
            for one in recorded:
                if len(recorded) > 1 and not any(agree(stored, one) for stored, agree in found):
                    yield f"{line} is stale: it no longer gives {json.dumps(one):.600}"
