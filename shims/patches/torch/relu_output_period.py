"""Changing the output of `relu` in place."""

from shims.core.callers import called_by_old_code
from shims.patches.torch._builtins import wrap_builtin
from shims.patches.torch._operators import float_dtypes, intercept
from shims.patches.torch._watching import LIMITS, Watch
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_MAX_WATCHED = 1000


@period_patch(
    "torch-relu-output",
    "1.10",
    silent=False,
    symptoms=["which is output 0 of ReluBackward0, is at version 1"],
    cause="The backward pass read the input of `relu`. Since torch 1.10 it reads the output, so "
    "`out = relu(x); out += y` fails.",
    change="For old code, `relu` keeps its input for the backward pass.",
    limits=LIMITS,
    reference="https://github.com/facebookresearch/3detr/issues/12",
)
def relu_output(torch: "Any", edits: "Edits") -> None:
    """The output of `relu` may be changed in place."""
    threshold = torch.threshold  # the same values, and it keeps its input
    nothing = torch.empty(0, device="cpu")
    # Each shares the version counter of an output, and none of its memory.
    watched: "list[Any]" = []

    def was_changed(outputs: object) -> "bool | None":
        changed = any(alias._version for alias in watched) if watched else None
        watched.clear()
        return changed

    watch = Watch("the output of relu is changed in place", was_changed, edits)

    def remember(output: "Any") -> None:
        if len(watched) >= _MAX_WATCHED:
            watch.look()
        alias = output.detach()
        try:
            alias.data = nothing
        except RuntimeError:  # a tensor inside vmap cannot be watched
            watch.log()
        else:
            watched.append(alias)

    def relu(stock: "Any", input: "Any") -> "Any":
        if type(input) is not torch.Tensor or not input.requires_grad or not called_by_old_code("torch.nn."):
            return stock(input)
        if input.layout is not torch.strided:  # threshold has no sparse kernel
            return stock(input)
        output = threshold(input, 0, 0)
        if watch.is_on:
            remember(output)
        return output

    # F.relu calls torch.relu, so code that replaces that function, as guided backpropagation does, still wins.
    wrap_builtin(torch, "relu", relu, edits)
    intercept("relu", float_dtypes(torch), relu, edits)
