"""Where SGD and Adam add the weight decay."""

from typing import Any, List

from shims.patches.torch.tensors import Args, Kwargs, is_plain
from shims.tables import Call, Meaning, table

_LATER_OPTIONS = ("maximize", "decoupled_weight_decay", "fused", "differentiable")


def _decays(args: Args, kwargs: Kwargs) -> bool:
    return bool(kwargs.get("weight_decay")) and len(args) > 1 and not any(map(kwargs.get, _LATER_OPTIONS))


def _in_the_gradients(
    call: Call, weights: List[Any], gradients: List[Any], *args: Any, **options: Any
) -> None:
    import torch

    if weights and all(map(is_plain, gradients)):
        call.fired("the weight decay is added to .grad itself")
        torch._foreach_add_(gradients, weights, alpha=options["weight_decay"])
        options["weight_decay"] = 0
        if options.get("nesterov"):  # the variant for many tensors would add the momentum to them too
            options["foreach"] = False
    call(weights, gradients, *args, **options)


table(
    "torch-decayed-gradients",
    "torch",
    [
        Meaning(
            "torch.optim.sgd:sgd torch.optim.adam:adam",
            _in_the_gradients,
            "torch.optim torch.autograd.grad_mode",
            _decays,
        )
    ],
    ">=1.12",
    changed="1.5",
    scan_rows=False,
    summary="SGD and Adam add the weight decay to `.grad` itself.",
    cause="They now add it to a copy. That changes the gradients that are logged after a step, and the next "
    "steps if they are not zeroed.",
    change="In a step that old code takes, it goes into `.grad` again.",
)
