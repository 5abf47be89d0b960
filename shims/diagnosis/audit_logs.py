"""Reads audit logs a line at a time, and adds up their events."""

import glob
import io
import itertools
import json
import os
from typing import (
    Any,
    Dict,
    Iterable,
    Iterator,
    List,
    TextIO,
    Tuple,
)

from shims.core.audit import FORMAT
from shims.core.errors import SettingError
from shims.diagnosis import log_text

Process = Tuple[str, int]


MAX_ENTRIES = 200_000
MAX_LINE = 1 << 20
MAX_LINES = 5_000_000
MAX_PLACES = 200_000
MAX_PROCESSES = 100_000
MAX_PROBLEMS = 20
_TEXT_FIELDS = ("time", "host", "patch", "event", "framework", "version", "detail", "advice", "file")
_CAVEAT_FIELDS = ("patch", "framework", "version", "detail", "advice", "file", "line")
_NUMBER_FIELDS = {"pid": 0, "line": 0, "count": 1}


def expand(arguments: List[str]) -> List[str]:
    """Each log once. A folder stands for its logs, and so does a pattern that no shell has expanded."""
    paths = {}
    for argument in arguments:
        found = [argument]
        if os.path.isdir(argument):
            files = _files_among((entry.path for entry in _entries(argument)), argument)
            found = [path for path in files if path.endswith(".jsonl") and os.path.basename(path)[0] != "."]
            if not found:
                raise SettingError(f"the folder {argument} holds no .jsonl file")
        elif argument != "-" and not os.path.exists(argument):
            pattern = argument.replace("{host}", "*").replace("{pid}", "*")
            found = _files_among(glob.iglob(pattern), argument) or found
        paths.update({os.path.realpath(path): path for path in found})
    return list(paths.values())


def _entries(folder: str) -> Iterator["os.DirEntry[str]"]:
    try:
        with os.scandir(folder) as entries:
            yield from entries
    except OSError as error:
        raise SettingError(f"cannot read {folder}: {error.strerror}") from None


def _files_among(paths: Iterable[str], argument: str) -> List[str]:
    """Regular files only: a pipe that nobody writes to would never end."""
    found = list(itertools.islice(paths, MAX_ENTRIES + 1))
    if len(found) > MAX_ENTRIES:
        raise SettingError(f"{argument} is past the limit of {MAX_ENTRIES:,} entries; name fewer logs")
    return sorted(filter(os.path.isfile, found))


