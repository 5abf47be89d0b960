"""Compares the numbers that two runs printed, passing over times, progress bars, paths and the stacks' own talk."""

import functools
import itertools
import re
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Pattern, Sequence

from shims.comparison.curves import Curve
from shims.comparison.pairing import paired
from shims.comparison.runs import Run

_DIGITS = r"(?:\d+\.\d*|\.\d+|\d+)(?:[eE][-+]?\d+)?"
_NUMBER = re.compile(rf"(?<![A-Za-z_\d.])(?:(?<![\w)])-)?(?:{_DIGITS}|(?i:nan|inf)\b)")
_NOT_THE_PROGRAMS = re.compile(
    r"""^shims: | \r$ | [\x08\u2588-\u258f\u2501] | \d%\| | \[\d+:\d\d(?:[<,]|:\d\d[<,]) | \[[=>.#-]{8,}\ *\]
    | ^\s*\([\w-]+\):\ \w | ^\s*\w+\((?:\d+,\ \d+,\ |in_features=|p=)    # a torch model, in its release's words
    | ^(?:WARNING|W\d{4}\b|E\d{4}\b) | :\ [IWE]\ \S+:\d+\] | ^I\d{4}\ .*\.cc:\d+\] | ^\s*File\ ".*",\ line\ \d
    """,
    re.X,
)
_WARNING = re.compile(r":\d+: \w*Warning: ")
_CLOCK_WORDS = (
    r"times?|elapsed|eta|etc|took|takes|duration|spent|speed|throughput|remain(?:ing)?|left|data|secs?|seconds"
    r"|(?:batch|reader|read)_cost|ips|fps|wps|mem(?:ory)?|pid|port|version|python|(?:py)?torch|tensorflow|numpy"
)
_BETWEEN = "(?:per|for|of|in|is|this|epoch|batch|step|iter|iteration|cost|used|taken|usage|total|avg|s|ms)"
_UNITS = (
    r"[mµun]?s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|[KMGT]i?B|fps|\w+ ?(?:/|per )(?:s|sec|second)"
)
_PART = r"[\w.+@-]"
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOISES = {
    "an address or a release": r"\w+://\S+|0x[0-9a-f]+|\bv?\d+(?:\.\d+){2,}\S*",
    "the start of a log line": r"^[IWE]\d{4} \S+ +\d+ \S+\]",
    "a date": r"\d{2,4}[-/]\d\d[-/]\d{2,4}(?:[-_T]\d\d[\d_:.-]*)?|\b20\d{6}[-_T]?\d{4,6}\b",
    "a clock": rf"(?:\d\d/\d\d |(?:{_MONTH})\w* +\d+,? )?\d+:\d\d:\d\d(?:[.,]\d+)?(?: 20\d\d\b)?",
    "a number with a unit": rf"(?<![\w.]){_DIGITS} ?(?:{_UNITS})(?![\w:=])(?! [:=])",
    "a named time, and its mean": rf"(?<![a-z])(?:{_CLOCK_WORDS})(?:[ _/]{_BETWEEN})*(?: ?\(\w+\))?['\"]? ?[:=]? *"
    rf"{_DIGITS}(?:[:.]\d+)*(?:\+\w+)?(?: ?\( *{_DIGITS}\))?",
    "a named speed": rf"\w+/(?:s|sec|second) ?[:=] ?{_DIGITS}",
    "a rate that is named by its unit": rf"(?<![\w/])(?:(?:m?s|secs?)/[a-z]+|[a-z]+/(?:s|sec)) ?[:=] *{_DIGITS}",
    "a path": rf"(?<!{_PART})(?:[a-z]:)?{_PART}*(?:[/\\]{_PART}+)*[/\\]{_PART}*[a-z_]{_PART}*(?:[/\\]{_PART}*)*",
    "a tensor's dress": r",? ?(?:grad_fn=<\w+>|dtype=[\w.]+|device='[\w:]+'|requires_grad=\w+)"
    r"|\b(?:np\.\w+|tensor|array)(?=\()",
}
_NOISE = re.compile("|".join(_NOISES.values()), re.I)
_RESULT = re.compile(
    r"(?i)loss|\bacc|error|score|reward|\bf1|auc|\bmse|\bmae|ppl|perplexity|bleu|psnr|iou|precision"
)
_LOSS = re.compile(r"(?i)(?:loss|cost)\w*\W{1,4}(" + _DIGITS + ")")
# Smaller numbers are rounding errors, such as a printed distance that should be zero.
_NEGLIGIBLE = 1e-7


