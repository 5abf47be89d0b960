"""Decoding step by step, with beam search."""

from typing import Any, NamedTuple, Optional, Tuple

import numpy as np
from paddle.base import framework
from paddle.utils import flatten, map_structure

from .._operators import Tensor, constant, declared, op, refuse, stopped
from ._arithmetic import elementwise_add, elementwise_mul, logical_and, logical_not, logical_or, reduce_all
from ._arrays import array_read, array_write, create_array, increment
from ._indexing import gather_tree, topk
from ._shapes import expand, reshape, shape, stack, transpose, unsqueeze
from ._static_rnn import before_the_loop
from .control_flow import While
from .tensor import assign, cast, fill_constant_batch_size_like, range, zeros_like

_NEVER = -1e9


class Decoder:
    def initialize(self, inits: Any) -> Any:
        raise NotImplementedError

    def step(self, time: Tensor, inputs: Any, states: Any, **kwargs: Any) -> Any:
        raise NotImplementedError

    def finalize(self, outputs: Any, final_states: Any, sequence_lengths: Tensor) -> Any:
        raise NotImplementedError


def _tiled(x: Tensor, beams: int) -> Tensor:
    return expand(unsqueeze(x, [1]), [1, beams] + [1] * (len(x.shape) - 1))


def _merged(x: Tensor) -> Tensor:
    return op("flatten_contiguous_range", {"X": x}, {"start_axis": 0, "stop_axis": 1})


def _choose(condition: Tensor, if_true: Tensor, if_false: Tensor) -> Tensor:
    """The condition has the first axes of the values."""
    dtype = "int32" if if_false.dtype.name == "BOOL" else if_false.dtype
    weight = stopped(cast(condition, dtype))
    terms = (elementwise_mul(cast(x, dtype), w, 0) for x, w in ((if_true, weight), (if_false, 1 - weight)))
    return cast(elementwise_add(*terms), if_false.dtype)


class BeamSearchDecoder(Decoder):
    class OutputWrapper(NamedTuple):
        scores: Tensor
        predicted_ids: Tensor
        parent_ids: Tensor

    class StateWrapper(NamedTuple):
        cell_states: Any
        log_probs: Tensor
        finished: Tensor
        lengths: Tensor

    def __init__(
        self,
        cell: Any,
        start_token: int,
        end_token: int,
        beam_size: int,
        embedding_fn: Any = None,
        output_fn: Any = None,
    ) -> None:
        self.cell, self.embedding_fn, self.output_fn = cell, embedding_fn, output_fn
        self.start_token, self.end_token, self.beam_size = start_token, end_token, beam_size

    @staticmethod
    def tile_beam_merge_with_batch(x: Tensor, beam_size: int) -> Tensor:
        return _merged(_tiled(x, beam_size))

    def _embedded(self, ids: Tensor) -> Tensor:
        return self.embedding_fn(ids) if self.embedding_fn else ids

    def initialize(self, inits: Any) -> Any:
        def filled(dtype: str, value: int) -> Tensor:
            return fill_constant_batch_size_like(flatten(inits)[0], [-1, self.beam_size], dtype, value)

        # All beams start alike, so only the first may be continued.
        scores = filled("float32", 0) + assign(np.array([0] + [_NEVER] * (self.beam_size - 1), "float32"))
        states, finished = map_structure(lambda x: _tiled(x, self.beam_size), inits), filled("bool", 0)
        return (
            self._embedded(filled("int64", self.start_token)),
            self.StateWrapper(states, scores, finished, filled("int64", 0)),
            finished,
        )

    def step(self, time: Tensor, inputs: Any, states: Any, **kwargs: Any) -> Any:
        beams = self.beam_size
        results = self.cell(
            map_structure(_merged, inputs), map_structure(_merged, states.cell_states), **kwargs
        )
        logits, cell_states = map_structure(lambda x: reshape(x, [-1, beams, *x.shape[1:]]), results)
        logits = self.output_fn(logits) if self.output_fn else logits
        words = logits.shape[-1]
        only_the_end = assign(np.where(np.arange(words) == self.end_token, 0, _NEVER).astype("float32"))
        gains = op("log", {"X": op("softmax", {"X": logits})})
        totals = elementwise_add(
            _choose(states.finished, zeros_like(gains) + only_the_end, gains), states.log_probs, 0
        )
        scores, best = topk(reshape(totals, [-1, beams * words]), beams)
        parents, tokens = best // words, best % words
        rows = reshape(elementwise_add(parents, range(0, shape(best)[0], 1, "int64") * beams, 0), [-1])

        def of_parents(x: Tensor) -> Tensor:
            return reshape(op("gather", {"X": _merged(x), "Index": rows}), [-1, beams, *x.shape[2:]])

        had_finished = cast(of_parents(cast(states.finished, "int64")), "bool")
        lengths = of_parents(states.lengths) + cast(logical_not(had_finished), "int64")
        finished = logical_or(had_finished, tokens == self.end_token)
        state = self.StateWrapper(map_structure(of_parents, cell_states), scores, finished, lengths)
        return self.OutputWrapper(scores, tokens, parents), state, self._embedded(tokens), finished

    def finalize(self, outputs: Any, final_states: Any, sequence_lengths: Tensor) -> Any:
        return gather_tree(outputs.predicted_ids, outputs.parent_ids), final_states


def dynamic_decode(
    decoder: Any,
    inits: Any = None,
    max_step_num: Optional[int] = None,
    output_time_major: bool = False,
    impute_finished: bool = False,
    is_test: bool = False,
    return_length: bool = False,
    **kwargs: Any,
) -> Tuple[Any, ...]:
    if framework.in_dygraph_mode():
        refuse("fluid's dynamic_decode in imperative mode", "it builds a static loop")
    *first, at_first = decoder.initialize(inits)
    finished, index = stopped(assign(at_first)), constant(0, "int64")
    lengths, going = cast(zeros_like(finished), "int64"), logical_not(reduce_all(finished))
    history = map_structure(lambda x: array_write(x, index), first)

    def latest() -> Any:
        return map_structure(lambda x, array: declared(array_read(array, index), x.shape), first, history)

    with While(going, is_test).block():
        inputs, states = latest()
        outputs, next_states, next_inputs, now_finished = decoder.step(index, inputs, states, **kwargs)
        if impute_finished:
            next_states = map_structure(lambda old, new: _choose(finished, old, new), states, next_states)
        with before_the_loop():
            arrays = map_structure(lambda x: create_array(x.dtype), outputs)
        map_structure(lambda x, array: array_write(x, index, array), outputs, arrays)
        increment(index)
        assign(lengths + cast(logical_not(finished), "int64"), lengths)
        assign(logical_or(now_finished, finished), finished)
        for start, x, array in zip(flatten(first), flatten([next_inputs, next_states]), flatten(history)):
            # With `is_test`, fluid updated in place, so a state that began as `finished` stayed that variable.
            array_write(finished if is_test and start is at_first else x, index, array)
        unfinished = logical_not(reduce_all(finished))
        assign(unfinished if max_step_num is None else logical_and(unfinished, index <= max_step_num), going)
    results = (
        map_structure(lambda x, array: declared(stack(array), [-1, *x.shape]), outputs, arrays),
        latest()[1],
    )
    try:
        outputs, states = decoder.finalize(*results, lengths)
    except NotImplementedError:
        outputs, states = results
    if not output_time_major:
        outputs = map_structure(lambda x: transpose(x, [1, 0, *np.arange(2, len(x.shape)).tolist()]), outputs)
    return (outputs, states, lengths) if return_length else (outputs, states)
