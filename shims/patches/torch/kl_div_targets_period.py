"""Negative targets of `kl_div`."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import argument, period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-kl-div-targets",
    "1.13",
    cause="A negative target, such as a logit passed by mistake, added nothing to the loss. It now gives NaN.",
    change="For old code it adds nothing.",
    apis=["torch.nn.functional.kl_div", "torch.nn.KLDivLoss"],
)
def kl_div_targets(torch: "Any", edits: "Edits") -> None:
    """`kl_div` skips targets that are not positive."""

    @hidden_from_warnings
    def kl_div(stock: "Any", input: "Any", target: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if isinstance(target, torch.Tensor) and not argument(args, kwargs, 3, "log_target"):
            if called_by_old_code("torch.nn."):
                edits.fired("kl_div skips targets that are not positive")
                target = target.masked_fill(torch.le(target, 0), 0)
        return stock(input, target, *args, **kwargs)

    edits.wrap(torch.nn.functional, "kl_div", kl_div, in_place=True)
