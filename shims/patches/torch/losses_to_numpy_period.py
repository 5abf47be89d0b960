"""A list of losses, handed to NumPy."""

from shims.core.callers import called_by_old_code
from shims.patches.torch._operators import float_dtypes, intercept
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-losses-to-numpy",
    "1.8",
    silent=False,
    symptoms=["__array__ ... Can't call numpy() on Tensor that requires grad"],
    cause="NumPy used to keep a list of scalar tensors as objects, so `np.mean(losses)` and `plt.plot(losses)` "
    "worked although they need gradients. It now converts each one, which torch refuses.",
    change="A scalar tensor that needs a gradient converts to its value.",
    limits="The array holds numbers, not tensors, so no gradient flows through it.",
)
def losses_to_numpy(torch: "Any", edits: "Edits") -> None:
    """NumPy takes a list of scalar tensors that need gradients."""

    def as_array(stock: "Any", tensor: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if tensor.requires_grad and not tensor.dim() and called_by_old_code("numpy.", "matplotlib."):
            edits.fired("a scalar that needs a gradient is converted for NumPy")
            tensor = tensor.detach()
        return stock(tensor, *args, **kwargs)

    intercept("__array__", float_dtypes(torch), as_array, edits)
