"""The gradient that is passed to `backward` of a scalar."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-scalar-gradient",
    "1.3",
    silent=False,
    symptoms=[
        "Mismatch in shape: grad_output[0] has a shape of torch.Size([1]) and output[0] has a shape of"
    ],
    cause="Wasserstein GANs call `loss.backward(one)` with `one = FloatTensor([1])`. torch 1.3 began to "
    "insist that the shapes match.",
    change="For old code, a gradient of one element takes the shape of an output of one element.",
)
def scalar_gradient(torch: "Any", edits: "Edits") -> None:
    """`loss.backward(torch.FloatTensor([1]))` works for a scalar loss."""

    def fitted(output: "Any", gradient: "Any") -> "Any":
        if not (isinstance(gradient, torch.Tensor) and isinstance(output, torch.Tensor)):
            return gradient
        if not output.numel() == gradient.numel() == 1 or output.shape == gradient.shape:
            return gradient
        if not called_by_old_code("torch.autograd", "torch._tensor", "torch.tensor"):
            return gradient
        edits.fired("a gradient of one element takes its output's shape")
        return gradient.reshape(output.shape)

    @hidden_from_warnings
    def make_grads(stock: "Any", outputs: "Any", gradients: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if len(gradients) != 1 or gradients[0] is not None:  # not the plain `loss.backward()`
            gradients = (*map(fitted, outputs, gradients), *gradients[len(outputs) :])
        return stock(outputs, gradients, *args, **kwargs)

    edits.wrap(torch.autograd, "_make_grads", make_grads, in_place=True)
