"""Entering imperative mode, and what is recorded for `backward`."""

import contextlib
from typing import Any, Iterator, List, Optional

import numpy as np
import paddle
from paddle.base import core, framework, unique_name
from paddle.base.dygraph.tracer import Tracer

from .._operators import Tensor, as_list, is_paddle_1, is_tensor, refuse
from . import _tensors

_entered = contextlib.ExitStack()


class _Paddle1Tracer(Tracer):
    """It had one switch, so `eval` also stopped gradients, and `no_grad` also stopped `layers.dropout`."""

    @property
    def _train_mode(self) -> bool:
        return self._has_grad

    @_train_mode.setter
    def _train_mode(self, on: bool) -> None:
        self._has_grad = on


@contextlib.contextmanager
def guard(place: Any = None) -> Iterator[None]:
    tracer = _Paddle1Tracer() if is_paddle_1() else Tracer()
    with contextlib.ExitStack() as stack:
        if is_paddle_1():
            _tensors.install()
            stack.callback(setattr, tracer, "_has_grad", tracer._has_grad)
            # A slice was a copy, and did not follow its parameter.
            stack.callback(paddle.set_flags, paddle.get_flags("FLAGS_use_stride_kernel"))
            paddle.set_flags({"FLAGS_use_stride_kernel": False})
        stack.enter_context(framework.program_guard(framework.Program(), framework.Program()))
        stack.enter_context(unique_name.guard())
        stack.enter_context(framework._dygraph_guard(tracer))
        place = framework._get_paddle_place(place) or framework._current_expected_place()
        stack.enter_context(framework._dygraph_place_guard(place))
        yield


def enabled() -> bool:
    return framework.in_dygraph_mode()


def enable_dygraph(place: Any = None) -> None:
    if not enabled():
        _entered.enter_context(guard(place))


def disable_dygraph() -> None:
    _entered.close()
    if not is_paddle_1():
        paddle.enable_static()


enable_imperative, disable_imperative = enable_dygraph, disable_dygraph


def no_grad(func: Any = None) -> Any:
    """A context, or a decorator with or without brackets."""
    return paddle.no_grad() if func is None else paddle.no_grad()(func)


def to_variable(value: Any, name: Optional[str] = None, zero_copy: Any = None, dtype: Any = None) -> Tensor:
    """It copies, as it did on a GPU, unless `zero_copy` is set."""
    if is_tensor(value):
        return value
    if not enabled():
        raise AssertionError("to_variable needs imperative mode: call it under `with fluid.dygraph.guard():`")
    array = np.asarray(value, dtype and paddle.base.data_feeder.convert_dtype(dtype))
    place = framework._current_expected_place()
    tensor = core.eager.Tensor(value=array, place=place, zero_copy=bool(zero_copy), name=name or "")
    return _tensors.note_leaf(tensor)


def grad(
    outputs: Any,
    inputs: Any,
    grad_outputs: Any = None,
    retain_graph: Optional[bool] = None,
    create_graph: bool = False,
    only_inputs: bool = True,
    allow_unused: bool = False,
    no_grad_vars: Any = None,
    backward_strategy: Any = None,
) -> Any:
    if create_graph:
        _require_second_derivatives(as_list(outputs), as_list(inputs))
    return paddle.grad(
        outputs, inputs, grad_outputs, retain_graph, create_graph, only_inputs, allow_unused, no_grad_vars
    )


def _require_second_derivatives(outputs: List[Tensor], inputs: List[Tensor]) -> None:
    """Paddle would take the gradient through such an operator for a constant."""
    seen = {one.grad_fn.node_ptr() for one in inputs if one.grad_fn}
    pending = [one.grad_fn for one in outputs]
    while pending:
        node = pending.pop()
        if node is not None and node.node_ptr() not in seen:
            seen.add(node.node_ptr())
            kind, is_old, _ = node.name().partition("GradNodeCompat")
            if is_old:
                refuse("grad(create_graph=True)", f"the operator {kind} has no second derivative")
            pending += node.next_functions


__all__ = """
    disable_dygraph disable_imperative enable_dygraph enable_imperative enabled grad guard no_grad
    to_variable
""".split()
