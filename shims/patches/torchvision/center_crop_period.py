"""How `center_crop` rounds."""

from shims.core.callers import written_before
from shims.patches.torchvision._calls import image_size, old_code_transforms
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torchvision-center-crop",
    "0.9",
    cause="torchvision 0.8 alone rounded an odd margin up. The others round it to the even number.",
    change="For code of that release the crop moves by that one pixel. Other periods are left alone.",
    apis=["torchvision.transforms.CenterCrop", "torchvision.transforms.functional.center_crop"],
)
def center_crop(torchvision: "Any", edits: "Edits") -> None:
    """`CenterCrop` rounds as torchvision 0.8 did, for code of that release."""
    functional = torchvision.transforms.functional

    def crop(stock: "Any", img: "Any", output_size: "Any") -> "Any":
        if written_before("torchvision", "0.8"):
            return stock(img, output_size)
        sides = list(output_size) if hasattr(output_size, "__len__") else [int(output_size)]
        height, width = sides * 2 if len(sides) == 1 else sides
        full_width, full_height = image_size(img)
        margins = full_height - height, full_width - width
        corner = [int((margin + 1) / 2) for margin in margins]
        if corner == [round(margin / 2) for margin in margins] or not old_code_transforms():
            return stock(img, output_size)
        edits.fired("center_crop rounds up")
        return functional.crop(img, *corner, height, width)

    edits.wrap(functional, "center_crop", crop, in_place=True)
