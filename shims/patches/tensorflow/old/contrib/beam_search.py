"""The beam search of `tf.contrib.seq2seq`. Between steps, tensors are [batch, beam, ...]."""

from collections import namedtuple
from typing import Any

import numpy as np
import tensorflow.compat.v1 as tf

from shims.patches.tensorflow.old.contrib.attention import _size
from shims.patches.tensorflow.old.contrib.attention_cell import AttentionWrapperState
from shims.patches.tensorflow.old.contrib.decoder_helpers import _embedder
from shims.patches.tensorflow.old.contrib.decoding import Decoder

_each = tf.nest.map_structure
BeamSearchDecoderState = namedtuple(
    "BeamSearchDecoderState", "cell_state log_probs finished lengths accumulated_attention_probs"
)
BeamSearchDecoderOutput = namedtuple("BeamSearchDecoderOutput", "scores predicted_ids parent_ids")
FinalBeamSearchDecoderOutput = namedtuple(
    "FinalBeamSearchDecoderOutput", "predicted_ids beam_search_decoder_output"
)


def _regrouped(tensor: Any, axes: int, sizes: Any) -> Any:
    """With `sizes` in place of the first `axes` axes."""
    result = tf.reshape(tensor, tf.concat([sizes, tf.shape(tensor)[axes:]], 0))
    known = [tf.get_static_value(size) if tf.is_tensor(size) else size for size in sizes]
    result.set_shape(tf.TensorShape(known).concatenate(tensor.shape[axes:]))
    return result


def tile_batch(t: Any, multiplier: Any, name: Any = None) -> Any:
    def tiled(tensor: Any) -> Any:
        tensor = tf.convert_to_tensor(tensor)
        copies = tf.tile(tensor[:, None], [1, multiplier, *[1] * (tensor.shape.rank - 1)])
        return _regrouped(copies, 2, [_size(tensor, 0) * multiplier])

    return _each(tiled, t)


def _of_beams(values: Any, beams: Any) -> Any:
    return tf.gather(values, beams, batch_dims=1)


def _ancestors(parent_ids: Any, lengths: Any) -> Any:
    """For each last beam, the beam that it was at each step, as [time, batch, beam]; and which steps count."""
    counts = tf.range(tf.shape(parent_ids)[0])[:, None, None] < tf.cast(lengths, tf.int32)[:, None]
    own = tf.zeros_like(parent_ids) + tf.range(tf.shape(parent_ids)[2])
    links = tf.concat([tf.where_v2(counts, parent_ids, own)[1:], own[:1]], 0)
    return tf.scan(lambda later, link: _of_beams(link, later), links, own[0], reverse=True), counts


def gather_tree(
    step_ids: Any, parent_ids: Any, max_sequence_lengths: Any, end_token: Any, name: Any = None
) -> Any:
    beams, counts = _ancestors(tf.convert_to_tensor(parent_ids), max_sequence_lengths)
    ids = tf.gather(step_ids, beams, batch_dims=2)
    ends_before = tf.cumsum(tf.cast(tf.equal(ids, end_token), tf.int32), exclusive=True)
    return tf.where_v2(counts & tf.equal(ends_before, 0), ids, end_token, name)


def _attention_of(cell_state: Any) -> Any:
    """The mean alignments of the attention cells in a state."""
    states = [cell_state] if isinstance(cell_state, AttentionWrapperState) else cell_state
    found = (
        [each for each in states if isinstance(each, AttentionWrapperState)]
        if isinstance(states, (list, tuple))
        else []
    )
    if not found:
        raise ValueError("coverage_penalty_weight needs a cell with attention")
    return tf.reduce_mean([tf.reduce_mean(tf.nest.flatten(each.alignments), 0) for each in found], 0)


def _per_beam(function: Any, values: Any) -> Any:
    """Scalars and arrays of steps are not kept by beam."""
    return _each(
        lambda value: (
            value if isinstance(value, tf.TensorArray) or value.shape.rank == 0 else function(value)
        ),
        values,
    )


