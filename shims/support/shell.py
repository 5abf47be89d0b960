"""Writes the commands that shims prints, so that they can be pasted into cmd, PowerShell or a POSIX shell.

All three read double quotes alike, but for a few characters. With one of those, each shell has its own spelling.
"""

import os
import unicodedata
from typing import Dict

_LIVE_IN_DOUBLE_QUOTES = ("$", "`", '"', "%", "!", "\\\\", "\u201c", "\u201d", "\u201e")
_POWERSHELL_APOSTROPHES = "'\u2018\u2019\u201a\u201b"


class Command(str):
    """The text for this system's own shell: sh, or cmd on Windows."""

    #: The spelling for each shell by its name, if they differ.
    by_shell: Dict[str, str]

    def in_a_sentence(self) -> str:
        return " or ".join(f"`{text}` in {shell}" for shell, text in self.by_shell.items()) or f"`{self}`"


def command(*words: str) -> Command:
    shells = {"cmd": for_cmd, "PowerShell": _for_powershell, "bash": _for_sh}
    spellings = {
        shell: " ".join(_for_all(word) or quote(word) for word in words)
        for shell, quote in shells.items()
        if os.name == "nt" or shell == "bash"
    }
    result = Command(spellings.get("cmd", spellings["bash"]))
    result.by_shell = spellings if len(set(spellings.values())) > 1 else {}
    return result


def path(name: str) -> str:
    """A path as a word that is not taken for an option."""
    return os.path.join(os.curdir, name) if name.startswith("-") else name


def relative(name: str) -> str:
    try:
        return os.path.relpath(name)
    except ValueError:  # it is on another drive
        return name


def how_to_set(option: str, variable: str, value: str, in_variable: str = "") -> str:
    """Half a sentence that gives a setting both ways. `in_variable` is for a value that differs there."""
    run, value = command("shims", "run", option, value).in_a_sentence(), in_variable or value
    if os.name != "nt":
        return f"set {variable}={command(value)} (or use {run})"
    escaped = "".join("^" * (letter in '^&|<>"') + letter for letter in value)
    in_cmd = "" if "%" in value else f"`set {variable}={escaped}` in cmd, "
    return f"use {run} (or {in_cmd}`$env:{variable}={_for_powershell(value)}` in PowerShell)"


def is_visible(letter: str) -> bool:
    return letter.isprintable() or unicodedata.category(letter) == "Zs"


def _for_all(word: str) -> str:
    """The spelling that every shell reads alike, or "" if there is none."""
    if word and all(letter.isalnum() or letter in "_-+=./:" for letter in word):
        return word
    is_live = word.endswith("\\") or any(mark in word for mark in _LIVE_IN_DOUBLE_QUOTES)
    return "" if is_live or not all(map(is_visible, word)) else f'"{word}"'


def for_cmd(word: str, percent: str = '"%"') -> str:
    """cmd expands %NAME% within quotes too, so quotes around each % spoil the name."""
    text = ""
    for piece in [*word, None]:
        written = '"' if piece is None else {'"': '""', "%": percent}.get(piece, piece)
        if written.startswith('"'):  # a program takes backslashes before a quote for escapes
            text += "\\" * (len(text) - len(text.rstrip("\\")))
        text += written
    return '"' + text


def _for_powershell(word: str) -> str:
    return "'" + "".join(letter * (1 + (letter in _POWERSHELL_APOSTROPHES)) for letter in word) + "'"


def _for_sh(word: str) -> str:
    if all(map(is_visible, word)):
        return "'" + word.replace("'", "'\\''") + "'"
    # A terminal would act on a control character, and could not show it for copying.
    escaped = (chr(byte) if bytes([byte]).isalnum() else f"\\{byte:03o}" for byte in os.fsencode(word))
    return f"\"$(printf '{''.join(escaped)}')\""
