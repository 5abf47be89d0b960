"""What `zero_grad()` leaves in `.grad`."""

from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch
from shims.tables import called_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-zero-grad",
    "2.0",
    symptoms=["zero_grad ... .grad ... 'NoneType' object has no attribute"],
    cause="torch 2.0 sets gradients to None instead of zero. An optimizer then skips a parameter that got "
    "no gradient, where momentum and weight decay used to move it.",
    change="Old code that does not pass `set_to_none` gets False.",
    apis=["torch.optim.Optimizer.zero_grad(!set_to_none)", "torch.nn.Module.zero_grad(!set_to_none)"],
)
def zero_grad(torch: "Any", edits: "Edits") -> None:
    """`zero_grad()` fills gradients with zeros."""

    def is_due(args: "Any", kwargs: "Any") -> bool:
        if args or kwargs or not called_by_old_code():
            return False
        edits.fired("zero_grad(set_to_none=False)")
        return True

    @hidden_from_warnings
    def of_module(stock: "Any", module: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        return stock(module, False) if is_due(args, kwargs) else stock(module, *args, **kwargs)

    @hidden_from_warnings
    def of_optimizer(stock: "Any", optimizer: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if not is_due(args, kwargs):
            return stock(optimizer, *args, **kwargs)
        gradients = []
        for group in optimizer.param_groups:
            for parameter in group["params"]:
                gradient = parameter.grad
                if gradient is None:
                    continue
                if gradient.requires_grad or gradient.is_sparse:
                    return stock(optimizer, False)
                gradients.append(gradient)
        if gradients:
            torch._foreach_zero_(gradients)  # one call for all, which makes up for the zeroing itself
        return None

    edits.wrap(torch.nn.Module, "zero_grad", of_module)
    edits.wrap(torch.optim.Optimizer, "zero_grad", of_optimizer)
