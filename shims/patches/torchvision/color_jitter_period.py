"""The parameters of `ColorJitter`."""

from shims.core.callers import written_before
from shims.patches.torchvision._calls import old_code_transforms, use_old_draws
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torchvision-color-jitter",
    "0.9",
    versions=">=0.7",
    symptoms=["ColorJitter.get_params ... 'tuple' object is not callable"],
    cause="`get_params` returned a transform, which code applied to every frame of a clip. Since "
    "torchvision 0.9 it returns numbers.",
    change="Old code gets the transform, and `ColorJitter` draws as it did in the period.",
    apis=["torchvision.transforms.ColorJitter"],
)
def color_jitter(torchvision: "Any", edits: "Edits") -> None:
    """`ColorJitter.get_params` returns a transform."""

    def forward(stock: "Any", jitter: "Any", img: "Any") -> "Any":
        by_python = written_before("torchvision", "0.7")
        if not (by_python or edits.release >= (0, 9)) or not old_code_transforms():
            return stock(jitter, img)
        from shims.patches.torchvision import _draws

        edits.fired("ColorJitter draws as it did in the period")
        old = _draws.jitter_by_python if by_python else _draws.jitter_by_torch
        return old(jitter, img)

    if edits.release >= (0, 9):
        use_old_draws(torchvision.transforms.ColorJitter, "get_params", "color_transform", edits)
    edits.wrap(torchvision.transforms.ColorJitter, "forward", forward, in_place=True)
