"""How a blurred PIL image is rounded."""

from typing import Any

from shims.patches.torchvision.images import CLASSES, FUNCTIONS, PIPELINE
from shims.tables import Call, Meaning, table


def _through_floats(call: Call, img: Any, *args: Any, **kwargs: Any) -> Any:
    from torchvision.transforms import functional

    if getattr(img, "mode", None) not in ("L", "RGB", "RGBA"):
        return call(img, *args, **kwargs)
    call.fired("gaussian_blur rounds down")
    return functional.to_pil_image(call(functional.to_tensor(img), *args, **kwargs))


table(
    "torchvision-blur-rounding",
    "torchvision",
    [Meaning(f"{FUNCTIONS}:gaussian_blur", _through_floats, PIPELINE, in_place=True)],
    changed="0.13",
    summary="`GaussianBlur` rounds the pixels of a PIL image down.",
    cause="Since torchvision 0.13 it rounds to the nearest level, so half of all values are one brighter.",
    change="Old code gets the darker ones.",
    apis=[f"{CLASSES}.GaussianBlur"],
)
