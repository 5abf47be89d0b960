from typing import Any, Callable

import shims
from shims.tables import Edits

# The sampling factors of the brightness and the two colour channels, in 4:2:0 and 4:2:2.
SUBSAMPLED = ([(2, 2), (1, 1), (1, 1)], [(2, 1), (1, 1), (1, 1)])


def has_small_colours(image: Any) -> bool:
    is_whole = len(image.tile) == 1 and image.mode == "RGB" and image.decoderconfig[:1] in ((), (1,))
    is_ycbcr = image.info.get("adobe_transform") != 0
    return is_whole and is_ycbcr and [layer[1:3] for layer in image.layer] in SUBSAMPLED


@shims.patch(
    "pillow-jpeg-decoding",
    "PIL",
    ">=9.0",
    kind="opt-in",
    cause="Most JPEG files store colours at half size. The Linux wheels before Pillow 9 enlarged them block by "
    "block, from their frequencies. Today's interpolate, so pixels at a colour's edge differ by 30 levels or more.",
    change="The colours are enlarged the old way, for every caller.",
    limits="Decoding takes about nine times as long, and needs NumPy. In the usual 4:2:0 files of quality 75, fewer "
    "than one value in a hundred still differs, by a level or two. In 4:2:2 files and from quality 95 on, up to "
    "a third do, by a few levels. A `draft` at a smaller size is left alone.",
)
def jpeg_decoding(pil: object, edits: Edits) -> None:
    """JPEG files decode to the pixels of Pillow 8."""

    def load(original: Callable[..., Any], image: Any) -> Any:
        if not image.tile or image.fp is None or not has_small_colours(image):
            return original(image)
        from .old.jpeg import decode

        image.fp.seek(image.tile[0][2])
        data = image.fp.read()
        original(image)  # a damaged file gets its usual error
        image.frombytes(decode(data))
        edits.fired("a JPEG file's colours are enlarged as by libjpeg 9")
        return original(image)

    edits.on_import("PIL.JpegImagePlugin", lambda jpeg, edits: edits.wrap(jpeg.JpegImageFile, "load", load))
