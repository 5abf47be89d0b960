"""Losses whose target has another shape than the input."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-loss-shapes",
    "1.11",
    versions=">=1.7",
    silent=False,
    symptoms=[
        "binary_cross_entropy ... that is different to the input size ... is deprecated",
        "margin_ranking_loss : All input tensors should have same dimension",
        "cosine_embedding_loss ... 0D or 1D target tensor expected",
    ],
    cause="Between torch 1.7 and 1.11 these losses began to insist on matching shapes.",
    change="For old code, `binary_cross_entropy` takes any target with the input's number of elements, and "
    "`margin_ranking_loss` and `cosine_embedding_loss` broadcast theirs.",
)
def loss_shapes(torch: "Any", edits: "Edits") -> None:
    """`BCELoss` takes a target of shape (n,) for an input of (n, 1), and ranking losses broadcast."""

    def is_due(name: str) -> bool:
        if not called_by_old_code("torch.nn."):
            return False
        edits.fired(f"{name} with a target of another shape")
        return True

    def are_tensors(*values: object) -> bool:
        return all(isinstance(value, torch.Tensor) for value in values)

    @hidden_from_warnings
    def binary(stock: "Any", input: "Any", target: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if are_tensors(input, target) and input.shape != target.shape and input.numel() == target.numel():
            if is_due("binary_cross_entropy"):
                loss = stock(input.reshape(target.shape), target, *args, **kwargs)
                return loss.reshape(input.shape) if loss.dim() else loss
        return stock(input, target, *args, **kwargs)

    @hidden_from_warnings
    def ranking(
        stock: "Any", input1: "Any", input2: "Any", target: "Any", *args: "Any", **kwargs: "Any"
    ) -> "Any":
        tensors = input1, input2, target
        if are_tensors(*tensors) and len({tensor.dim() for tensor in tensors}) > 1:
            if is_due("margin_ranking_loss"):
                tensors = torch.broadcast_tensors(*tensors)
        return stock(*tensors, *args, **kwargs)

    @hidden_from_warnings
    def cosine(
        stock: "Any", input1: "Any", input2: "Any", target: "Any", *args: "Any", **kwargs: "Any"
    ) -> "Any":
        if are_tensors(input1, input2, target) and target.dim() > 1 and input1.dim() == 2:
            if is_due("cosine_embedding_loss"):
                rows, targets = torch.broadcast_tensors(
                    torch.arange(len(input1), device=target.device), target
                )
                pairs = input1[rows.flatten()], input2.expand_as(input1)[rows.flatten()]
                loss = stock(*pairs, targets.flatten(), *args, **kwargs)
                return loss.reshape(targets.shape) if loss.dim() else loss
        return stock(input1, input2, target, *args, **kwargs)

    edits.wrap(torch.nn.functional, "binary_cross_entropy", binary, in_place=True)
    if edits.release >= (1, 9):
        edits.wrap(torch.nn.functional, "cosine_embedding_loss", cosine, in_place=True)
    if edits.release >= (1, 11):
        edits.wrap(torch.nn.functional, "margin_ranking_loss", ranking, in_place=True)
