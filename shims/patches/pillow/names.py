import os
from typing import Any, Dict, Optional

from shims.tables import Argument, Name, table

FILTERS = {"ANTIALIAS": "LANCZOS", "LINEAR": "BILINEAR", "CUBIC": "BICUBIC"}
CATEGORIES = ("NORMAL", "SEQUENCE", "CONTAINER")
CMS_CONSTANTS = {
    "Intent": "PERCEPTUAL RELATIVE_COLORIMETRIC SATURATION ABSOLUTE_COLORIMETRIC",
    "Direction": "INPUT OUTPUT PROOF",
}

category = property(lambda image: 2 if image.format == "MIC" and image.is_animated else 0)


def is_image(t: object) -> bool:
    from PIL import Image

    return isinstance(t, Image.Image)


def is_string(t: object) -> bool:
    return isinstance(t, str)


def is_directory(f: object) -> bool:
    return isinstance(f, (str, bytes, os.PathLike)) and os.path.isdir(f)


def evaluate(expression: str, _dict: Optional[Dict[str, Any]] = None, **kw: Any) -> Any:
    from PIL import ImageMath

    return ImageMath.unsafe_eval(expression, **{**(_dict or {}), **kw})


table(
    "pillow-names",
    "PIL",
    [
        *(Name("PIL.Image:" + old, "PIL.Image:" + new, "10.0") for old, new in FILTERS.items()),
        *(Name("PIL.Image:" + name, number, "10.0") for number, name in enumerate(CATEGORIES)),
        Name("PIL:PILLOW_VERSION", "PIL:__version__", "7.0"),
        Name("PIL.Image:PILLOW_VERSION", "PIL:__version__", "7.0"),
        Name("PIL.Image:isImageType", is_image, "12.0"),
        Name("PIL.Image:fromstring", "PIL.Image:frombytes", "8.0"),
        Name("PIL.Image:Image.fromstring", "PIL.Image:Image.frombytes", "8.0", on_class=True),
        Name("PIL.Image:Image.tostring", "PIL.Image:Image.tobytes", "8.0", on_class=True),
        Name("PIL.Image:Image.category", category, "10.0", on_class=True),
        Argument("PIL.Image:Image.show", "command", "9.0"),
        Name("PIL.ImageFont:LAYOUT_BASIC", "PIL.ImageFont:Layout.BASIC", "10.0"),
        Name("PIL.ImageFont:LAYOUT_RAQM", "PIL.ImageFont:Layout.RAQM", "10.0"),
        Name("PIL.ImageMath:eval", evaluate, "12.0"),
        *(
            Name(f"PIL.ImageCms:{group.upper()}_{name}", f"PIL.ImageCms:{group}.{name}", "10.0")
            for group, names in CMS_CONSTANTS.items()
            for name in names.split()
        ),
        Name("PIL._util:isPath", "PIL._util:is_path", "9.2"),
        Name("PIL._util:isDirectory", is_directory, "9.2"),
        Name("PIL._util:isStringType", is_string, "7.0"),
    ],
    summary="`Image.ANTIALIAS`, `PILLOW_VERSION`, `ImageMath.eval` and other removed names",
    cause="Pillow 7 to 12 removed them.",
)

table(
    "pillow-text-size",
    "PIL",
    [
        Name("PIL.ImageDraw:ImageDraw.textsize", ".old.text_size:textsize", "10.0"),
        Name("PIL.ImageDraw:ImageDraw.multiline_textsize", ".old.text_size:multiline_textsize", "10.0"),
        Name("PIL.ImageFont:ImageFont.getsize", ".old.text_size:getsize", "10.0"),
        Name("PIL.ImageFont:TransposedFont.getsize", ".old.text_size:transposed_getsize", "10.0"),
        Name("PIL.ImageFont:FreeTypeFont.getsize", ".old.text_size:getsize", "10.0"),
        Name("PIL.ImageFont:FreeTypeFont.getsize_multiline", ".old.text_size:getsize_multiline", "10.0"),
        Name("PIL.ImageFont:FreeTypeFont.getoffset", ".old.text_size:getoffset", "10.0"),
    ],
    summary="`textsize`, `getsize` and `getoffset`",
    cause="Pillow 10 removed them in favour of bounding boxes.",
    change="They give the old sizes, whose height includes the gap above the text.",
)
