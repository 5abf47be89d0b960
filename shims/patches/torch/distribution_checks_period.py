"""Whether distributions check their arguments."""

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import argument, period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-distribution-checks",
    "1.8",
    silent=False,
    symptoms=[
        "Expected value argument ... to be within the support",
        "Expected parameter ... of distribution ... to satisfy the constraint",
        "The value argument to log_prob must be a Tensor",
    ],
    cause="torch 1.8 turned the checks on. Old code relies on, say, a Bernoulli `log_prob` of grey pixels.",
    change="A distribution that old code makes checks nothing, unless `validate_args` or "
    "`set_default_validate_args` asks for it.",
)
def distribution_checks(torch: "Any", edits: "Edits") -> None:
    """Distributions do not check their parameters and samples."""
    chosen: "list[object]" = []

    def set_default(stock: "Any", value: object) -> None:
        if called_by_old_code():
            chosen[:] = [value]
        stock(value)

    def init(stock: "Any", *args: "Any", **kwargs: "Any") -> None:
        unset = argument(args, kwargs, 3, "validate_args") is None and not chosen
        if unset and called_by_old_code("torch.distributions."):
            edits.fired("Distribution(validate_args=False)")
            args, kwargs["validate_args"] = args[:3], False
        stock(*args, **kwargs)

    edits.wrap(torch.distributions.Distribution, "set_default_validate_args", set_default)
    edits.wrap(torch.distributions.Distribution, "__init__", init)
