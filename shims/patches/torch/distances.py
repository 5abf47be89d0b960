"""The dimension that a distance reduces, and the `eps` of a cosine."""

from typing import Any

from shims.patches.torch.tensors import is_plain, is_tensor, may_hold
from shims.support.torch_compilers import guard
from shims.tables import Call, Meaning, table, written_before


def _distance_over_channels(call: Call, x1: Any, x2: Any, *args: Any, **kwargs: Any) -> Any:
    import torch

    rank = max(x.dim() if is_tensor(x) else 0 for x in (x1, x2))
    if rank < 3:
        return call(x1, x2, *args, **kwargs)
    call.fired("pairwise_distance reduces dimension 1")
    result = call(*(x.movedim(1, -1) for x in torch.broadcast_tensors(x1, x2)), *args, **kwargs)
    return result.movedim(-1, 1) if result.dim() == rank else result


def _triplets_over_channels(
    call: Call, anchor: Any, positive: Any, negative: Any, *args: Any, **kwargs: Any
) -> Any:
    inputs = [anchor, positive, negative]
    if all(is_tensor(x) and x.dim() > 2 for x in inputs):
        call.fired("triplet_margin_loss takes distances over dimension 1")
        inputs = [x.movedim(1, -1) for x in inputs]
    return call(*inputs, *args, **kwargs)


table(
    "torch-pairwise-distance",
    "torch",
    [
        # `torch.nn.functional` holds the same function, or one that calls it.
        Meaning("torch:pairwise_distance", _distance_over_channels, "torch.nn"),
        Meaning(
            "torch.nn.functional:triplet_margin_loss", _triplets_over_channels, "torch.nn", in_place=True
        ),
    ],
    changed="1.10",
    function=guard,
    summary="`pairwise_distance` and the triplet loss reduce dimension 1.",
    cause="The distance was taken over dimension 1, the channels of a feature map. Since torch 1.10 it is "
    "taken over the last.",
    change="For old code, inputs of more than two dimensions are reduced over dimension 1.",
    apis=[
        "torch.nn.functional.pairwise_distance",
        "torch.nn.PairwiseDistance",
        "torch.nn.functional.triplet_margin_loss",
        "torch.nn.TripletMarginLoss",
    ],
)


def _old_cosine(call: Call, x1: Any, x2: Any, dim: int = 1, eps: float = 1e-8) -> Any:
    import torch

    if not all(is_plain(x) and x.dtype in (torch.float32, torch.float64) and x.dim() for x in (x1, x2)):
        return call(x1, x2, dim, eps)
    is_stretched = x1.dim() == x2.dim() and x1.size(dim) != x2.size(dim) and written_before("torch", "1.10")
    if is_stretched:
        call.tell("cosine_similarity broadcasts after it takes the norms, as it did before torch 1.10")
    elif x1.dim() != x2.dim() or x1.size(dim) != x2.size(dim):
        x1, x2 = torch.broadcast_tensors(x1, x2)
    first, second = (x.detach().norm(dim=dim) for x in (x1, x2))
    if not is_stretched:
        is_short = torch.lt(first * second, eps) | torch.lt(first, eps) | torch.lt(second, eps)
        if call.release < (1, 12) or not may_hold(is_short):
            return call(x1, x2, dim, eps)
        call.fired("cosine_similarity applies eps to the product of the norms")
    squares = (x1 * x1).sum(dim) * (x2 * x2).sum(dim)
    return (x1 * x2).sum(dim) / squares.masked_fill(torch.lt(squares, eps * eps), eps * eps).sqrt()


table(
    "torch-cosine-epsilon",
    "torch",
    [Meaning("torch:cosine_similarity", _old_cosine, "torch.nn")],
    ">=1.10",
    changed="1.12",
    function=guard,
    summary="`cosine_similarity` applies `eps` to the product of the norms.",
    cause="Since torch 1.12 it applies `eps` to each norm, so vectors shorter than about 1e-4 get another "
    "similarity and gradient. Before 1.10 the norm of a broadcast vector was that of its one element.",
    change="For old code, such vectors get the old formula.",
    limits="Not in half precision, where the old formula gave NaN for them.",
    apis=["torch.nn.functional.cosine_similarity", "torch.nn.CosineSimilarity"],
)
