"""The order of a `ModuleDict` made from a plain dict."""

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-module-dict-order",
    "1.7",
    cause="A plain dict was sorted by key until torch 1.7. The order decides that of the parameters, and so "
    "which of them a saved optimizer state belongs to.",
    change="For old code, a plain dict is sorted.",
    apis=["torch.nn.ModuleDict"],
)
def module_dict_order(torch: "Any", edits: "Edits") -> None:
    """`ModuleDict` sorts a plain dict by key."""

    def update(stock: "Any", container: "Any", modules: "Any") -> None:
        if type(modules) is dict and list(modules) != sorted(modules) and called_by_old_code("torch.nn."):
            edits.fired("ModuleDict sorts its keys")
            modules = {key: modules[key] for key in sorted(modules)}
        stock(container, modules)

    edits.wrap(torch.nn.ModuleDict, "update", update, in_place=True)
