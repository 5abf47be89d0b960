"""Pillow calls of 2019 that fail today."""

import zlib

import numpy
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageMath

PIXELS = numpy.random.RandomState(0).randint(0, 256, (40, 48, 3)).astype("uint8")


def _picture():
    return Image.fromarray(PIXELS).copy()


def _digest(*images):
    return [(image.mode, image.size, zlib.crc32(image.tobytes())) for image in images]


def _font():
    import matplotlib

    return ImageFont.truetype(matplotlib.get_data_path() + "/fonts/ttf/DejaVuSans.ttf", 20)


def filters():
    return _digest(
        *(_picture().resize((9, 9), kind) for kind in (Image.ANTIALIAS, Image.LINEAR, Image.CUBIC))
    )


def text_sizes():
    draw = ImageDraw.Draw(_picture())
    return [draw.textsize(text, _font()) for text in ("Hi g", "j", "jA\nfT", "", "_.")]


def font_sizes():
    font = _font()
    return (
        [(font.getsize(letter), font.getoffset(letter)) for letter in "AjT"],
        font.getsize("g", stroke_width=3),
        font.getsize_multiline("a\nb", stroke_width=2),
        ImageFont.TransposedFont(font, Image.ROTATE_90).getsize("abc"),
    )


def image_math():
    red, green, _ = _picture().split()
    return _digest(ImageMath.eval("a + b", {"a": red}, b=green))


def small_names():
    import PIL

    return PIL.PILLOW_VERSION == PIL.__version__, Image.isImageType(_picture()), _picture().category


def numpy_radius():
    return _digest(_picture().filter(ImageFilter.GaussianBlur(numpy.float32(1.3))))


def array_as_box():
    return _digest(_picture().crop(numpy.array([1, 2, 10, 20])))
