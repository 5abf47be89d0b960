"""Reads small text files as editors on any system save them."""

import codecs
import os


def marked_encoding(data: bytes) -> str:
    """The wide encoding that a byte order mark at the start names, or "". Windows shells write these."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    return "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else ""


def read_text(path: str, max_bytes: int) -> "str | None":
    """The text, with "\\n" for every line end. None if it is no regular file, too large, or not text."""
    try:
        if not os.path.isfile(path) or os.path.getsize(path) > max_bytes:
            return None
        with open(path, "rb") as file:
            data = file.read(max_bytes)
    except (OSError, ValueError):
        return None
    wide = marked_encoding(data)
    text = data.decode(wide, "replace") if wide else data.decode("utf-8-sig", "surrogateescape")
    if "\0" in text[:1024]:
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")
