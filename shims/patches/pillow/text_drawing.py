from types import FunctionType
from typing import Any, Optional

from shims.tables import Call, Meaning, table


def on_a_whole_pixel(call: Call, draw: Any, xy: Any, *args: Any, **kwargs: Any) -> Any:
    if xy[0] % 1 or xy[1] % 1:
        call.fired("ImageDraw.text starts on a whole pixel")
        xy = int(xy[0]), int(xy[1])
    return call(draw, xy, *args, **kwargs)


table(
    "pillow-text-position",
    "PIL",
    [Meaning("PIL.ImageDraw:ImageDraw.text", on_a_whole_pixel)],
    changed="9.4",
    summary="Text starts on a whole pixel",
    cause="Pillow 9.4 renders text at fractions of a pixel.",
    change="The position is truncated.",
)


def bitmap_font(call: Call, size: Optional[float] = None) -> Any:
    if size is not None:
        return call(size)
    call.fired("the default font is the bitmap font")
    if call.release >= (10, 4):
        return call.owner.load_default_imagefont()
    # These releases give the bitmap font only if they lack FreeType.
    without_freetype = {**vars(call.owner), "core": None}
    return FunctionType(call.original.__code__, without_freetype)(None)


table(
    "pillow-default-font",
    "PIL",
    [Meaning("PIL.ImageFont:load_default", bitmap_font, through="PIL")],
    changed="10.1",
    summary="The default font is the 6 by 11 bitmap font",
    cause="Pillow 10.1 made a scalable font the default, whose letters have other shapes and sizes.",
    change="Old code that names no font and no size gets the bitmap font.",
)
