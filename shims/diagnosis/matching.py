"""Finds symptoms in text that terminals, Markdown and log collectors have been at.

Only a phrase's letters and digits count. A set of the text's words rules out nearly every symptom at once;
the few that remain are searched for, each in time that grows in step with the text.
"""

import bisect
import re
import string
from typing import (
    Dict,
    Iterable,
    Iterator,
    List,
    Match,
    Optional,
    Pattern,
    Set,
    Tuple,
    Union,
)

from shims.core.record import Caveat, Patch
from shims.core.rules.rule import CallRule
from shims.diagnosis import symptoms
from shims.diagnosis.symptoms import Symptom

# A gap in a symptom spans this many characters of anything, or LONG_GAP of one traceback's frames.
SHORT_GAP = 400
LONG_GAP = 30_000
MAX_QUOTE = 240

_ESCAPE_CODE = re.compile(r"(?:\x1b|\\x1b|\\u001b|\\033|\^\[|\ufffd|\u241b)\[[0-9;?]{0,40}[A-Za-z]")
_COLOUR_WITHOUT_ESCAPE = re.compile(r"\[[0-9]{1,2}(?:;[0-9]{1,3}){0,8}m")
_ENTITY = re.compile(r"&(?:amp;)?(?:lt|gt|quot|apos|nbsp|#[0-9]{2,4}|#x[0-9a-fA-F]{2,4});")
_WRITTEN_NEWLINE = re.compile(r"\\(?:r\\)?n(?![a-z_])")
# Markdown takes these for HTML tags, and drops them.
_TAGS = re.compile(r"<locals>|<lambda>")
_LINE_STARTS = ("Traceback (", "During handling", "The above exception", 'File "')
_HEADING = re.compile(r"traceback \(most recent call")
_FRAME = re.compile(r", line [0-9]|\.py:[0-9]+,? in ")
_ERROR = re.compile(r"error: |exception: ")
# Python's own words, which any library can provoke.
_COMMONPLACE = re.compile(r"(?i)can(?:'t|not) (?:pickle|get local object|get attribute)|^got an unexpected")
# Words that are too common to count without the framework, even in a paste of one line.
_EVERYDAY = re.compile(
    r"(?:'(?:int|float|str|list|dict|tuple|NoneType)' )?object has no attribute '[a-z]{1,6}'"
)
_WORDS_ONLY = bytes(byte if chr(byte) in string.ascii_letters else 32 for byte in range(256)).lower()
# Markdown eats underscores, and numbers would make most of a training log's words different.
_IGNORED = b"_0123456789"
# What is put into a public module's name to make the name of the module that stands behind it.
_PRIVATE_LEVELS = r"\.(?:(?:_\w{1,30}|api)\.(?:\w{1,30}\.)?){0,3}"


class Finding:
    def __init__(self, symptom: Symptom, position: int, quote: str, in_framework: bool) -> None:
        self.symptom, self.patch, self.row = symptom, symptom.patch, symptom.row
        self.removed = symptom.removed
        self.position, self.quote, self.in_framework = position, quote, in_framework


class Diagnosis:
    """Takes a log in pieces that overlap, and keeps the first finding for each row and written phrase."""

    def __init__(self, patches: Iterable[Union[Patch, Caveat]]) -> None:
        self.findings: List[Finding] = []
        self._waiting = [
            (_words(" ".join(symptom.parts)), symptom) for patch in patches for symptom in symptoms.of(patch)
        ]

    def read(self, raw: str) -> None:
        text = _Text(raw)
        words = _words(text.plain)
        found = []
        for needed, symptom in self._waiting:
            if needed <= words:
                finding = text.find(symptom)
                found += [finding] if finding else []
        # Where patches for several frameworks answer to the same words, the frames decide.
        claimed = [finding.position for finding in found if finding.in_framework]
        found = [
            finding
            for finding in found
            if finding.in_framework
            or not _is_commonplace(finding.symptom)
            or all(abs(finding.position - position) > MAX_QUOTE for position in claimed)
        ]
        if found:
            done = {finding.row or finding.symptom for finding in found}
            self._waiting = [pair for pair in self._waiting if (pair[1].row or pair[1]) not in done]
            self.findings += sorted(found, key=lambda finding: finding.position)


def cleaned(text: str) -> str:
    text = _COLOUR_WITHOUT_ESCAPE.sub("", _ESCAPE_CODE.sub("", text) if "[" in text else text)
    text = _WRITTEN_NEWLINE.sub("\n", _ENTITY.sub(" ", text)).replace("\\_", "_")
    for start in _LINE_STARTS:  # flattening may have left nothing between two lines
        text = text.replace(start, " " + start)
    return text.replace("\u0130", "I")  # the one letter that is longer in lower case


def _words(text: str) -> Set[bytes]:
    return set(text.encode("ascii", "replace").translate(_WORDS_ONLY, _IGNORED).split()) - {
        b"locals",
        b"lambda",
    }


def _is_commonplace(symptom: Symptom) -> bool:
    framework = symptom.patch.framework
    return symptom.row is None and framework != "python" and bool(_COMMONPLACE.search(symptom.phrase))


