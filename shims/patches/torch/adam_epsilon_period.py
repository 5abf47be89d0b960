"""Where Adam adds its `eps`."""

from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.support.torch_periods import period_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@period_patch(
    "torch-adam-epsilon",
    "1.3",
    cause="`eps` was added before the bias correction, so it weighed up to 30 times more in the first steps. "
    "That matters for small gradients, and for the large `eps` of reinforcement learning.",
    change="In a step that old code takes, Adam and AdamW scale `eps` to match.",
    apis=["torch.optim.Adam(eps=)", "torch.optim.AdamW(eps=)"],
)
def adam_epsilon(torch: "Any", edits: "Edits") -> None:
    """Adam adds `eps` before the bias correction."""
    from importlib import import_module

    @hidden_from_warnings
    def adam(stock: "Any", *lists: "Any", **options: "Any") -> None:
        """Each list has an item per parameter, the last its count of steps so far."""
        if len(lists) != 6 or not called_by_old_code("torch.optim.", "torch.autograd.grad_mode"):
            stock(*lists, **options)
            return
        edits.fired("Adam adds eps before the bias correction")
        steps = [step.item() for step in lists[-1]]
        counts = set(steps)
        for count in counts:
            part = lists if len(counts) == 1 else [_those_at(count, steps, items) for items in lists]
            stock(*part, **dict(options, eps=_scaled(options["eps"], options["beta2"], count)))

    @hidden_from_warnings
    def step_by_groups(stock: "Any", optimizer: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        """For the step, each group is split into those of its parameters that have the same count."""
        if not called_by_old_code("torch.optim.", "torch.autograd.grad_mode"):
            return stock(optimizer, *args, **kwargs)
        edits.fired("Adam adds eps before the bias correction")
        groups = optimizer.param_groups
        parts: "list[dict[str, Any]]" = []
        for group in groups:
            steps = [optimizer.state.get(weight, {}).get("step", 0) for weight in group["params"]]
            for count in set(steps):
                eps = _scaled(group["eps"], group["betas"][1], count)
                parts.append(dict(group, params=_those_at(count, steps, group["params"]), eps=eps))
        if not (args or kwargs):  # no closure makes gradients, and AdamW in 1.8 fails on a group without any
            parts = [part for part in parts if any(weight.grad is not None for weight in part["params"])]
        optimizer.param_groups = parts
        try:
            return stock(optimizer, *args, **kwargs)
        finally:
            optimizer.param_groups = groups

    for name in ("Adam", "AdamW") if edits.release < (2, 7) else ("Adam",):  # later, AdamW is an Adam
        if edits.release >= (1, 12):
            edits.wrap(import_module(f"torch.optim.{name.lower()}"), name.lower(), adam)
        else:
            edits.wrap(getattr(torch.optim, name), "step", step_by_groups)


def _scaled(eps: float, beta2: float, steps_before: float) -> float:
    return eps / (1 - beta2 ** (steps_before + 1)) ** 0.5


def _those_at(count: float, steps: "list[float]", items: "list[Any]") -> "list[Any]":
    return [item for item, step in zip(items, steps) if step == count]
