"""Instance normalization of a single pixel."""

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-instance-norm-pixel",
    "1.9",
    silent=False,
    symptoms=["Expected more than 1 spatial element when training"],
    cause="The bottleneck of a U-Net can be one pixel, which normalizes to zero. torch 1.9 refuses it.",
    change="For old code it gives zero, plus the bias.",
)
def instance_norm_pixel(torch: "Any", edits: "Edits") -> None:
    """Instance normalization takes an input of one pixel."""

    def verify(stock: "Any", size: "Any") -> None:
        try:
            stock(size)
        except ValueError:
            if not called_by_old_code("torch.nn."):
                raise
            edits.fired("instance normalization of one pixel")

    edits.wrap(torch.nn.functional, "_verify_spatial_size", verify, in_place=True)
