"""Finds a size in one file: as a value in JSON, YAML or text, or as the length of a vocabulary."""

import json
import os
import re
import time
from collections import deque
from itertools import islice
from typing import Dict, Iterator, List, Sequence, Tuple, Union

from shims.support.text_files import read_text

Hint = Tuple[int, int, str]  # rank (the lowest is the likeliest), size, and the words for it

MAX_SETTINGS_BYTES = 2 << 20
MAX_VOCABULARY_BYTES = 32 << 20
MAX_NESTING = 12
MAX_MATCHES = 200
MAX_KEY_LENGTH = 120
MAX_SPECIAL_TOKENS = 4
SIZE_WORDS = re.compile(
    r"vocab|class|label|size|dim|num|count|token|word|unit|hidden|len|^-*n_", re.IGNORECASE
)
VOCABULARY_WORDS = re.compile(r"vocab|dict|label|class|token|word|char|keys", re.IGNORECASE)
_KEY = re.compile(r"""([^\W\d][\w.-]*)["']?\s*([:=]|\s)\s*["'\[]?$""")


def sizes_in(path: str, sizes: Sequence[int], deadline: float) -> List[Hint]:
    text = read_text(path, MAX_VOCABULARY_BYTES)
    if not text:
        return []
    if len(text) > MAX_SETTINGS_BYTES:
        return list(_line_counts(path, text, sizes))
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if isinstance(data, (dict, list)):
        return list(islice(_in_json(path, data, sizes, deadline), MAX_MATCHES))
    return [*_in_text(path, text, sizes), *_line_counts(path, text, sizes)]


def rank(key: str) -> int:
    return 0 if VOCABULARY_WORDS.search(key) else 1 if SIZE_WORDS.search(key) else 2


def _in_json(path: str, data: object, sizes: Sequence[int], deadline: float) -> Iterator[Hint]:
    waiting = deque([("", data, 0)])
    while waiting and time.monotonic() < deadline:
        key, value, depth = waiting.popleft()
        if isinstance(value, (dict, list)):
            if len(value) in sizes:
                whole = f"{key} in {path}" if key else path
                yield (
                    rank(key or os.path.basename(path)),
                    len(value),
                    f"{whole}, which has {len(value)} entries",
                )
            # In a vocabulary every number up to its length is some word's id.
            if depth < MAX_NESTING and not _is_numbering(value):
                items = value.items() if isinstance(value, dict) else enumerate(value)
                waiting.extend(
                    (f"{key}.{name}".lstrip(".")[-MAX_KEY_LENGTH:], item, depth + 1) for name, item in items
                )
        elif not isinstance(value, bool):
            for size in sizes:
                if value in (size, str(size)):
                    yield rank(key), size, f"{key} in {path}"


def _is_numbering(items: Union[Dict[str, object], List[object]]) -> bool:
    values = items.values() if isinstance(items, dict) else items
    return len(items) > 50 and all(isinstance(value, int) for value in values)


def _in_text(path: str, text: str, sizes: Sequence[int]) -> Iterator[Hint]:
    for size in sizes:
        if text.strip() == str(size):
            yield rank(os.path.basename(path)), size, f"{path}, which holds that number"
        spellings = f"{size}|{size:_}|{size:,}"
        for match in islice(
            re.finditer(rf"(?<![\w.])(?:{spellings})(?:\.0+)?(?![\w.]|,\d{{3}})", text), MAX_MATCHES
        ):
            before = text[max(match.start() - MAX_KEY_LENGTH, 0) : match.start()]
            key = _KEY.search(before)
            if not key or "#" in before[: key.start()].rpartition("\n")[2]:
                continue
            # Without a colon or an equals sign it may be a vocabulary's "word count" line.
            name = key.group(1)
            if key.group(2) in ":=" or ("_" in name and SIZE_WORDS.search(name)):
                line = text.count("\n", 0, match.start()) + 1
                yield rank(name), size, f"{name} in {path}, line {line}"


def _line_counts(path: str, text: str, sizes: Sequence[int]) -> Iterator[Hint]:
    lines = text.count("\n") + (not text.endswith("\n"))
    # Some programs skip blank lines, and others take one for a token.
    filled = sum(1 for line in text.split("\n") if line.strip()) if lines < 2 * max(sizes) + 10 else lines
    name = os.path.basename(path)
    for size in sizes:
        if size in (lines, filled):
            kind = "lines" if size == lines else "lines that are not blank"
            yield rank(name), size, f"{path}, which has {size} {kind}"
        elif (
            0 < size - filled <= MAX_SPECIAL_TOKENS and filled not in sizes and VOCABULARY_WORDS.search(name)
        ):
            yield 2, size, f"{path}, which has {filled} lines, plus {size - filled} for special tokens"
