from typing import Any, Optional

from shims.tables import Call, Meaning, table

# Pillow's weights. Their sums are exact in single precision, and the last term cancels the rounding.
TRUNCATED_GRAY = (19595 / 65536, 38470 / 65536, 7471 / 65536, -0.5)


def is_to_gray(args: Any, kwargs: Any) -> bool:
    modes = (*args[1:], *kwargs.values())
    return len(modes) == 1 and modes[0] in ("L", "LA", "I") and args[0].mode in ("RGB", "RGBA")


def gray_rounded_down(call: Call, image: Any, mode: str) -> Any:
    if "transparency" in image.info:
        return call(image, mode)
    call.fired(f"Image.convert({mode!r}) rounds down")
    gray = call(image if image.mode == "RGB" else call(image, "RGB"), "L", TRUNCATED_GRAY)
    if mode == "LA" and image.mode == "RGBA":
        gray.putalpha(image.getchannel("A"))
    return gray if gray.mode == mode else call(gray, mode)


table(
    "pillow-gray-rounding",
    "PIL",
    [Meaning("PIL.Image:Image.convert", gray_rounded_down, through="PIL torchvision torch", when=is_to_gray)],
    changed="7.0",
    summary="Conversion to gray rounds down",
    cause="Pillow 7 rounds to the nearest gray, which makes half of all pixels one level brighter.",
    change="RGB and RGBA are truncated to L, LA and I, also inside `ImageOps`, `ImageEnhance` and torchvision.",
    apis=["PIL.ImageOps.grayscale", "PIL.ImageEnhance.Color"],
)


def table_rounded_down(call: Call, image: Any, lut: Any, mode: Optional[str] = None) -> Any:
    if not hasattr(lut, "point") and "F" not in (mode, image.mode) and not image.mode.startswith("I"):
        values = list(map(lut, range(256))) * len(image.getbands()) if callable(lut) else list(lut)
        lut = list(map(int, values))
        if lut != values and lut != list(map(round, values)):
            call.fired("Image.point rounds down")
    return call(image, lut, mode)


table(
    "pillow-point-rounding",
    "PIL",
    [Meaning("PIL.Image:Image.point", table_rounded_down, through="PIL")],
    versions=">=8.3",  # on Python 3.10, the releases before 9.2 refuse a table of floats
    changed="9.2",
    summary="`Image.point` rounds down",
    cause="Pillow 9.2 rounds the values of a lookup table to the nearest integer.",
    change="They are truncated.",
    apis=["PIL.Image.eval"],
)


def in_mode_i(call: Call, *args: Any, **kwargs: Any) -> Any:
    image = call(*args, **kwargs)
    if image.mode == "I;16" and image.format == "PNG":
        call.fired("a 16-bit PNG opens in mode I")
        image._mode = "I"
    return image


table(
    "pillow-png-16-bit",
    "PIL",
    [Meaning("PIL.Image:open", in_mode_i)],
    changed="10.3",
    summary="A 16-bit gray PNG opens in mode I",
    cause="Pillow 10.3 opens these files, such as depth maps, as I;16, so their arrays are uint16 and wrap "
    "around when they are subtracted.",
    change="They open in mode I, and their arrays are int32.",
)