class Line(NamedTuple):
    text: str
    #: What is left without the numbers. Lines with the same words are compared with each other.
    words: str
    numbers: List[str]


class Printed:
    def __init__(self, old: Run, new: Run, tolerance: float, ignored: Sequence[Pattern[str]]) -> None:
        self.compared = self.differing = 0
        self.largest = 0.0
        #: The first pair of lines that differ.
        self.first: Optional[Dict[str, Any]] = None
        #: How many lines with numbers only one run printed.
        self.unpaired = 0
        self.losses = Curve()
        self._tolerance, self._ignored = tolerance, ignored
        self._process_ids = set(itertools.product(old.process_ids(), new.process_ids()))
        for stream in ("stdout", "stderr"):
            reads = [functools.partial(self._lines, run, stream) for run in (old, new)]
            for before, after in paired(reads[0], reads[1], lambda line: line.words):
                if before and after:
                    self._compare(before, after)
                else:
                    self._note_unpaired(before, after, stream)

    def _lines(self, run: Run, stream: str) -> Iterator[Line]:
        follows_warning = False
        for text in run.lines(stream):
            is_source, follows_warning = (
                follows_warning and text.startswith("  "),
                bool(_WARNING.search(text)),
            )
            if not (is_source or follows_warning or any(each.search(text) for each in self._ignored)):
                line = read(text)
                if line.numbers:
                    yield line

    def _compare(self, old: Line, new: Line) -> None:
        self.compared += len(new.numbers)
        pairs = zip(old.numbers, new.numbers)
        sizes = [0.0 if pair in self._process_ids else difference(*pair) for pair in pairs]
        sizes += [1.0] * abs(len(old.numbers) - len(new.numbers))
        self.largest = max(self.largest, *sizes)
        self._count(sum(size > self._tolerance for size in sizes), old, new, max(sizes))
        losses = _LOSS.search(_NOISE.sub(" ", old.text)), _LOSS.search(_NOISE.sub(" ", new.text))
        if losses[0] and losses[1]:
            self.losses.add(float(losses[0].group(1)), float(losses[1].group(1)))

    def _note_unpaired(self, old: Optional[Line], new: Optional[Line], stream: str) -> None:
        """It is a difference if it looks like a result. Libraries also print, and not the same in each release."""
        line = old or new
        assert line is not None
        self.unpaired += 1
        has_fraction = not all(number.lstrip("-").isdigit() for number in line.numbers)
        if has_fraction and (stream == "stdout" or _RESULT.search(line.words)):
            self._count(len(line.numbers), old, new, None)

    def _count(self, differing: int, old: Optional[Line], new: Optional[Line], size: Optional[float]) -> None:
        self.differing += differing
        if differing and (self.first is None or (size is not None and self.first["difference"] is None)):
            texts = [line and line.text.strip()[:1000] for line in (old, new)]
            self.first = {"original": texts[0], "today": texts[1], "difference": size}


def read(text: str) -> Line:
    if _NOT_THE_PROGRAMS.search(text):
        return Line(text, "", [])
    # A very long word is data, and would make the patterns slow.
    kept = _NOISE.sub(" ", re.sub(r"[\w.~/\\+@-]{300,}", " ", _with_sorted_options(text)))
    return Line(text, " ".join(re.findall(r"[^\W\d_]+", _NUMBER.sub(" ", kept))), _NUMBER.findall(kept))


def _with_sorted_options(text: str) -> str:
    """argparse printed its options sorted before Python 3.9, and since then as they were added."""
    before, name, rest = text.partition("Namespace(")
    options, bracket, after = rest.rpartition(")")
    return before + name + ", ".join(sorted(re.split(r", (?=\w+=)", options))) + bracket + after


def difference(old: str, new: str) -> float:
    """As a share of the larger. One in the last printed place may be no more than rounding."""
    before, after = float(old), float(new)
    if old.lower() == new.lower() or abs(before - after) <= _NEGLIGIBLE:
        return 0.0
    if not abs(before - after) < float("inf"):
        return 1.0
    mantissa, _, exponent = max(old, new, key=len).lower().partition("e")
    decimals = len(mantissa.partition(".")[2])
    is_rounded = decimals > 0 and len(re.sub(r"^[-0.]+|\.", "", mantissa)) >= 3
    if is_rounded and abs(before - after) <= 1.001 * 10.0 ** (int(exponent or 0) - decimals):
        return 0.0
    return abs(before - after) / max(abs(before), abs(after))
