"""How a linear layer appears in a traced graph."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-traced-linear",
    "1.9",
    silent=False,
    cause="A linear layer was traced as `addmm` or `matmul`. It is now `linear`, which the tools that count "
    "a model's operations do not know and leave out of the total.",
    change="In the graph that old code gets from `torch.jit._get_trace_graph`, it is `addmm` or `matmul`.",
    limits="Not for `torch.jit.trace`.",
    apis=["torch.jit._get_trace_graph"],
)
def traced_linear(torch: "Any", edits: "Edits") -> None:
    """Operation counters such as fvcore's see linear layers."""
    functional = torch.nn.functional

    def linear(input: "Any", weight: "Any", bias: "Any" = None) -> "Any":
        if bias is None:
            return input.matmul(weight.t())
        return torch.addmm(bias, input, weight.t()) if input.dim() == 2 else input.matmul(weight.t()) + bias

    @hidden_from_warnings
    def trace(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if not called_by_old_code("torch.jit.", "torch.nn."):
            return stock(*args, **kwargs)
        edits.fired("linear layers are traced as addmm or matmul")
        before, functional.linear = functional.linear, linear  # for the trace only, since the function is hot
        try:
            return stock(*args, **kwargs)
        finally:
            functional.linear = before

    edits.wrap(torch.jit._trace.ONNXTracedModule, "forward", trace)
