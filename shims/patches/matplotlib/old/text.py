"""Removed code for fonts, labels and legends."""

import re
from typing import Any, List, Sequence

from matplotlib import font_manager
from matplotlib.font_manager import FontManager
from matplotlib.legend import Legend
from matplotlib.rcsetup import ValidateInStrings
from matplotlib.ticker import Formatter


class IndexFormatter(Formatter):
    def __init__(self, labels: Sequence[str]) -> None:
        self.labels = labels

    def __call__(self, x: float, pos: object = None) -> str:
        index = int(x + 0.5)
        return self.labels[index] if 0 <= index < len(self.labels) else ""


def rebuild_fonts() -> None:
    """Look for fonts again. The cache file is left as it is."""

    vars(font_manager.fontManager).update(vars(font_manager.FontManager()))
    font_manager.fontManager._findfont_cached.cache_clear()


def font_entries(fontfiles: Sequence[str], fontext: str = "ttf") -> List[Any]:
    """Files that are not fonts are passed over."""

    manager = FontManager.__new__(FontManager)
    manager.ttflist, manager.afmlist = [], []
    for path in fontfiles:
        try:
            manager.addfont(path)
        except (OSError, RuntimeError, ValueError):
            continue
    return manager.afmlist if fontext == "afm" else manager.ttflist


def validate_legend_loc(s: str) -> str:
    return ValidateInStrings("legend_loc", list(Legend.codes), ignorecase=True)(s)


def escape_for_tex(text: str) -> str:
    """Today's backend leaves this to its preamble. Between dollar signs is mathematics."""
    parts = re.split(r"(?<!\\)\$", re.sub(r"\\mathdefault(\{[^}]*\})", r"\1", text))
    parts[::2] = [re.sub(r"(?<!\\)([_^$%])", r"\\\1", part) for part in parts[::2]]
    parts[1::2] = [rf"\(\displaystyle {part}\)" for part in parts[1::2]]
    return "".join(parts)
