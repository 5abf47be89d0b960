"""Calls that Pillow 6 let through, and that today's refuses since they may be mistakes."""

import io
import zlib

import numpy
from PIL import Image, ImageDraw

PIXELS = numpy.random.RandomState(0).randint(0, 256, (40, 48, 3)).astype("uint8")


def _picture():
    return Image.fromarray(PIXELS).copy()


def _digest(*images):
    return [(image.mode, image.size, zlib.crc32(image.tobytes())) for image in images]


def _drawn(method, *args, **kwargs):
    picture = _picture()
    getattr(ImageDraw.Draw(picture), method)(*args, **kwargs)
    return _digest(picture)


def _reopened(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return Image.open(file)


def swapped_corners():
    return _drawn("rectangle", [(20, 5), (5, 20)], outline="red"), _drawn(
        "ellipse", (20, 5, 5, 20), fill="red"
    )


def fromarray_with_a_mode():
    return _digest(
        Image.fromarray(PIXELS.astype("int8"), "RGB"), Image.fromarray(PIXELS[0].astype("int64"), mode="L")
    )


def mode_i_as_png():
    return numpy.array(_reopened(Image.fromarray(numpy.array([[-1, 300, 70000]], "int32"))))
