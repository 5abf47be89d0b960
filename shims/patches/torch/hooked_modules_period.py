"""The backward hook of a module that nothing else holds."""

from shims.core.callers import called_by_old_code
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-hooked-modules",
    "1.13",
    silent=False,
    symptoms=["You are trying to call the hook of a dead Module!"],
    cause="The graph kept a module with a backward hook alive. Since torch 1.13 it holds a weak reference.",
    change="For old code, the graph keeps the module.",
)
def hooked_modules(torch: "Any", edits: "Edits") -> None:
    """A backward hook runs even if its module was only a temporary."""

    def init(stock: "Any", wrapped: "Any", hook: "Any", module: "Any" = None) -> None:
        stock(wrapped, hook, module)
        if module is not None and module._backward_hooks and called_by_old_code("torch.nn."):
            edits.fired("a backward hook keeps its module alive")
            wrapped.kept_alive = module

    edits.wrap(torch.nn.modules.module._WrappedHook, "__init__", init)
