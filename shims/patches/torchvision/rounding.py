"""How the levels of a PIL image are rounded."""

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


def _gamma_up_to_255(call: Call, img: Any, gamma: float, gain: float = 1) -> Any:
    if not hasattr(img, "point") or gamma < 0:
        return call(img, gamma, gain)
    call.fired("adjust_gamma scales by 255")
    levels = [int(255 * gain * (level / 255) ** gamma) for level in range(256)]
    return img.convert("RGB").point(levels * 3).convert(img.mode)


table(
    "torchvision-gamma-scale",
    "torchvision",
    [Meaning(f"{FUNCTIONS}:adjust_gamma", _gamma_up_to_255, PIPELINE, in_place=True)],
    changed="0.8",
    summary="`adjust_gamma` scales the levels of a PIL image by 255.",
    cause="Since torchvision 0.8 it scales by nearly 256, so half of all values are one brighter.",
    change="Old code gets the darker ones.",
)
