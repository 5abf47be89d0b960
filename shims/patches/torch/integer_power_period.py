"""An integer tensor to the power of a float."""

from shims.core.callers import called_by_old_code, written_before
from shims.patches.torch._builtins import wrap_builtin
from shims.patches.torch._operators import intercept, whole_dtypes
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-integer-power",
    "1.6",
    operators=["Pow"],
    cause="From torch 1.3 to 1.5, `counts ** 0.5` kept the tensor's type, and so lost its fraction.",
    change="For code of those releases it does so again, and shims says so once. Before them the exponent "
    "lost its fraction, which is left to `torch-scalar-casting`.",
    limits="Not for `pow_` and `**=`.",
    apis=["torch.pow", "torch.Tensor.pow"],
)
def integer_power(torch: "Any", edits: "Edits") -> None:
    """A power of an integer tensor is an integer tensor."""
    whole = whole_dtypes(torch) - {torch.bool}

    def power(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if kwargs or len(args) != 2 or not isinstance(args[1], float):
            return stock(*args, **kwargs)
        base, exponent = args
        if (
            getattr(base, "dtype", None) not in whole
            or written_before("torch", "1.3")
            or not called_by_old_code()
        ):
            return stock(base, exponent)
        if exponent >= 0 and exponent.is_integer():
            edits.fired("a power of an integer tensor is an integer tensor")
            return stock(base, int(exponent))
        edits.tell("a power of an integer tensor lost its fraction, as it did before torch 1.6")
        return stock(base.double(), exponent).to(base.dtype)

    for name in ("__pow__", "pow"):
        intercept(name, whole, power, edits)
    wrap_builtin(torch, "pow", power, edits)
