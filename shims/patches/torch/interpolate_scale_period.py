"""How `interpolate` uses a `scale_factor` that does not divide the size."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import argument, period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-interpolate-scale",
    "1.6",
    cause="Pixels were placed by the ratio of the rounded sizes. Since torch 1.6 they are placed by the "
    "factor itself, which differs when the size times the factor is not whole.",
    change="Old code that passes a fractional `scale_factor` gets `recompute_scale_factor=True`.",
    apis=["torch.nn.functional.interpolate(!size)", "torch.nn.functional.upsample"],
)
def interpolate_scale(torch: "Any", edits: "Edits") -> None:
    """`interpolate` and `Upsample` place pixels by the ratio of the sizes."""

    @hidden_from_warnings
    def interpolate(stock: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        scale = argument(args, kwargs, 2, "scale_factor")
        if scale is not None and argument(args, kwargs, 5, "recompute_scale_factor") is None:
            factors = scale if isinstance(scale, (list, tuple)) else [scale]
            if any(factor % 1 for factor in factors) and called_by_old_code("torch.nn."):
                edits.fired("interpolate(recompute_scale_factor=True)")
                if len(args) > 5:
                    args = (*args[:5], True, *args[6:])
                else:
                    kwargs["recompute_scale_factor"] = True
        return stock(*args, **kwargs)

    edits.wrap(torch.nn.functional, "interpolate", interpolate, in_place=True)
