"""A backward pass through weights that an optimizer has changed since."""

import collections
from operator import attrgetter
from typing import Any, Dict, Tuple

import shims
from shims.tables import Edits, asking_frame, called_by_old_code

# Going through the graph costs a small training step several percent.
_PASSES_PER_LINE = 100
_version_of = attrgetter("_version")


@shims.patch(
    "torch-step-before-backward",
    "torch",
    ">=2.0",
    changed="1.5",
    symptoms=["modified by an inplace operation ... which is output 0 of AsStridedBackward0, is at version"],
    cause="Optimizers wrote to `.data`, which autograd does not watch. Many GANs and actor-critics step one "
    "network and then call `backward` on a graph made before. Since torch 1.5 that raises.",
    change="A step that old code takes goes unnoticed by autograd.",
    limits="As then, such a backward pass mixes the new weights with the old activations. The numbers are "
    "the author's, but not the true gradient. The log shows the first such pass, if it is among the first "
    f"{_PASSES_PER_LINE} of its line and its graph was made while the weights needed a gradient.",
)
def step_before_backward(torch: Any, edits: Edits) -> None:
    """`backward` works on a graph made before `optimizer.step()`."""
    from importlib import import_module

    optimizers = import_module("torch.optim.optimizer")  # torch.optim deletes its submodules' names
    autograd = torch._C._autograd
    # Autograd numbers its nodes in the order of their making. torch 2.0 does not show the numbers.
    next_node = getattr(autograd, "_get_sequence_nr", lambda: 1)
    stepping: Dict[int, Tuple[Any, Any]] = {}
    stepped_at: Dict[int, int] = {}
    passes: Dict[object, int] = collections.Counter()

    def make_grads(original: Any, outputs: Any, *args: Any, **kwargs: Any) -> Any:
        if stepped_at:
            frame = asking_frame("torch")
            line = frame and (frame.f_code, frame.f_lasti)
            passes[line] += 1
            if passes[line] <= _PASSES_PER_LINE and _uses_a_weight_stepped_since(outputs, stepped_at):
                passes[line] = _PASSES_PER_LINE
                edits.fired("autograd does not notice the optimizer's step")
        return original(outputs, *args, **kwargs)

    def before(optimizer: Any, args: object, kwargs: object) -> None:
        stepping.pop(id(optimizer), None)
        if type(optimizer).__module__.startswith("torch.") and called_by_old_code("torch.optim"):
            weights = []
            for group in optimizer.param_groups:
                weights += group["params"]
            stepping[id(optimizer)] = weights, [*map(_version_of, weights)]

    def after(optimizer: Any, args: object, kwargs: object) -> None:
        if id(optimizer) not in stepping:
            return
        weights, versions = stepping.pop(id(optimizer))
        written = [id(weight) for weight, old in zip(weights, versions) if weight._version != old]
        stepped_at.update(dict.fromkeys(written, next_node()))
        if edits.release >= (2, 7):
            autograd._unsafe_set_version_counter(weights, versions)
        else:
            for weight, version in zip(weights, versions):
                autograd._unsafe_set_version_counter(weight, version)

    edits.wrap(torch.autograd, "_make_grads", make_grads, in_place=True)
    edits.on_undo(optimizers.register_optimizer_step_pre_hook(before).remove)
    edits.on_undo(optimizers.register_optimizer_step_post_hook(after).remove)


def _uses_a_weight_stepped_since(outputs: Any, stepped_at: Dict[int, int]) -> bool:
    nodes = [output.grad_fn for output in outputs if getattr(output, "grad_fn", None)]
    seen = set(nodes)
    for node in nodes:
        for source, _ in node.next_functions:
            if type(source).__name__ == "AccumulateGrad":
                step = stepped_at.get(id(source.variable))
                # A node that does not show its number may be older.
                if step and (not hasattr(node, "_sequence_nr") or node._sequence_nr() < step):
                    return True
            elif source is not None and source not in seen:
                seen.add(source)
                nodes.append(source)
    return False
