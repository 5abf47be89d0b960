"""Functions under `@torch.jit.script`, and linear layers in a traced graph."""

import functools
import sys
import types
from typing import Any

import shims
from shims.support.torch_compilers import missed_patches
from shims.tables import Call, Edits, Meaning, is_old_module, table

_OF_A_SCRIPT_FUNCTION = ("code", "graph", "graph_for", "inlined_graph", "name", "qualified_name", "schema")


@shims.patch(
    "torch-script-functions",
    "torch",
    ">=2.4",
    changed="2.0",
    symptoms=["Compiled functions can't take variable number of arguments"],
    cause="TorchScript reads a function's source, so it sees neither restored names nor old meanings.",
    change="A function that old code scripts runs as Python if it does not compile, or if it uses something "
    "whose meaning has changed.",
    limits="A scripted module stays scripted, with a warning. So does what such a function's `save` writes.",
)
def script_functions(torch: Any, edits: Edits) -> None:
    """A scripted function runs as Python where TorchScript would fail or give today's numbers."""

    def script(original: Any, obj: Any, _frames_up: int = 0, **options: Any) -> Any:
        options["_frames_up"] = (
            _frames_up + 1
        )  # torch counts the frames up to its caller, to find names there
        # The compiler passes `_rcb` when it asks for a function that compiled code calls.
        if options.get("_rcb") or not (isinstance(obj, types.FunctionType) and is_old_module(obj.__module__)):
            return original(obj, **options)
        cache = sys.modules["torch.jit._state"]._jit_caching_layer
        cached = set(cache)
        with missed_patches() as missed:
            try:
                compiled = original(obj, **options)
            except Exception:  # its front end has error classes of its own
                compiled = None
        if compiled is not None and not missed:
            return compiled
        # Or else the next function that calls one of these would get it compiled, unnoticed.
        for function in set(cache) - cached:
            del cache[function]
        reason = "TorchScript fails on it" if compiled is None else f"TorchScript skips {', '.join(missed)}"
        edits.fired(f"{obj.__qualname__} runs as Python: {reason}")
        edits.tell("scripted functions run as Python where TorchScript would lose their old meaning")
        return obj if compiled is None else _standing_in(obj, compiled, edits)

    edits.wrap(torch.jit._script, "_script_impl", script)


def _standing_in(function: Any, compiled: Any, edits: Edits) -> Any:
    """A copy of the function that can be inspected and saved as the compiled one can."""
    copy: Any = types.FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    copy.__kwdefaults__ = function.__kwdefaults__
    functools.update_wrapper(copy, function)

    def saving(method: Any, *args: Any, **kwargs: Any) -> Any:
        edits.warn(
            f"{function.__qualname__} is saved with today's meanings, so it may differ from eager code."
        )
        return method(*args, **kwargs)

    vars(copy).update({name: getattr(compiled, name) for name in _OF_A_SCRIPT_FUNCTION})
    for name in ("save", "save_to_buffer"):
        setattr(copy, name, functools.partial(saving, getattr(compiled, name)))
    return copy


def _with_linear_spelt_out(call: Call, *args: Any, **kwargs: Any) -> Any:
    import torch

    def linear(input: Any, weight: Any, bias: Any = None) -> Any:
        call.fired("linear layers are traced as addmm or matmul")
        if bias is None:
            return input.matmul(weight.t())
        return torch.addmm(bias, input, weight.t()) if input.dim() == 2 else input.matmul(weight.t()) + bias

    functional = torch.nn.functional
    before, functional.linear = functional.linear, linear  # for the trace only, since the function is hot
    try:
        return call(*args, **kwargs)
    finally:
        functional.linear = before


table(
    "torch-traced-linear",
    "torch",
    [Meaning("torch.jit._trace:ONNXTracedModule.forward", _with_linear_spelt_out, "torch.jit torch.nn")],
    changed="1.9",
    summary="Operation counters such as fvcore's see linear layers.",
    cause="A linear layer was traced as `addmm` or `matmul`. It is now `linear`, which the tools that count "
    "a model's operations do not know and leave out of the total.",
    change="In the graph that old code gets from `torch.jit._get_trace_graph`, it is `addmm` or `matmul`.",
    limits="Not for `torch.jit.trace`.",
    apis=["torch.jit._get_trace_graph"],
)
