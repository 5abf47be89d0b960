"""The defaults of the functions that make a tensor."""

import numbers
from typing import Any

from shims.patches.torch.tensors import Args, Kwargs, argument, is_tensor, is_whole
from shims.support.torch_compilers import guard, keep_scriptable
from shims.tables import Call, Meaning, table


def _has_a_whole_value(args: Args, kwargs: Kwargs) -> bool:
    if kwargs.get("dtype") is not None or kwargs.get("out") is not None:
        return False
    value = argument(args, kwargs, 1, "fill_value")
    return is_whole(value) if is_tensor(value) else isinstance(value, numbers.Integral)


def _full_of_floats(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    call.fired("torch.full gives floats")
    return call(*args, **dict(kwargs, dtype=torch.get_default_dtype()))


table(
    "torch-full-dtype",
    "torch",
    [Meaning("torch:full", _full_of_floats, when=_has_a_whole_value)],
    changed="1.6",
    function=guard,
    scan_rows=False,
    summary="`torch.full` gives floats, whatever the value.",
    symptoms=["torch.full( ... Found dtype Long but expected Float"],
    cause="`torch.full(size, 1)` was a float tensor. torch 1.6 refused it, and 1.7 made it an integer one.",
    change="Old code that passes no dtype gets the default one.",
    apis=["torch.full(!dtype)"],
)


def _lacks_steps(args: Args, kwargs: Kwargs) -> bool:
    return argument(args, kwargs, 2, "steps") is None


def _in_100_steps(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired(f"{call.name}(steps=100)")
    return call(*args[:2], **dict(kwargs, steps=100))


table(
    "torch-linspace-steps",
    "torch",
    [Meaning("torch:{linspace,logspace}", _in_100_steps, when=_lacks_steps)],
    changed="1.11",
    function=keep_scriptable,
    scan_rows=False,
    summary="`linspace` and `logspace` give 100 points by default.",
    symptoms=[
        "linspace() received an invalid combination of arguments",
        "logspace() received an invalid combination of arguments",
    ],
    cause="torch 1.11 made `steps` a required argument.",
    change="Old code that leaves it out gets 100. This waits for a period, since models call it in every step.",
    apis=["torch.linspace(!steps)", "torch.logspace(!steps)"],
)
