"""Reads what a project says that it needs, for the period and for `shims install`. Nothing is executed."""

from shims.core.requirements.files import MAX_BYTES, MAX_LINE, Reading, read, read_text
from shims.core.requirements.lines import Stated, normal_name, parse_line
from shims.core.requirements.pins import holds_on, pins_of, settle

__all__ = [
    "MAX_BYTES",
    "MAX_LINE",
    "Reading",
    "Stated",
    "holds_on",
    "normal_name",
    "parse_line",
    "pins_of",
    "read",
    "read_text",
    "settle",
]
