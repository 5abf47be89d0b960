"""`StaticRNN`. Its operator is gone, so the operators of one step are recorded and then repeated for each step."""

import contextlib
from typing import Any, Dict, Iterator, List, Optional, Sequence

from paddle.base import framework, unique_name

from .._operators import Tensor, refuse
from ._shapes import stack, unstack
from .tensor import fill_constant_batch_size_like


class StaticRNN:
    def __init__(self, name: Optional[str] = None) -> None:
        self._program = framework.default_main_program()
        self._outer = self._program.current_block()
        self.seq_len: Optional[int] = None
        # By the name of a variable of the step: its value at each step, at the first, and at the next.
        self._inputs: Dict[str, List[Tensor]] = {}
        self._first: Dict[str, Tensor] = {}
        self._next: Dict[str, Tensor] = {}
        self._outputs: List[Tensor] = []
        self._results: List[Tensor] = []

    @contextlib.contextmanager
    def step(self) -> Iterator[None]:
        self._step = self._program._create_block()
        try:
            yield
        finally:
            self._program._rollback()
        self._unroll()

    @contextlib.contextmanager
    def _outside(self) -> Iterator[None]:
        self._program.current_block_idx = self._outer.idx
        try:
            yield
        finally:
            self._program.current_block_idx = self._step.idx

    def _like(self, x: Tensor, block: Any) -> Tensor:
        name = unique_name.generate("static_rnn")
        return block.create_var(name=name, shape=x.shape, dtype=x.dtype, stop_gradient=x.stop_gradient)

    def step_input(self, x: Tensor) -> Tensor:
        if x.shape[0] < 0:
            refuse(
                "StaticRNN for a number of steps that varies", "the operator that looped over them is gone"
            )
        if self.seq_len not in (None, x.shape[0]):
            raise ValueError("Static RNN only take fix seq_len input")
        self.seq_len = x.shape[0]
        with self._outside():
            steps = unstack(x)
        variable = self._like(steps[0], self._step)
        self._inputs[variable.name] = steps
        return variable

    def memory(
        self,
        init: Tensor = None,
        shape: Optional[Sequence[int]] = None,
        batch_ref: Tensor = None,
        init_value: float = 0.0,
        init_batch_dim_idx: int = 0,
        ref_batch_dim_idx: int = 1,
    ) -> Tensor:
        if init is None:
            if shape is None or batch_ref is None:
                raise ValueError("if init is None, memory at least need shape and batch_ref")
            if batch_ref.name in self._inputs:  # the index counts the axis of the steps
                batch_ref, ref_batch_dim_idx = self._inputs[batch_ref.name][0], ref_batch_dim_idx - 1
            with self._outside():
                init = fill_constant_batch_size_like(
                    batch_ref, shape, batch_ref.dtype, init_value, ref_batch_dim_idx, init_batch_dim_idx
                )
        variable = self._like(init, self._step)
        self._first[variable.name] = init
        return variable

    def update_memory(self, mem: Tensor, var: Tensor) -> None:
        self._next[mem.name] = var

    def step_output(self, o: Tensor) -> None:
        self._outputs.append(o)

    def output(self, *outputs: Tensor) -> None:
        self._outputs += outputs

    def __call__(self) -> Any:
        if not self._results:
            raise ValueError("RNN has no output")
        return self._results[0] if len(self._results) == 1 else self._results

    def _unroll(self) -> None:
        if self.seq_len is None:
            raise ValueError("StaticRNN needs a step_input")
        if any(op.has_attr("sub_block") for op in self._step.ops):
            refuse("a branch or loop within StaticRNN", "the operator that looped over the steps is gone")
        state, outputs = self._first, []
        for index in range(self.seq_len):
            values = {**state, **{name: steps[index] for name, steps in self._inputs.items()}}
            for op in self._step.ops:
                self._repeat(op, values)
            state = {name: values.get(self._next[name].name, self._next[name]) for name in state}
            outputs.append([values.get(one.name, one) for one in self._outputs])
        self._results = [stack(list(steps)) for steps in zip(*outputs)]
        while self._step.ops:
            self._step._remove_op(0)

    def _repeat(self, op: Any, values: Dict[str, Tensor]) -> None:
        def value(name: str) -> Tensor:
            return values[name] if name in values else self._outer._var_recursive(name)

        inputs = {slot: [value(name) for name in op.input(slot)] for slot in op.input_names if op.input(slot)}
        for name in filter(self._step.has_var, op.output_arg_names):
            values[name] = self._like(self._step.var(name), self._outer)
        outputs = {
            slot: [value(name) for name in op.output(slot)] for slot in op.output_names if op.output(slot)
        }
        kept = [(one, one.stop_gradient) for slot in outputs.values() for one in slot]
        self._outer.append_op(type=op.type, inputs=inputs, outputs=outputs, attrs=op.all_attrs())
        for one, stop_gradient in kept:
            one.stop_gradient = stop_gradient
