"""Optimizers written for torch 1.x."""

from shims.tables import Name, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_BASE = "torch.optim.optimizer:Optimizer"
_HAS_STARRED_PARAMETERS = 0x0C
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


def _whole_betas(torch: "Any", edits: "Edits") -> None:
    def as_floats(betas: "Any") -> "Any":
        if not edits.active or all(isinstance(beta, (float, torch.Tensor)) for beta in betas):
            return betas
        edits.fired("Adam with betas that are not floats", "2.6")
        return tuple(map(float, betas))

    if edits.release >= (2, 6):
        edits.set(torch.optim.Adam, "__init__", _converting_betas(torch.optim.Adam.__init__, as_floats))
    if edits.release[:2] == (2, 6):  # later, AdamW is an Adam
        edits.set(torch.optim.AdamW, "__init__", _converting_betas(torch.optim.AdamW.__init__, as_floats))


def _converting_betas(stock: "Any", convert: "Any") -> "Any":
    """With the very parameters of `stock`: libraries drop the options that `__code__` does not name."""
    import functools

    code = stock.__code__
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    if code.co_flags & _HAS_STARRED_PARAMETERS:  # already wrapped by someone else
        return lambda self, params, lr=1e-3, betas=(0.9, 0.999), *args, **kwargs: stock(
            self, params, lr, convert(betas), *args, **kwargs
        )
    parameters = ", ".join([*names[: code.co_argcount], "*", *names[code.co_argcount :]])
    arguments = ", ".join(
        f"{name}=convert({name})" if name == "betas" else f"{name}={name}" for name in names
    )
    source = compile(f"lambda {parameters}: stock({arguments})", __file__, "eval")
    init = functools.wraps(stock)(eval(source, {"stock": stock, "convert": convert}))
    init.__defaults__, init.__kwdefaults__ = stock.__defaults__, stock.__kwdefaults__  # type: ignore[attr-defined]
    return init


table(
    "torch-optimizer-names",
    "torch",
    [
        *(
            Name(f"{_BASE}.{name}", f"._optimizers:{target}", removed=removed, on_class=True)
            for name, target, removed in _SET_BY_INIT
        ),
        Name("torch.optim.sgd:required", "torch.optim.optimizer:required", removed="2.2"),
        Name("torch.optim.adamw:Optimizer", _BASE, removed="2.7"),
    ],
    function=_whole_betas,
    summary="Optimizers that skip `Optimizer.__init__`, and `Adam(betas=(0, 0.9))`",
    symptoms=[
        "zero_grad ... object has no attribute 'defaults'",
        "object has no attribute '_optimizer_step_pre_hooks'",
        "object has no attribute '_optimizer_state_dict_pre_hooks'",
        "object has no attribute '_optimizer_load_state_dict_pre_hooks'",
        "betas must be either both floats or both Tensors",
    ],
    cause="The base class now reads attributes that its `__init__` sets, and Adam checks the type of betas.",
    change="Those attributes are made, empty, when they are first missed. Betas become floats.",
)
