"""The `padding_mode` of convolutions."""

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import argument, period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


_PADDING_MODE = 11


@period_patch(
    "torch-padding-modes",
    "1.5",
    symptoms=["padding_mode must be one of"],
    cause="Until torch 1.5, `circular` split `padding` between the two sides, and any other mode, "
    "`reflect` included, padded with zeros.",
    change="A convolution that old code makes pads as it did then.",
    apis=[f"torch.nn.Conv{n}d(padding_mode=)" for n in "123"],
)
def padding_modes(torch: "Any", edits: "Edits") -> None:
    """A convolution pads with zeros, or circularly by half of `padding` on each side."""

    def init(stock: "Any", *args: "Any", **kwargs: "Any") -> None:
        mode = argument(args, kwargs, _PADDING_MODE, "padding_mode")
        if mode in (None, "zeros") or not called_by_old_code("torch.nn."):
            stock(*args, **kwargs)
        elif mode == "circular":
            stock(*args, **kwargs)
            edits.fired("circular padding is split between the sides")
            totals = [total if total > 1 else 0 for total in args[0].padding[::-1]]  # 1 padded neither side
            sides = [half for total in totals for half in ((total + 1) // 2, total // 2)]
            args[0]._reversed_padding_repeated_twice = sides
        else:
            edits.tell(f"padding_mode={mode!r} pads with zeros, as it did before torch 1.5")
            stock(*args[:_PADDING_MODE], **dict(kwargs, padding_mode="zeros"))

    edits.wrap(torch.nn.modules.conv._ConvNd, "__init__", init)
