"""Runs an autograd function of the old style."""

import functools
import inspect
from typing import Any

import torch

_CONTEXT = ("save_for_backward", "mark_dirty", "mark_non_differentiable")


@functools.lru_cache(maxsize=256)
def _with_context(cls: type) -> type:
    """A subclass that turns to the call's context for what only torch's own contexts can do."""

    def forwarded(name: str) -> property:
        return property(lambda function: getattr(function._shims_context, name))

    names = (*_CONTEXT, "saved_tensors", "saved_variables", "needs_input_grad")
    return type(cls)(cls.__name__, (cls,), {name: forwarded(name) for name in names})


def _run(method: str, function: Any, context: Any, arguments: Any) -> Any:
    cls: Any = type(function)
    function.__class__, function._shims_context = _with_context(cls), context
    try:
        return getattr(function, method)(*arguments)
    finally:
        function.__class__ = cls
        del function._shims_context


class LegacyFunction(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, function: Any, *inputs: Any) -> Any:
        context.function = function
        return _run("forward", function, context, inputs)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(context: Any, *gradients: Any) -> Any:
        result = _run("backward", context.function, context, gradients)
        return (None, *(result if isinstance(result, tuple) else (result,)))


def call(function: Any, *inputs: Any) -> Any:
    if isinstance(inspect.getattr_static(function, "forward"), staticmethod):
        name = type(function).__name__
        raise RuntimeError(f"{name}.forward is a static method: call {name}.apply(...), not an instance")
    return LegacyFunction.apply(function, *inputs)
