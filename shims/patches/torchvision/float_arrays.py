"""A NumPy array of floats as a PIL image."""

from typing import Any, Optional

from shims.patches.torchvision.images import CLASSES, FUNCTIONS, PIPELINE
from shims.tables import Call, Meaning, table


def _of_mode_f(call: Call, pic: Any, mode: Optional[str] = None) -> Any:
    is_float_array = getattr(getattr(pic, "dtype", None), "name", None) == "float32"
    if mode is None and is_float_array and pic.shape[2:] in ((), (1,)):
        call.fired("a float32 array becomes an image of mode F")
        mode = "F"
    return call(pic, mode)


table(
    "torchvision-float-arrays",
    "torchvision",
    [Meaning(f"{FUNCTIONS}:to_pil_image", _of_mode_f, PIPELINE, in_place=True)],
    changed="0.17",
    summary="`ToPILImage` keeps the values of a `float32` array.",
    cause="A `float32` array of one channel became an image of floats. Since torchvision 0.17 it is "
    "multiplied by 255 and cast to bytes, which ruins a depth map or a scan.",
    change="For old code it becomes an image of mode F.",
    apis=[f"{CLASSES}.ToPILImage"],
)
