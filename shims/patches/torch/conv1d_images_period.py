"""One-dimensional convolutions that were given images."""

from shims.core.callers import called_by_old_code
from shims.patches.torch._builtins import wrap_builtin
from shims.support.torch_periods import argument, period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-conv1d-images",
    "1.11",
    silent=False,
    symptoms=["Expected 2D (unbatched) or 3D (batched) input to conv1d"],
    cause="The weight alone decided the number of dimensions, so `Conv1d` with a kernel of (1, 3) worked.",
    change="For old code, `conv1d` with a weight of four dimensions is `conv2d`.",
)
def conv1d_images(torch: "Any", edits: "Edits") -> None:
    """`Conv1d` with a two-dimensional kernel is a two-dimensional convolution."""

    def conv1d(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        weight = argument(args, kwargs, 1, "weight")
        if isinstance(weight, torch.Tensor) and weight.dim() == 4 and called_by_old_code("torch.nn."):
            edits.fired("conv1d with a weight of four dimensions")
            return torch.conv2d(*args, **kwargs)
        return stock(*args, **kwargs)

    wrap_builtin(torch.nn.functional, "conv1d", conv1d, edits)
