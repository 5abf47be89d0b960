"""Plain text that fits the terminal. It all passes through `safe`: logs and file names are untrusted."""

import errno
import io
import json
import os
import shutil
import sys
import textwrap
from typing import (
    Any,
    Callable,
    Iterable,
    Optional,
    Sequence,
    Tuple,
)

from shims.support import shell

MIN_WIDTH, MIN_CUT_WIDTH, MAX_PROSE_WIDTH = 40, 20, 110


class Stdout(io.TextIOWrapper):
    """A closed pipe is a BrokenPipeError on Windows too, which calls it an invalid argument."""

    def write(self, text: str) -> int:
        return _to_a_pipe(super().write, text)

    def flush(self) -> None:
        _to_a_pipe(super().flush)


def _to_a_pipe(action: Callable[..., Any], *arguments: str) -> Any:
    try:
        return action(*arguments)
    except OSError as error:
        if os.name == "nt" and error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
        raise


def width() -> int:
    return max(shutil.get_terminal_size().columns, MIN_WIDTH)


def safe(text: str) -> str:
    """With control characters, direction marks and lone surrogates written as escapes."""
    if text.isprintable():
        return text
    return "".join(letter if shell.is_visible(letter) else ascii(letter)[1:-1] for letter in text)


def line(text: str = "") -> None:
    print(safe(text).rstrip())


def command(label: str, text: shell.Command) -> None:
    """On one line however long it is, or on one for each shell."""
    for name, spelling in text.by_shell.items() or [("", text)]:
        line(f"{label}{name and ' in ' + name}: {spelling}")


def complain(message: str) -> None:
    sys.stderr.write(f"shims: {safe(message)}\n")


def as_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def paragraph(text: str, first: str = "", indent: Optional[str] = None) -> None:
    """Paths and patch names stay whole, so that they can be copied."""
    lines = textwrap.wrap(
        safe(text),
        min(width(), MAX_PROSE_WIDTH),
        initial_indent=first,
        subsequent_indent=" " * len(first) if indent is None else indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
    for wrapped in lines or [first]:
        line(wrapped)


def fields(pairs: Iterable[Tuple[str, str]]) -> None:
    """Labelled paragraphs. Those with no text are left out."""
    for label, text in pairs:
        for index, part in enumerate(text.strip("\n").splitlines()):
            margin = part[: min(len(part) - len(part.lstrip(" ")), 8)]
            paragraph(part.strip(), f"  {'' if index else label:<11}{margin}")


def table(rows: Sequence[Sequence[str]], indent: str = "", cut: bool = False) -> None:
    """Aligned columns. The last one wraps, or with `cut` is shortened, and left out if there is no room."""
    cells = [[safe(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells)][:-1]
    room = width() - len(indent) - sum(widths) - 2 * len(widths)
    if not cut and room < min(max(len(row[-1]) for row in cells), MIN_WIDTH):
        if len(widths) > 1:  # one very long cell: give up the last column's alignment
            table([[*row[:-2], "  ".join(row[-2:])] for row in rows], indent)
        else:
            for row in cells:
                paragraph("  ".join(row), indent, indent + "    ")
        return
    for row in cells:
        start = indent + "".join(cell.ljust(size + 2) for cell, size in zip(row, widths))
        if cut:
            last = row[-1] if len(row[-1]) <= room else row[-1][: room - 3].rstrip() + "..."
            line(start + last if room >= MIN_CUT_WIDTH else start)
        else:
            paragraph(row[-1], start)


def count(number: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith(("ch", "ss")) else "s")
    return f"{number:,} {noun if number == 1 else plural}"
