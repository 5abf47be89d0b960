"""The old measures of text, from today's bounding boxes."""

from typing import Any, List, Optional, Tuple

Size = Tuple[int, int]


def getsize(
    font: Any,
    text: Any,
    direction: Optional[str] = None,
    features: Any = None,
    language: Optional[str] = None,
    stroke_width: int = 0,
) -> Size:
    left, _, right, bottom = font.getbbox(text, "L", direction, features, language, stroke_width)
    return right - left, bottom + stroke_width


def getoffset(font: Any, text: Any) -> Size:
    return font.getbbox(text)[:2]


def transposed_getsize(font: Any, text: Any, *args: object, **kwargs: object) -> Size:
    from PIL.Image import Transpose

    width, height = getsize(font.font, text)
    return (
        (height, width)
        if font.orientation in (Transpose.ROTATE_90, Transpose.ROTATE_270)
        else (width, height)
    )


def _lines(text: Any) -> List[Any]:
    return text.split("\n" if isinstance(text, str) else b"\n")


def getsize_multiline(
    font: Any,
    text: Any,
    direction: Optional[str] = None,
    spacing: int = 4,
    features: Any = None,
    language: Optional[str] = None,
    stroke_width: int = 0,
) -> Size:
    widths = [font.getsize(line, direction, features, language, stroke_width)[0] for line in _lines(text)]
    line_height = font.getsize("A", stroke_width=stroke_width)[1]
    return max(widths), len(widths) * (line_height + spacing) - spacing


def multiline_textsize(
    draw: Any,
    text: Any,
    font: Any = None,
    spacing: int = 4,
    direction: Optional[str] = None,
    features: Any = None,
    language: Optional[str] = None,
    stroke_width: int = 0,
) -> Size:
    return getsize_multiline(
        font or draw.getfont(), text, direction, spacing, features, language, stroke_width
    )


def textsize(draw: Any, text: Any, font: Any = None, spacing: int = 4, *args: Any, **kwargs: Any) -> Size:
    if len(_lines(text)) > 1:
        return multiline_textsize(draw, text, font, spacing, *args, **kwargs)
    return (font or draw.getfont()).getsize(text, *args, **kwargs)
