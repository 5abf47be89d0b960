"""`imghdr`: the format of an image, by its first bytes."""

import os
import re
from typing import Any, Callable, List, Optional

__all__ = ["what"]

HEADER_BYTES = 32
_SIGNATURES = {
    "jpeg": rb".{6}(JFIF|Exif)|\xff\xd8\xff\xdb",
    "png": rb"\x89PNG\r\n\x1a\n",
    "gif": rb"GIF8[79]a",
    "tiff": rb"MM|II",
    "rgb": rb"\x01\xda",
    "pbm": rb"P[14][ \t\n\r]",
    "pgm": rb"P[25][ \t\n\r]",
    "ppm": rb"P[36][ \t\n\r]",
    "rast": rb"\x59\xa6\x6a\x95",
    "xbm": rb"#define ",
    "bmp": rb"BM",
    "webp": rb"RIFF.{4}WEBP",
    "exr": rb"\x76\x2f\x31\x01",
}


def _by_signature(header: bytes, file: object) -> Optional[str]:
    return next((name for name, start in _SIGNATURES.items() if re.match(start, header, re.DOTALL)), None)


#: Programs append their own tests.
tests: List[Callable[[bytes, Any], Optional[str]]] = [_by_signature]


def what(file: Any, h: Optional[bytes] = None) -> Optional[str]:
    if h is None and isinstance(file, (str, os.PathLike)):
        with open(file, "rb") as opened:
            return what(opened)
    if h is None:
        position = file.tell()
        h = file.read(HEADER_BYTES)
        file.seek(position)
    return next(filter(None, (test(h, file) for test in tests)), None)
