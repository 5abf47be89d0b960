from typing import Any

from shims.tables import DECLINED, Call, Retry, table


def with_plain_radius(call: Call, blur: Any, image: Any) -> Any:
    if getattr(blur.radius, "size", None) != 1:
        return DECLINED
    call.fired("a NumPy number as the radius of a blur")
    return call.owner(blur.radius.item()).filter(image)


def with_plain_box(call: Call, image: Any, box: Any = None) -> Any:
    if not hasattr(box, "tolist") or not call.says("truth value"):
        return DECLINED
    call.fired("an array as the box of crop")
    return call.again(image, tuple(box.tolist()))


# The errors are NumPy's own, and say nothing of Pillow.
table(
    "pillow-numpy-arguments",
    "PIL",
    [
        Retry(
            "PIL.ImageFilter:{GaussianBlur,BoxBlur}.filter",
            (TypeError, ValueError),
            "",
            with_plain_radius,
            "10.0",
            through="PIL",
        ),
        Retry("PIL.Image:Image.crop", ValueError, "", with_plain_box, "13.0"),
    ],
    summary="A NumPy number as the radius of a blur, and an array as the box of `crop`",
    symptoms=["ImageFilter.py ... truth value of an array", "in crop ... truth value of an array"],
    cause="Pillow 10 and 13 began to compare these arguments with a tuple, which no NumPy value survives.",
    change="The call is repeated with plain numbers.",
)
