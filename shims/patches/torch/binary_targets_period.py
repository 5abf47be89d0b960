"""Targets of `binary_cross_entropy` outside 0 to 1."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-binary-targets",
    "2.1",
    silent=False,
    symptoms=["all elements of target should be between 0 and 1"],
    cause="GANs smooth their labels up to 1.2, and autoencoders pass normalized pixels. That is now refused.",
    change="For old code, the loss is computed by the same formula.",
    limits="On a GPU it is computed that way for every target, since an error there cannot be caught.",
)
def binary_targets(torch: "Any", edits: "Edits") -> None:
    """`BCELoss` takes targets outside 0 to 1."""

    def for_any_target(
        stock: "Any",
        input: "Any",
        target: "Any",
        weight: "Any" = None,
        size_average: "bool | None" = None,
        reduce: "bool | None" = None,
        reduction: str = "mean",
    ) -> "Any":
        """The loss is linear in the target."""
        edits.fired("binary_cross_entropy does not check its targets")
        at_0, at_1 = (stock(input, torch.full_like(target, end), weight, reduction="none") for end in (0, 1))
        weights = target.reshape(at_0.shape)
        losses = weights * at_1 + (1 - weights) * at_0
        if size_average is not None or reduce is not None:
            reduction = torch.nn._reduction.legacy_get_string(size_average, reduce)
        return (torch.clone, torch.mean, torch.sum)[torch.nn._reduction.get_enum(reduction)](losses)

    @hidden_from_warnings
    def loss(stock: "Any", input: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if type(input) is torch.Tensor and not input.is_cpu and called_by_old_code("torch.nn."):
            return for_any_target(stock, input, *args, **kwargs)
        try:
            return stock(input, *args, **kwargs)
        except RuntimeError as error:
            if "elements of target should be" not in str(error) or not called_by_old_code("torch.nn."):
                raise
        return for_any_target(stock, input, *args, **kwargs)

    edits.wrap(torch.nn.functional, "binary_cross_entropy", loss, in_place=True)
