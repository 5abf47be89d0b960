"""Optimizers written for torch 1.x."""

from typing import Any

from shims.tables import Call, Name, Retry, table

_BASE = "torch.optim.optimizer:Optimizer"
_MIXED_BETAS = "betas must be either both floats or both Tensors"
# Wrappers such as Lookahead subclass Optimizer and never call its __init__. The rows are on the class, since
# a `__getattr__` would slow every step.
_SET_BY_INIT = [
    ("defaults", "defaults", "1.11"),
    ("_optimizer_step_pre_hooks", "step_pre", "2.0"),
    ("_optimizer_step_post_hooks", "step_post", "2.0"),
    ("_optimizer_state_dict_pre_hooks", "save_pre", "2.1"),
    ("_optimizer_state_dict_post_hooks", "save_post", "2.1"),
    ("_optimizer_load_state_dict_pre_hooks", "load_pre", "2.1"),
    ("_optimizer_load_state_dict_post_hooks", "load_post", "2.1"),
]


def _with_float_betas(call: Call, *args: Any, **kwargs: Any) -> None:
    """The check comes before the parameters are read, so they may be a generator."""
    call.fired("Adam with betas that are not floats")
    if len(args) > 3:
        call(*args[:3], tuple(map(float, args[3])), *args[4:], **kwargs)
    else:
        call(*args, **dict(kwargs, betas=tuple(map(float, kwargs["betas"]))))


table(
    "torch-optimizer-names",
    "torch",
    [
        *(
            Name(f"{_BASE}.{name}", f".old.optimizers:{target}", removed=removed, on_class=True)
            for name, target, removed in _SET_BY_INIT
        ),
        Name("torch.optim.sgd:required", "torch.optim.optimizer:required", removed="2.2"),
        Name("torch.optim.adamw:Optimizer", _BASE, removed="2.7"),
        Retry("torch.optim:Adam.__init__", ValueError, _MIXED_BETAS, _with_float_betas, "2.6", "torch.optim"),
        # Later, AdamW is an Adam.
        Retry(
            "torch.optim:AdamW.__init__", ValueError, _MIXED_BETAS, _with_float_betas, "2.6", versions="<2.7"
        ),
    ],
    summary="Optimizers that skip `Optimizer.__init__`, and `Adam(betas=(0, 0.9))`",
    symptoms=[
        "zero_grad ... object has no attribute 'defaults'",
        "object has no attribute '_optimizer_step_pre_hooks'",
        "object has no attribute '_optimizer_state_dict_pre_hooks'",
        "object has no attribute '_optimizer_load_state_dict_pre_hooks'",
    ],
    cause="The base class now reads attributes that its `__init__` sets, and Adam checks the type of betas.",
    change="Those attributes are made, empty, when they are first missed. Betas become floats.",
)