class BeamSearchDecoder(Decoder):
    tracks_own_finished = True

    def __init__(
        self,
        cell: Any,
        embedding: Any,
        start_tokens: Any,
        end_token: Any,
        initial_state: Any,
        beam_width: int,
        output_layer: Any = None,
        length_penalty_weight: Any = 0.0,
        coverage_penalty_weight: Any = 0.0,
        reorder_tensor_arrays: bool = True,
    ) -> None:
        self._cell, self._embedding_fn, self._output_layer = cell, _embedder(embedding), output_layer
        self._beam_width, self._reorder_tensor_arrays = beam_width, reorder_tensor_arrays
        self._length_penalty_weight, self._coverage_penalty_weight = (
            length_penalty_weight,
            coverage_penalty_weight,
        )
        self._covers = tf.is_tensor(coverage_penalty_weight) or coverage_penalty_weight != 0
        start_tokens = tf.convert_to_tensor(start_tokens, tf.int32)
        start_tokens.shape.assert_has_rank(1)
        self._end_token, self._batch_size = tf.convert_to_tensor(end_token, tf.int32), tf.size(start_tokens)
        self._start_tokens = tf.tile(start_tokens[:, None], [1, beam_width])
        self._start_inputs = self._embedding_fn(self._start_tokens)
        self._initial_cell_state = _per_beam(self._split_batch_beams, initial_state)

    def _split_batch_beams(self, t: Any, s: Any = None) -> Any:
        return _regrouped(t, 1, [self._batch_size, self._beam_width])

    def _merge_batch_beams(self, t: Any, s: Any = None) -> Any:
        return _regrouped(t, 2, [_size(self._start_tokens, 0) * self._beam_width])

    @property
    def batch_size(self) -> Any:
        return self._batch_size

    @property
    def output_size(self) -> Any:
        return BeamSearchDecoderOutput(*[tf.TensorShape([self._beam_width])] * 3)

    @property
    def output_dtype(self) -> Any:
        return BeamSearchDecoderOutput(tf.nest.flatten(self._initial_cell_state)[0].dtype, tf.int32, tf.int32)

    def initialize(self, name: Any = None) -> Any:
        """All beams start alike, so only the first is alive."""
        lengths, dtype = tf.zeros_like(self._start_tokens, tf.int64), self.output_dtype.scores
        finished = lengths + np.arange(self._beam_width) > 0
        log_probs = tf.where_v2(finished, tf.constant(-np.inf, dtype), tf.constant(0, dtype))
        covered = _attention_of(self._initial_cell_state) if self._covers else ()
        state = BeamSearchDecoderState(self._initial_cell_state, log_probs, finished, lengths, covered)
        return finished, self._start_inputs, state

    def _scores(self, log_probs: Any, state: Any, is_end: Any, covered: Any) -> Any:
        """Of each word after each beam, with the penalties of Wu et al. (2016)."""
        grows = ~state.finished[:, :, None] & ~is_end
        lengths = tf.cast(state.lengths[:, :, None], tf.float32) + tf.cast(grows, tf.float32)
        scores = log_probs / tf.cast(((5 + lengths) / 6) ** self._length_penalty_weight, log_probs.dtype)
        if not self._covers:
            return scores
        gaps = tf.reduce_sum(tf.log(tf.where_v2(covered > 0, tf.minimum(covered, 1), 1)), 2)
        return scores + (self._coverage_penalty_weight * tf.where_v2(state.finished, gaps, 0))[:, :, None]

    def step(self, time: Any, inputs: Any, state: Any, name: Any = None) -> Any:
        merged = _per_beam(self._merge_batch_beams, (inputs, state.cell_state))
        logits, cell_state = _per_beam(self._split_batch_beams, self._cell(*merged))
        if self._output_layer is not None:
            logits = self._output_layer(logits)
        words = _size(logits, 2)
        is_end = tf.equal(tf.range(words), self._end_token)
        only_end = tf.cast(~is_end, logits.dtype) * logits.dtype.min
        log_probs = state.log_probs[:, :, None] + tf.where_v2(
            state.finished[:, :, None], only_end, tf.nn.log_softmax(logits)
        )
        covered = state.accumulated_attention_probs
        if self._covers:
            covered += tf.where_v2(state.finished[:, :, None], 0.0, _attention_of(cell_state))
        flat = [self._batch_size, self._beam_width * words]
        scores, best = tf.nn.top_k(
            tf.reshape(self._scores(log_probs, state, is_end, covered), flat), self._beam_width
        )
        parents, ids = best // words, best % words
        kept = state._replace(cell_state=cell_state, accumulated_attention_probs=covered)
        kept = _per_beam(lambda values: _of_beams(values, parents), kept)
        following = kept._replace(
            log_probs=_of_beams(tf.reshape(log_probs, flat), best),
            finished=kept.finished | tf.equal(ids, self._end_token),
            lengths=kept.lengths + tf.cast(~kept.finished, tf.int64),
        )
        inputs = tf.cond(
            tf.reduce_all(following.finished), lambda: self._start_inputs, lambda: self._embedding_fn(ids)
        )
        return BeamSearchDecoderOutput(scores, ids, parents), following, inputs, following.finished

    def _in_beam_order(self, steps: Any, parent_ids: Any, lengths: Any) -> Any:
        """An array of steps becomes a tensor. With all sizes static, contrib left it as it was."""
        if not isinstance(steps, tf.TensorArray) or not steps.element_shape.rank:
            return steps
        sizes, rows = steps.element_shape.as_list(), tf.get_static_value(self._batch_size)
        if rows is not None and sizes[0] is not None:
            wanted = [rows * self._beam_width, None]
            if sizes[:2] != wanted[: len(sizes)] and sizes[:2] != [rows, 1] * (self._beam_width == 1):
                return steps
        beams = _ancestors(parent_ids, tf.reduce_max(lengths, 1))[0]
        alive = tf.range(tf.shape(beams)[0])[:, None, None] < tf.cast(lengths, tf.int32)
        stacked = steps.stack()
        by_beam = tf.reshape(stacked, tf.concat([tf.shape(beams), [-1]], 0))
        ordered = tf.gather(by_beam, tf.where_v2(alive, beams, tf.range(self._beam_width)), batch_dims=2)
        return tf.reshape(ordered, tf.shape(stacked))

    def finalize(self, outputs: Any, final_state: Any, sequence_lengths: Any) -> Any:
        parents, lengths = outputs.parent_ids, final_state.lengths
        ids = gather_tree(outputs.predicted_ids, parents, tf.reduce_max(lengths, 1), self._end_token)
        if self._reorder_tensor_arrays:
            ordered = _each(
                lambda steps: self._in_beam_order(steps, parents, lengths), final_state.cell_state
            )
            final_state = final_state._replace(cell_state=ordered)
        return FinalBeamSearchDecoderOutput(ids, outputs), final_state
