"""Batch normalization with an `eps` of zero."""

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-batch-norm-eps",
    "2.10",
    silent=False,
    symptoms=["batch_norm eps must be positive"],
    cause="`BatchNorm2d(n, False)` was a common slip that set `eps` to zero. It is now refused.",
    change="Such a layer of old code gets the smallest positive `eps`, which changes no result.",
)
def batch_norm_eps(torch: "Any", edits: "Edits") -> None:
    """Batch normalization takes `eps=0`."""

    def init(stock: "Any", layer: "Any", *args: "Any", **kwargs: "Any") -> None:
        stock(layer, *args, **kwargs)
        if layer.eps == 0 and called_by_old_code("torch.nn."):
            edits.fired("batch normalization with eps=0")
            layer.eps = torch.finfo(torch.float64).tiny

    edits.wrap(torch.nn.modules.batchnorm._BatchNorm, "__init__", init)
