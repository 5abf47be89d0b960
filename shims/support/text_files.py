"""Reads small text files as editors on any system save them."""

import json
import os
from typing import Optional


def read_text(path: str, max_bytes: int) -> Optional[str]:
    """The text, with "\\n" for every line end. None if it is no regular file, too large, or not text."""
    try:
        if not os.path.isfile(path) or os.path.getsize(path) > max_bytes:
            return None
        with open(path, "rb") as file:
            data = file.read(max_bytes)
    except (OSError, ValueError):
        return None
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text[:1024]:
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")
