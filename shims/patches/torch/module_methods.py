"""What `Module` and its containers took, and how long they live."""

from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, argument
from shims.support.torch_compilers import guard
from shims.tables import DECLINED, Call, Meaning, Retry, table

_HOOK = "torch.nn.modules.module:_WrappedHook"


def _keep_contents(call: Call, wrapped: Any, hook: Any, module: Any = None) -> None:
    call(wrapped, hook, module)
    if module is not None and module._backward_hooks:
        wrapped.module_contents = type(module), vars(module)


def _on_a_revived_module(call: Call, wrapped: Any, *args: Any, **kwargs: Any) -> Any:
    if not hasattr(wrapped, "module_contents"):
        return DECLINED
    call.fired("a backward hook outlives its module")
    cls, contents = wrapped.module_contents
    module = object.__new__(cls)
    object.__setattr__(module, "__dict__", contents)
    return wrapped.hook(module, *args, **kwargs)


table(
    "torch-hooked-modules",
    "torch",
    [
        Meaning(f"{_HOOK}.__init__", _keep_contents, "torch.nn"),
        Retry(
            f"{_HOOK}.__call__",
            RuntimeError,
            "You are trying to call the hook of a dead Module!",
            _on_a_revived_module,
            removed="1.13",
            through="torch",
        ),
    ],
    changed="1.13",
    summary="A backward hook runs even if its module was only a temporary.",
    cause="The graph kept a module with a backward hook alive. Since torch 1.13 it holds a weak reference.",
    change="For old code, the graph keeps the module's attributes, and the hook gets a module that has them.",
)


def _is_an_unsorted_dict(args: Args, kwargs: Kwargs) -> bool:
    modules = argument(args, kwargs, 1, "modules")
    return type(modules) is dict and list(modules) != sorted(modules)


def _sorted_by_key(call: Call, container: Any, modules: Any) -> None:
    call.fired("ModuleDict sorts its keys")
    call(container, {key: modules[key] for key in sorted(modules)})


table(
    "torch-module-dict-order",
    "torch",
    [Meaning("torch.nn:ModuleDict.update", _sorted_by_key, "torch.nn", _is_an_unsorted_dict, in_place=True)],
    changed="1.7",
    function=guard,
    scan_rows=False,
    summary="`ModuleDict` sorts a plain dict by key.",
    cause="A plain dict was sorted by key until torch 1.7. The order decides that of the parameters, and so "
    "which of them a saved optimizer state belongs to.",
    change="For old code, a plain dict is sorted.",
    apis=["torch.nn.ModuleDict"],
)


def _by_truth_value(call: Call, module: Any, mode: Any) -> Any:
    call.fired(f"train() with a {type(mode).__name__}")
    return call(module, bool(mode))


table(
    "torch-train-mode",
    "torch",
    [
        Retry(
            "torch.nn:Module.train",
            ValueError,
            "training mode is expected to be boolean",
            _by_truth_value,
            removed="1.9",
            in_place=True,
        )
    ],
    changed="1.9",
    summary="`model.train(1)` and `model.train(0)` work.",
    cause="torch 1.9 began to check the type of the argument.",
    change="For old code, its truth value is used.",
)