def _pattern(part: str, exact: bool) -> str:
    """Whole words in this order, whatever stands between them. An operator such as `/=` is taken as it is."""
    if not re.search(r"[^\W_]", part):
        return re.escape(part.strip())
    first, *rest = re.split(r"([\W_]+)", re.sub(r"^[\W_]+|[\W_]+$", "", _TAGS.sub(" ", part.lower())))
    pattern = f"{first}(?<![a-z0-9]{first})"  # a literal at the very start makes the search fast
    for between, word in zip(rest[::2], rest[1::2]):
        if exact and between.rstrip("_") == ".":
            pattern += _PRIVATE_LEVELS + "_{0,2}"
        elif between.strip("_"):
            pattern += r"[^a-z0-9]{0,80}(?:(?:locals|lambda)[^a-z0-9]{1,4}){0,2}"
        else:
            pattern += "_{0,2}"
        pattern += word
    return pattern + (r"(?!_{0,2}\.?_{0,2}[a-z0-9])" if exact else r"(?!_{0,2}[a-z0-9])")


class _Text:
    def __init__(self, raw: str) -> None:
        self.plain = cleaned(raw)
        self.lower = self.plain.lower()
        self._starts: Dict[Pattern[str], List[int]] = {}

    def find(self, symptom: Symptom) -> Optional[Finding]:
        package = re.escape(symptom.patch.framework.lower().split(".")[-1])
        # A folder or module of the framework, but not a conda environment that was named after it.
        mention = re.compile(rf"{package}(?<![a-z0-9]{package})(?<!envs[/\\]{package})(?:_core)?[/\\.]")
        # A phrase with a gap brings its own context.
        commonplace, listed = _is_commonplace(symptom) and len(symptom.parts) == 1, symptom.endings
        everyday = _EVERYDAY.fullmatch(symptom.phrase)
        for start, last, end in self._occurrences(symptom):
            if symptom.row is not None and not self._spells(symptom, start, last, end):
                continue
            if listed and self._next_word(end) not in listed:
                continue
            frame = self._last(_FRAME, last)
            has_frames = frame >= max(last - 3 * SHORT_GAP, 0)
            since = max(self._last(_ERROR, frame) if has_frames else last - SHORT_GAP, last - LONG_GAP, 0)
            in_framework = self._last(mention, end) >= min(since, start)
            if in_framework or not (everyday or (has_frames and commonplace)):
                return Finding(symptom, last, self._quote(last, end), in_framework)
        return None

    def _occurrences(self, symptom: Symptom) -> Iterator[Tuple[int, int, int]]:
        """Where each one starts, where its last part starts, and where it ends."""
        chains: Iterator[Tuple[int, int, int]] = iter(())
        for index, part in enumerate(symptom.parts):
            matches = re.finditer(_pattern(part, symptom.row is not None), self.lower)
            if index == 0:
                chains = ((match.start(), match.start(), match.end()) for match in matches)
            else:
                chains = self._continued(list(chains), matches, symptom.row is None)
        return chains

    def _continued(
        self, chains: List[Tuple[int, int, int]], matches: Iterator[Match[str]], may_be_long: bool
    ) -> Iterator[Tuple[int, int, int]]:
        ends = [end for _, _, end in chains]
        for match in matches if chains else ():
            nearest = bisect.bisect_right(ends, match.start()) - 1
            if nearest < 0:
                continue
            first, last = ends[nearest], match.start()
            if last - first <= SHORT_GAP or (
                may_be_long
                and last - first <= LONG_GAP
                and self._last(_HEADING, last) < first <= self._last(_FRAME, last)
            ):
                yield chains[nearest][0], last, match.end()

    def _next_word(self, position: int) -> str:
        word = re.search(r"\w+", self.plain[position : position + MAX_QUOTE])
        return word.group() if word else ""

    def _last(self, pattern: Pattern[str], before: int) -> int:
        if pattern not in self._starts:
            self._starts[pattern] = [match.start() for match in pattern.finditer(self.lower)]
        index = bisect.bisect_left(self._starts[pattern], before)
        return self._starts[pattern][index - 1] if index else -1

    def _spells(self, symptom: Symptom, start: int, last: int, end: int) -> bool:
        """Whether case and underscores agree too: `np.Inf` is not `np.inf`, nor `np.float_` `np.float`."""
        spelt = re.findall(r"[\w.]+", self.plain[max(start - 2, 0) : end + 2], re.ASCII)
        names = {name for dotted in spelt for name in (dotted.strip("."), *dotted.split("."))}
        for name in symptom.names:
            emphasised = name.startswith("_") and name.endswith("_") and name.strip("_") in names
            if name not in names and not emphasised:
                return False
        if isinstance(symptom.row, CallRule):
            # Since Python 3.10 the message names the class that defines the method, which may be a base.
            called = re.escape(symptom.row.name.strip("_"))
            named = re.search(
                rf"(\w+)\.[_*]{{0,4}}{called}[_*]{{0,4}}\(\) (?:got|takes)",
                self.plain[max(start - 80, 0) : end],
            )
            owner = symptom.row.place.partition(":")[2].rpartition(".")[0]
            if named and not owner.endswith(named.group(1)):
                return bool(owner and re.search(r"^_|^ND|Base|Mixin", named.group(1)))
        return True

    def _quote(self, start: int, end: int) -> str:
        """The line of the match, or what is near it on a line that is too long."""
        left = max(start - MAX_QUOTE // 4, 0)
        before = re.split(r"[\r\n]", self.plain[left:start])
        opening = before[-1] if len(before) > 1 or not left else before[-1].partition(" ")[2]
        after = re.split(r"[\r\n]", self.plain[end : end + MAX_QUOTE // 2])[0]
        return " ".join((opening + self.plain[start:end] + after).split())[:MAX_QUOTE]
