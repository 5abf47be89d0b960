"""Where Adam adds its `eps`."""

from typing import Any, Dict, List

from shims.support.torch_compilers import guard
from shims.tables import Call, Meaning, table

_DETAIL = "Adam adds eps before the bias correction"
_STEPPING = "torch.optim torch.autograd.grad_mode"


def _by_counts(call: Call, *lists: Any, **options: Any) -> None:
    """Each list has an item per parameter, the last its count of steps so far."""
    if len(lists) != 6 or not lists[0] or not options["eps"]:
        call(*lists, **options)
        return
    call.fired(_DETAIL)
    steps = [step.item() for step in lists[-1]]
    counts = set(steps)
    for count in counts:
        part = lists if len(counts) == 1 else [_those_at(count, steps, items) for items in lists]
        call(*part, **dict(options, eps=_scaled(options["eps"], options["beta2"], count)))


def _by_groups(call: Call, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
    """For the step, each group is split into those of its parameters that have the same count."""
    call.fired(_DETAIL)
    groups = optimizer.param_groups
    parts: List[Dict[str, Any]] = []
    for group in groups:
        steps = [optimizer.state.get(weight, {}).get("step", 0) for weight in group["params"]]
        for count in set(steps):
            eps = _scaled(group["eps"], group["betas"][1], count)
            parts.append(dict(group, params=_those_at(count, steps, group["params"]), eps=eps))
    if not (args or kwargs):  # no closure makes gradients, and AdamW in 1.8 fails on a group without any
        parts = [part for part in parts if any(weight.grad is not None for weight in part["params"])]
    optimizer.param_groups = parts
    try:
        return call(optimizer, *args, **kwargs)
    finally:
        optimizer.param_groups = groups


def _scaled(eps: float, beta2: float, steps_before: float) -> float:
    return eps / (1 - beta2 ** (steps_before + 1)) ** 0.5


def _those_at(count: float, steps: List[float], items: List[Any]) -> List[Any]:
    return [item for item, step in zip(items, steps) if step == count]


table(
    "torch-adam-epsilon",
    "torch",
    [
        Meaning("torch.optim:{Adam,AdamW}.step", _by_groups, _STEPPING, versions="<1.12"),
        Meaning("torch.optim.adam:adam", _by_counts, _STEPPING, versions=">=1.12"),
        # Later, AdamW is an Adam.
        Meaning("torch.optim.adamw:adamw", _by_counts, _STEPPING, versions=">=1.12,<2.7"),
    ],
    changed="1.3",
    function=guard,
    scan_rows=False,
    summary="Adam adds `eps` before the bias correction.",
    cause="`eps` was added before the bias correction, so it weighed up to 30 times more in the first steps. "
    "That matters for small gradients, and for the large `eps` of reinforcement learning.",
    change="In a step that old code takes, Adam and AdamW scale `eps` to match.",
    apis=["torch.optim.Adam(eps=)", "torch.optim.AdamW(eps=)"],
)
