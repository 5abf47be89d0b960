"""Small removed functions that have no successor to point to."""

import collections.abc
import contextlib
from typing import Any, Iterator, Optional

import torch


def unchanged(decorated: Any, *options: object) -> Any:
    """For decorators that marked code for TorchScript, which now finds that code itself."""
    return decorated


def zero_gradients(tensors: Any) -> None:
    if isinstance(tensors, torch.Tensor):
        if tensors.grad is not None:
            tensors.grad.detach_().zero_()
    elif isinstance(tensors, collections.abc.Iterable):
        for item in tensors:
            zero_gradients(item)


def finfo(tensor: Any) -> Any:
    return torch.finfo(tensor.dtype)


class _Trace:
    def __init__(self, graph: Any) -> None:
        self._graph = graph

    def graph(self) -> Any:
        return self._graph


def get_trace_graph(function: Any, args: Any = (), kwargs: Any = None) -> Any:
    graph, outputs = torch.jit._get_trace_graph(function, args, kwargs)
    return _Trace(graph), outputs


def use_cuda(call: Any, *args: Any, use_cuda: bool, **kwargs: Any) -> None:
    call(*args, **dict(kwargs, use_device="cuda") if use_cuda else kwargs)


@contextlib.contextmanager
def set_training(model: Any, mode: Optional[bool]) -> Iterator[None]:
    before = model.training
    changes = mode is not None and bool(mode) != before
    if changes:
        model.train(not before)
    try:
        yield
    finally:
        if changes:
            model.train(before)
