from typing import Any, Tuple

from shims.tables import Call, Default, Meaning, table

NEAREST, BICUBIC = 0, 3


def thumbnail_size(width: int, height: int, limit: Any) -> Tuple[int, int]:
    """The width is fitted first, then the height, and each step rounds down."""
    if width > limit[0]:
        width, height = int(limit[0]), max(int(height * limit[0] / width), 1)
    if height > limit[1]:
        width, height = max(int(width * limit[1] / height), 1), int(limit[1])
    return width, height


def in_one_step(
    call: Call, image: Any, size: Any, resample: int = BICUBIC, *args: Any, **kwargs: Any
) -> None:
    if args or kwargs:  # `reducing_gap` came with the new way
        call(image, size, resample, *args, **kwargs)
        return
    size = thumbnail_size(image.width, image.height, size)
    if size != image.size:
        call.fired("Image.thumbnail rounds down and resamples in one step")
        image.draft(None, size)
        small = image.resize(size, resample)
        image.im, image._size, image.readonly = small.im, size, 0


table(
    "pillow-resize-filter",
    "PIL",
    [
        Default("PIL.Image:Image.resize PIL.ImageOps:scale", "resample", NEAREST),
        Default("PIL.ImageOps:{fit,pad}", "method", NEAREST),
        Meaning("PIL.Image:Image.thumbnail", in_one_step),
    ],
    changed="7.0",
    summary="`resize` defaults to the nearest neighbour, and `thumbnail` rounds its size down",
    cause="Pillow 7 made bicubic the default filter, and changed how `thumbnail` sizes and reduces.",
)
