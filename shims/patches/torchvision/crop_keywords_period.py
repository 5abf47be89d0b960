"""The old keywords of the crop functions. Every random crop calls these, so they wait for a period."""

from shims.support.releases import release_day
from shims.tables import Argument, table

_CORNER = {"i": "top", "j": "left", "h": "height", "w": "width"}

table(
    "torchvision-crop-keywords",
    "torchvision",
    [
        Argument(f"torchvision.transforms.functional:{name}", old, "0.5", renamed=new, in_place=True)
        for name in ("crop", "resized_crop")
        for old, new in _CORNER.items()
    ],
    changed="0.5",
    date=release_day("torchvision", "0.5"),
    implied_by={"torch": "1.4"},
    summary="`crop` and `resized_crop` take `i`, `j`, `h` and `w`",
)
