"""The `eps` of `FrozenBatchNorm2d`."""

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torchvision-frozen-batch-norm",
    "0.9",
    cause="It added nothing to the variance until torchvision 0.9 made the default 1e-5.",
    change="A layer that old code makes, itself or through a detection model, gets 0.",
    apis=["torchvision.ops.misc.FrozenBatchNorm2d(!eps)"],
)
def frozen_batch_norm(torchvision: "Any", edits: "Edits") -> None:
    """`FrozenBatchNorm2d` has an `eps` of 0."""

    def init(stock: "Any", *args: "Any", **kwargs: "Any") -> None:
        if len(args) < 3 and "eps" not in kwargs and called_by_old_code("torchvision."):
            edits.fired("FrozenBatchNorm2d(eps=0)")
            kwargs["eps"] = 0.0
        stock(*args, **kwargs)

    edits.wrap(torchvision.ops.misc.FrozenBatchNorm2d, "__init__", init)