class Merged:
    def __init__(self) -> None:
        self._logs = log_text.Logs()
        self.lines = self.events = self.unreadable = 0
        self.first = self.last = ""
        self.problems: List[Dict[str, Any]] = []
        self.ranks: Dict[Process, object] = {}
        self.states: Dict[Tuple[str, str, str, str, str], Dict[Process, int]] = {}
        self.places: Dict[Tuple[str, str, str, int], Dict[Process, int]] = {}
        self.caveats: Dict[Tuple[Any, ...], Dict[Process, int]] = {}

    def read(self, path: str) -> None:
        with self._logs.open(path) as file:
            text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), "replace")
            for number, line in enumerate(_lines(text), 1):
                self._take(line, path, number)

    def _take(self, line: str, path: str, number: int) -> None:
        self.lines += 1
        if self.lines > MAX_LINES:
            raise _past(path, number, MAX_LINES, "lines")
        if not line.strip():
            return
        try:
            event = _event(line)
        except ValueError as problem:
            self.unreadable += 1
            if len(self.problems) < MAX_PROBLEMS:
                self.problems.append(
                    {"log": path, "line": number, "problem": f"{problem}; it is passed over"}
                )
            return
        self.events += 1
        if event["time"]:
            self.first, self.last = (
                min(self.first or event["time"], event["time"]),
                max(self.last, event["time"]),
            )
        process = event["host"], event["pid"]
        if self.ranks.get(process) is None:
            self.ranks[process] = event.get("rank") if isinstance(event.get("rank"), (int, str)) else None
        if event["event"] == "fired":
            place = f" ({event['file']}:{event['line']})"
            detail = event["detail"][: -len(place)] if event["detail"].endswith(place) else event["detail"]
            counts = self.places.setdefault((event["patch"], detail, event["file"], event["line"]), {})
        elif event["event"] == "caveat":
            counts = self.caveats.setdefault(tuple(event[field] for field in _CAVEAT_FIELDS), {})
        else:
            state = event["event"], event["framework"], event["version"], event["patch"], event["detail"]
            counts = self.states.setdefault(state, {})
        counts[process] = counts.get(process, 0) + event["count"]
        if len(self.places) + len(self.states) + len(self.caveats) > MAX_PLACES:
            raise _past(path, number, MAX_PLACES, "different events")
        if len(self.ranks) > MAX_PROCESSES:
            raise _past(path, number, MAX_PROCESSES, "processes")

    def report(self) -> Dict[str, Any]:
        records = {process: self._process(process) for process in sorted(self.ranks)}
        fired = [
            dict(
                zip(("patch", "detail", "file", "line"), place),
                count=sum(counts.values()),
                processes=[dict(records[process], count=counts[process]) for process in sorted(counts)],
            )
            for place, counts in sorted(self.places.items(), key=lambda item: -sum(item[1].values()))
        ]
        states = [
            dict(
                zip(("event", "framework", "version", "patch", "detail"), state),
                processes=[records[process] for process in sorted(counts)],
            )
            for state, counts in sorted(self.states.items())
        ]
        caveats = [
            dict(
                zip(("name", "framework", "version", "summary", "advice", "file", "line"), caveat),
                processes=[records[process] for process in sorted(counts)],
            )
            for caveat, counts in self.caveats.items()
        ]
        return {
            "events": self.events,
            "first": self.first,
            "last": self.last,
            "processes": list(records.values()),
            "states": states,
            "fired": fired,
            "caveats": caveats,
            "unreadable_lines": self.unreadable,
            "problems": self.problems,
        }

    def _process(self, process: Process) -> Dict[str, Any]:
        rank = self.ranks[process]
        return {"host": process[0], "pid": process[1], **({} if rank is None else {"rank": rank})}


def _past(path: str, number: int, limit: int, what: str) -> SettingError:
    return SettingError(f"{path}:{number} is past the limit of {limit:,} {what}; merge fewer logs at a time")


def _lines(file: TextIO) -> Iterator[str]:
    """Each line, or as much of it as shows that it is too long."""
    for line in iter(lambda: file.readline(MAX_LINE + 1), ""):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith("\n"):
            rest = file.readline(MAX_LINE + 1)
        yield line


def _event(line: str) -> Dict[str, Any]:
    if len(line) > MAX_LINE:
        raise ValueError(f"the line is past the limit of {MAX_LINE:,} characters")
    try:
        event = json.loads(line.lstrip("\ufeff\0"))  # joined files keep their marks; a crash can leave zeros
    except (ValueError, RecursionError):
        raise ValueError("the line is torn" if line.startswith("{") else "the line is not JSON") from None
    if not isinstance(event, dict) or not (event.get("patch") and event.get("event")):
        raise ValueError("the line is not an audit event")
    if event.get("format", FORMAT) != FORMAT:
        raise ValueError(f"the line has format {event['format']!r:.20}, and this shims reads format {FORMAT}")
    for field in _TEXT_FIELDS:
        event[field] = "" if event.get(field) is None else event[field]
        if not isinstance(event[field], str):
            raise ValueError(f"the line's {field} is not text")
    for field, default in _NUMBER_FIELDS.items():
        event[field] = default if event.get(field) is None else event[field]
        if not isinstance(event[field], int) or not 0 <= event[field] < 1 << 63:
            raise ValueError(f"the line's {field} is not a whole number")
    return event
