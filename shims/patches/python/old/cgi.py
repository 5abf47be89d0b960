"""The functions of `cgi` that have nothing to do with CGI."""

import html
from email.message import Message
from email.utils import collapse_rfc2231_value
from typing import Dict, Tuple
from urllib.parse import parse_qs, parse_qsl

__all__ = ["escape", "parse_header", "parse_qs", "parse_qsl"]


def escape(s: str, quote: bool = False) -> str:
    """Unlike `html.escape`, it never touches an apostrophe."""
    escaped = html.escape(s, quote=False)
    return escaped.replace('"', "&quot;") if quote else escaped


def parse_header(line: str) -> Tuple[str, Dict[str, str]]:
    message = Message()
    message["content-type"] = line
    parameters = (message.get_params() or [])[1:]
    return line.split(";")[0].strip(), {name: collapse_rfc2231_value(value) for name, value in parameters}
