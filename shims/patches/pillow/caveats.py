from typing import Any

from shims.tables import Notice, caveat

# Whoever opens the file for the program, the program gets the pixels.
READERS = "PIL torch torchvision skimage imageio matplotlib keras tf_keras scipy numpy"


def has_small_colours(args: Any, kwargs: Any) -> bool:
    """Other files decode as they did."""
    return bool(args[0].tile) and len({layer[1:3] for layer in args[0].layer}) > 1


def is_short(palette: Any, *call: object) -> bool:
    return len(palette) < 768


caveat(
    "PIL",
    "8.0",
    summary="Ellipses and arcs are drawn by another algorithm, so pixels on their edges differ",
    advice="Where masks must match to the pixel, draw them once with the old Pillow and save them.",
    apis=["PIL.ImageDraw.ImageDraw.ellipse", "PIL.ImageDraw.ImageDraw.arc"],
    name="pillow-caveat-ellipses",
    rows=[Notice("PIL.ImageDraw:ImageDraw.{ellipse,arc,chord,pieslice}")],
)
caveat(
    "PIL",
    "9.0",
    summary="JPEG files are decoded by another library, so colours at edges differ: by 30 levels or more, or by "
    "a few with the slow patch `pillow-jpeg-decoding`",
    advice="For exact pixels, convert the images to PNG with the old Pillow.",
    name="pillow-caveat-jpeg",
    rows=[Notice("PIL.JpegImagePlugin:JpegImageFile.load", has_small_colours, through=READERS)],
    related=["PIL.Image.open", "torchvision.datasets.ImageFolder", "torch.utils.data.DataLoader"],
)
caveat(
    "PIL",
    "9.0",
    summary="GIF frames after the first are RGB or RGBA, where they were palette indices",
    advice="Convert each frame to the mode that you need.",
    apis=["PIL.ImageSequence.Iterator"],
    name="pillow-caveat-gif-frames",
    rows=[Notice("PIL.GifImagePlugin:GifImageFile.seek", lambda args, kwargs: args[1] > 0, through="PIL")],
)
caveat(
    "PIL",
    "9.1",
    summary="`getpalette` returns only the colours in the palette, where it always returned 256",
    advice="Pad the list to 768 numbers.",
    apis=["PIL.Image.Image.getpalette"],
    name="pillow-caveat-palette",
    rows=[Notice("PIL.Image:Image.getpalette", shows=is_short)],
)
