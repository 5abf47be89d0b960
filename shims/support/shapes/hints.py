"""Looks for where two sizes come from, in the program's settings, on its command line, or beside the checkpoint."""

import os
import re
import sys
import time
from collections import deque
from typing import Callable, Iterator, List, Tuple

from shims.support.checkpoints import listings
from shims.support.shapes.live_settings import sizes_in_settings
from shims.support.shapes.size_sources import SIZE_WORDS, VOCABULARY_WORDS, sizes_in

MAX_SECONDS = 0.8
MAX_ARGUMENTS = 500
MAX_DEPTH = 2
MAX_FILES_PER_FOLDER = 200  # the likeliest, so that one folder of samples cannot use up the time
MAX_HINTS_PER_SIZE = 3
_SETTINGS_SUFFIXES = (".json", ".yaml", ".yml", ".cfg", ".conf", ".config", ".ini", ".toml")
_TEXT_SUFFIXES = (*_SETTINGS_SUFFIXES, "", ".txt", ".names", ".csv", ".tsv", ".pbtxt")
_LIKELY = re.compile(VOCABULARY_WORDS.pattern + "|info|conf|param|arg|opt|meta|setting", re.IGNORECASE)
_CACHE = re.compile(r"cache(?!__)|\.(pkl|pickle)$", re.IGNORECASE)


def size_hints(saved: int, wanted: int, checkpoint: str) -> List[str]:
    """At most seven lines. Files are only read, and only as text."""
    deadline = time.monotonic() + MAX_SECONDS
    arguments = [str(argument) for argument in getattr(sys, "argv", [])[1 : MAX_ARGUMENTS + 1]]
    found = [(0, size, text, "") for size, text in _options(arguments, (saved, wanted))]
    for file in _files(arguments, checkpoint, deadline):
        found += [(rank, size, text, file) for rank, size, text in sizes_in(file, (saved, wanted), deadline)]
    in_memory = sizes_in_settings((saved, wanted), time.monotonic() + MAX_SECONDS)
    found += [(rank, size, text, "") for rank, size, text in in_memory]
    found.sort(key=lambda hint: hint[0])
    lines, folders = [], []
    for size, whose in ((saved, "checkpoint"), (wanted, "model")):
        for _, _, text, file in [hint for hint in found if hint[1] == size][:MAX_HINTS_PER_SIZE]:
            lines.append(f"  The {whose}'s {size} may come from {text}")
            folders += [os.path.dirname(file)] if file else []
    caches = [path for folder in dict.fromkeys(folders) for path in _entries(folder, _is_cache)]
    if caches:
        lines.append(f"  A cache beside it may be stale: {', '.join(caches[:4])}")
    return [line.encode("utf-8", "backslashreplace").decode() for line in lines]


def _is_cache(entry: "os.DirEntry[str]") -> bool:
    return entry.name != ".cache" and _CACHE.search(entry.name) is not None


def _options(arguments: List[str], sizes: Tuple[int, int]) -> Iterator[Tuple[int, str]]:
    for before, argument in zip(["", *arguments], arguments):
        option, _, value = argument.rpartition("=")
        option = option or (before if before.startswith("-") else "")
        for size in sizes:
            if value == str(size) and SIZE_WORDS.search(option):
                yield size, f"{option} on the command line"


def _files(arguments: List[str], checkpoint: str, deadline: float) -> Iterator[str]:
    """Files that were named come first, then the folders' own files, then those of their subfolders."""
    named = [part for argument in arguments for part in (argument, *re.split("[=,]", argument, maxsplit=20))]
    waiting = deque((os.path.expanduser(path), 0) for path in named if path and "\0" not in path)
    if checkpoint:
        beside = checkpoint if os.path.isdir(checkpoint) else os.path.dirname(checkpoint)
        waiting.appendleft((beside or os.curdir, 0))
    if os.path.isdir(checkpoint):
        waiting.append((os.path.dirname(os.path.normpath(checkpoint)) or os.curdir, MAX_DEPTH - 1))
    seen = set()
    while waiting and time.monotonic() < deadline:
        path, depth = waiting.popleft()
        try:
            status = os.stat(path)
        except (OSError, ValueError):
            folder, start = os.path.split(path)
            if folder and start and depth == 0:  # a prefix, such as data/vocab for data/vocab.en
                entries = _entries(folder, _may_help)
                like = [entry for entry in entries if os.path.basename(entry).startswith(start)]
                waiting.extend((entry, MAX_DEPTH) for entry in like[:MAX_FILES_PER_FOLDER])
            continue
        if (status.st_dev, status.st_ino) in seen:
            continue
        if os.path.isdir(path):
            if depth < MAX_DEPTH:
                entries = _entries(path, _may_help)
                waiting.extend((entry, depth + 1) for entry in entries[:MAX_FILES_PER_FOLDER])
        else:
            yield path
        seen.add((status.st_dev, status.st_ino))


def _may_help(entry: "os.DirEntry[str]") -> bool:
    name = entry.name.lower()
    if os.path.splitext(name)[1] in _TEXT_SUFFIXES or VOCABULARY_WORDS.search(name):
        return not name.endswith((".pkl", ".pickle"))
    return os.path.isdir(entry.path) if entry.is_symlink() else entry.is_dir()


def _entries(folder: str, wanted: Callable[["os.DirEntry[str]"], bool]) -> List[str]:
    """Settings and vocabularies first, since time may run out."""
    entries = listings.entries_in(folder, listings.MAX_ENTRIES)
    names = [entry.name for entry in entries if wanted(entry) and not listings.is_litter(entry.name)]
    names.sort(key=lambda name: (not _LIKELY.search(name), not name.endswith(_SETTINGS_SUFFIXES), name))
    return [os.path.join(folder, name) for name in names]
