"""The dimension that `pairwise_distance` reduces."""

from shims.core.callers import called_by_old_code
from shims.patches.torch._builtins import wrap_builtin
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-pairwise-distance",
    "1.10",
    cause="The distance was taken over dimension 1, the channels of a feature map. Since torch 1.10 it is "
    "taken over the last.",
    change="For old code, inputs of more than two dimensions are reduced over dimension 1.",
    apis=[
        "torch.nn.functional.pairwise_distance",
        "torch.pairwise_distance",
        "torch.nn.PairwiseDistance",
        "torch.nn.functional.triplet_margin_loss",
        "torch.nn.TripletMarginLoss",
    ],
)
def pairwise_distance(torch: "Any", edits: "Edits") -> None:
    """`pairwise_distance` and the triplet loss reduce dimension 1."""

    def distance(stock: "Any", x1: "Any", x2: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        rank = max(x.dim() if isinstance(x, torch.Tensor) else 0 for x in (x1, x2))
        if rank < 3 or not called_by_old_code("torch.nn."):
            return stock(x1, x2, *args, **kwargs)
        edits.fired("pairwise_distance reduces dimension 1")
        result = stock(*(x.movedim(1, -1) for x in torch.broadcast_tensors(x1, x2)), *args, **kwargs)
        return result.movedim(-1, 1) if result.dim() == rank else result

    def triplet_loss(
        stock: "Any", anchor: "Any", positive: "Any", negative: "Any", *args: "Any", **kwargs: "Any"
    ) -> "Any":
        inputs = [anchor, positive, negative]
        if all(isinstance(x, torch.Tensor) and x.dim() > 2 for x in inputs) and called_by_old_code(
            "torch.nn."
        ):
            edits.fired("triplet_margin_loss takes distances over dimension 1")
            inputs = [x.movedim(1, -1) for x in inputs]
        return stock(*inputs, *args, **kwargs)

    edits.wrap(torch.nn.functional, "triplet_margin_loss", triplet_loss, in_place=True)
    wrap_builtin(torch, "pairwise_distance", distance, edits)
    if edits.release >= (1, 11):  # until then, it was a Python function that called the other
        wrap_builtin(torch.nn.functional, "pairwise_distance", distance, edits)
