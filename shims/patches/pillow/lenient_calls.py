"""Calls that Pillow used to take, and now refuses since they may be mistakes."""

from typing import Any, Optional

from shims.tables import DECLINED, Call, Retry, table

SWAPPED_CORNERS = ("x1 must be greater than or equal to x0", "y1 must be greater than or equal to y0")


def with_ordered_corners(call: Call, draw: Any, xy: Any, *args: Any, **kwargs: Any) -> Any:
    from PIL.ImagePath import Path

    (x0, y0), (x1, y1) = Path(xy).tolist()
    call.fired("a rectangle with swapped corners")
    return call.again(draw, (min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)), *args, **kwargs)


def draw_nothing(call: Call, *args: Any, **kwargs: Any) -> None:
    call.fired(f"{call.name} with swapped corners draws nothing")


def from_raw_bytes(call: Call, obj: Any, mode: Optional[str] = None) -> Any:
    shape, data_type = obj.__array_interface__["shape"], obj.__array_interface__["typestr"]
    if mode is None or len(shape) > (2 if mode in ("1", "L", "I", "P", "F") else 3):
        return DECLINED
    call.fired(f"Image.fromarray of {data_type} data in mode {mode}")
    if data_type[-1] != "1":
        call.tell(f"Image.fromarray reads the raw bytes of {data_type} data as mode {mode}, as it used to")
    size = shape[1] if len(shape) > 1 else 1, shape[0]
    return call.owner.frombuffer(mode, size, obj.tobytes(), "raw", mode, 0, 1)


def with_16_bits(call: Call, image: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired("mode I is saved as a 16-bit PNG")
    return call.again(image.convert("I;16"), *args, **kwargs)


table(
    "pillow-calls",
    "PIL",
    [
        Retry("PIL.ImageDraw:ImageDraw.rectangle", ValueError, SWAPPED_CORNERS, with_ordered_corners, "9.5"),
        Retry(
            "PIL.ImageDraw:ImageDraw.{ellipse,arc,chord,pieslice}",
            ValueError,
            SWAPPED_CORNERS,
            draw_nothing,
            "9.5",
        ),
        Retry(
            "PIL.Image:fromarray",
            (TypeError, ValueError),
            ("Cannot handle this data type", "Invalid mode for data type"),
            from_raw_bytes,
            "12.0",
        ),
        Retry("PIL.Image:Image.save", OSError, "cannot write mode I as PNG", with_16_bits, "13.0"),
    ],
    kind="period",
    summary="Boxes with swapped corners, `fromarray` with a mode that does not fit, and mode I as PNG",
    cause="Pillow 9.5 to 13 turned these calls into errors.",
    change="A call that fails is repeated in its old meaning: a rectangle is drawn, a reversed ellipse is not, "
    "`fromarray` reads the array's bytes in the given mode, and mode I is clipped to 16 bits.",
)
