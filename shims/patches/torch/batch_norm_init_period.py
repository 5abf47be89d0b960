"""The initial weights of batch normalization."""

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-batch-norm-init",
    "1.2",
    cause="The weights were drawn uniformly from 0 to 1 until torch 1.2 made them 1. The draw also decides "
    "which random numbers the later layers get.",
    change="Batch and instance normalization layers that old code makes draw their weights.",
    apis=[f"torch.nn.BatchNorm{n}d" for n in "123"],
)
def batch_norm_init(torch: "Any", edits: "Edits") -> None:
    """Batch normalization starts with random weights."""

    def reset_parameters(stock: "Any", layer: "Any") -> None:
        stock(layer)
        if layer.affine and called_by_old_code("torch.nn."):
            edits.fired("normalization weights are drawn from 0 to 1")
            torch.nn.init.uniform_(layer.weight)

    layers = torch.nn.modules.batchnorm
    edits.wrap(
        layers._NormBase if edits.release >= (1, 4) else layers._BatchNorm,
        "reset_parameters",
        reset_parameters,
    )
