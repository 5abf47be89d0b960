"""The mean loss of a batch whose targets are all ignored."""

from math import inf

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import argument, period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-ignored-targets",
    "1.11",
    cause="The mean over no targets was 0. Since torch 1.11 it is NaN, which spreads to the total loss.",
    change="For old code, `cross_entropy` and `nll_loss` give 0 when every target is `ignore_index`.",
    apis=[
        "torch.nn.functional.cross_entropy(ignore_index=)",
        "torch.nn.functional.nll_loss(ignore_index=)",
    ],
    reference="https://github.com/pytorch/pytorch/issues/70348",
)
def ignored_targets(torch: "Any", edits: "Edits") -> None:
    """A batch whose targets are all ignored has a loss of 0."""
    has_is_cpu = hasattr(torch.Tensor, "is_cpu")  # far quicker than making a `device`

    @hidden_from_warnings
    def loss_of(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        loss = stock(*args, **kwargs)
        if type(loss) is not torch.Tensor or loss.dim() or _is_known_to_be_a_number(loss, has_is_cpu):
            return loss
        target, ignored = argument(args, kwargs, 1, "target"), argument(args, kwargs, 4, "ignore_index")
        if target.is_floating_point() or not target.numel() or not called_by_old_code("torch.nn."):
            return loss
        edits.fired("the mean loss is 0 if all targets are ignored")
        return loss.masked_fill(torch.eq(target, -100 if ignored is None else ignored).all(), 0)

    for name in ("cross_entropy", "nll_loss"):
        edits.wrap(torch.nn.functional, name, loss_of, in_place=True)


def _is_known_to_be_a_number(loss: "Any", has_is_cpu: bool) -> bool:
    """Reading a value from a GPU would make the program wait for it."""
    try:
        return bool((loss.is_cpu if has_is_cpu else loss.device.type == "cpu") and loss.item() >= -inf)
    except RuntimeError:  # inside vmap, there is no single value
        return False
