"""Decodes JPEG files with subsampled colours as libjpeg 9 does: by a 16-point inverse DCT of each block.

Pillow does not show a file's coefficients, so they are recovered from the decoded colour channels.
"""

import io
import struct
from typing import Any, List, Tuple

import numpy
from PIL.JpegImagePlugin import JpegImageFile

START_OF_SCAN = 0xDA
START_OF_FRAME = (0xC0, 0xC1, 0xC2, 0xC9, 0xCA)
NEARLY_CLIPPED = 125
# libjpeg rounds the first pass of the transform in these units.
FIRST_PASS_SCALE = 4 * 8**0.5
ZIGZAG = sorted(range(64), key=lambda at: (at // 8 + at % 8, at // 8 if (at // 8 + at % 8) % 2 else at % 8))


def _cosines(samples: int) -> Any:
    """Takes 8 coefficients to this many samples."""
    angles = numpy.outer(2 * numpy.arange(samples) + 1, numpy.arange(8)) * numpy.pi / (2 * samples)
    return (numpy.cos(angles) * [8**-0.5, *[0.5] * 7]).astype("float32")


def _in_mode(data: bytes, mode: str, halved: bool = False) -> Any:
    image = JpegImageFile(io.BytesIO(data))
    image.draft(mode, (image.width // 2, image.height // 2) if halved else None)
    return numpy.asarray(image)


def _rewritten(data: bytes, size: Tuple[int, int], steps: List[Tuple[int, Any]]) -> bytes:
    """The file with another size and other quantization tables."""
    header, at = bytearray(data[:2]), 2
    while True:
        at = data.index(b"\xff", at)
        marker = data[at + 1]
        if marker == START_OF_SCAN:
            break
        if marker in (0x00, 0xFF) or 0xD0 <= marker <= 0xD9:  # padding, or a marker without a segment
            at += 1
            continue
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4], "big")
        segment = bytearray(data[at:end])
        if marker in START_OF_FRAME:
            segment[5:9] = struct.pack(">HH", size[1], size[0])
        header += segment
        at = end
    for number, table in steps:
        header += b"\xff\xdb\x00\x43" + bytes([number, *table.ravel()[ZIGZAG].tolist()])
    return bytes(header) + data[at:]


def _without_interpolation(colours: Any) -> Any:
    """Undoes the doubling of a row, in which each sample is 3 parts of its own and 1 of a neighbour."""
    return numpy.dstack([(3 * colours[..., 1:-1:2] - colours[..., 2::2]) / 2, colours[..., -1:]])


def _recovered(data: bytes, image: Any, shrink: int) -> Tuple[Any, Any]:
    """The coefficients of each block of the two colour channels, and which blocks may have been clipped.

    They are decoded with quantization steps that are `shrink` times smaller.
    """
    is_wide = image.layer[0][2] == 1
    numbers = [layer[3] for layer in image.layer[1:]]
    tables = numpy.array([image.quantization[number] for number in numbers], "float32").reshape(2, 1, 1, 8, 8)
    steps = numpy.ceil(tables / shrink).clip(1, 255)
    # The blocks at the edges are needed whole. At half size, the colours of 4:2:0 are not enlarged at all.
    padded = image.width + -image.width % 16, image.height + -image.height % (8 if is_wide else 16)
    rewritten = _rewritten(data, padded, list(zip(numbers, steps.astype("uint8"))))
    colours = (
        numpy.moveaxis(_in_mode(rewritten, "YCbCr", halved=not is_wide), 2, 0)[1:].astype("float32") - 128
    )
    if is_wide:
        colours = _without_interpolation(colours)
    blocks = colours.reshape(2, colours.shape[1] // 8, 8, -1, 8).swapaxes(2, 3)
    coefficients = numpy.rint(_cosines(8).T @ blocks @ _cosines(8) / steps) * tables
    return coefficients, abs(blocks).max((3, 4)) >= NEARLY_CLIPPED


def decode(data: bytes) -> bytes:
    """The RGB pixels."""
    image = JpegImageFile(io.BytesIO(data))
    coefficients, clipped = _recovered(data, image, 1)
    if clipped.any():
        coefficients[clipped] = _recovered(data, image, 2)[0][clipped]
    tall = _cosines(8 * image.layer[0][2]) @ coefficients
    tall = numpy.floor(tall * FIRST_PASS_SCALE + 0.5) / FIRST_PASS_SCALE
    blocks = numpy.floor(tall @ _cosines(16).T + 0.5001).clip(-128, 127)  # exact halves round up
    blue, red = blocks.swapaxes(2, 3).reshape(2, -1, 16 * blocks.shape[2])[:, : image.height, : image.width]
    gray = _in_mode(data, "L")
    pixels = numpy.empty((*gray.shape, 3), "uint8")
    for index, offset in enumerate((1.402 * red, -0.344136286 * blue - 0.714136286 * red, 1.772 * blue)):
        pixels[..., index] = (offset + 0.5 + gray).clip(0, 255)
    return pixels.tobytes()
