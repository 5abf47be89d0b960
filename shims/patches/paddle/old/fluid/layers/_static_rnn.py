"""`StaticRNN`. Its operator is gone, so it is a `While` that keeps each step's values in arrays."""

import contextlib
from typing import Any, Dict, Iterator, List, Optional, Sequence

from paddle.base import framework
from paddle.static.nn.control_flow import While

from .._operators import Tensor, constant, declared, op
from ._arrays import array_read, array_write, create_array, increment
from ._shapes import shape as shape_of
from ._shapes import stack
from .tensor import cast, fill_constant_batch_size_like


@contextlib.contextmanager
def before_the_loop() -> Iterator[None]:
    program = framework.default_main_program()
    inner = program.current_block()
    program.current_block_idx = inner.parent_idx
    try:
        yield
    finally:
        program.current_block_idx = inner.idx


class StaticRNN:
    def __init__(self, name: Optional[str] = None) -> None:
        self.seq_len: Optional[int] = None
        # By the name of a variable of the step: the sequence that it is of, or the array of its states.
        self._sequences: Dict[str, Tensor] = {}
        self._states: Dict[str, Tensor] = {}
        self._updates: Dict[str, Tensor] = {}
        self._outputs: List[Tensor] = []
        self._results: List[Tensor] = []

    @contextlib.contextmanager
    def step(self) -> Iterator[None]:
        self._index, self._count = constant(0, "int64"), constant(0, "int64")
        self._going = self._index < self._count
        with While(self._going).block():
            yield
            if self.seq_len is None:
                raise ValueError("StaticRNN needs a step_input")
            with before_the_loop():
                arrays = [create_array(output.dtype) for output in self._outputs]
            for output, array in zip(self._outputs, arrays):
                array_write(output, self._index, array)
            increment(self._index)
            for name, array in self._states.items():
                array_write(self._updates[name], self._index, array)
            self._check_the_end()
        self._results = [
            declared(stack(array), [self.seq_len, *one.shape]) for one, array in zip(self._outputs, arrays)
        ]

    def _check_the_end(self) -> None:
        op("less_than", {"X": self._index, "Y": self._count}, out=self._going)

    def step_input(self, x: Tensor) -> Tensor:
        if self.seq_len is None:
            self.seq_len = x.shape[0]
            with before_the_loop():
                op("assign", {"X": cast(shape_of(x)[0], "int64")}, out=self._count)
                self._check_the_end()
        elif min(self.seq_len, x.shape[0]) > 0 and self.seq_len != x.shape[0]:
            raise ValueError("Static RNN only take fix seq_len input")
        # A copy of the index stays with its step, for the gradient.
        row = op("gather", {"X": x, "Index": op("assign", {"X": self._index})})
        step = op("squeeze2", {"X": row}, {"axes": [0]}) if len(x.shape) > 1 else row
        self._sequences[step.name] = x
        return step

    def memory(
        self,
        init: Tensor = None,
        shape: Optional[Sequence[int]] = None,
        batch_ref: Tensor = None,
        init_value: float = 0.0,
        init_batch_dim_idx: int = 0,
        ref_batch_dim_idx: int = 1,
    ) -> Tensor:
        with before_the_loop():
            if init is None:
                if shape is None or batch_ref is None:
                    raise ValueError("if init is None, memory at least need shape and batch_ref")
                whole: Tensor = self._sequences.get(batch_ref.name, batch_ref)
                init = fill_constant_batch_size_like(
                    whole, shape, whole.dtype, init_value, ref_batch_dim_idx, init_batch_dim_idx
                )
            array = array_write(init, self._index)
        state = declared(array_read(array, self._index), init.shape)
        self._states[state.name] = array
        return state

    def update_memory(self, mem: Tensor, var: Tensor) -> None:
        self._updates[mem.name] = var

    def step_output(self, o: Tensor) -> None:
        self._outputs.append(o)

    def output(self, *outputs: Tensor) -> None:
        self._outputs += outputs

    def __call__(self) -> Any:
        if not self._results:
            raise ValueError("RNN has no output")
        return self._results[0] if len(self._results) == 1 else self._results
