"""`dynamic_decode` of `tf.contrib.seq2seq`, and the decoder that takes one path."""

import contextlib
from collections import namedtuple
from typing import Any

import tensorflow.compat.v1 as tf
from tensorflow.python.ops.rnn import _transpose_batch_time

_each = tf.nest.map_structure
BasicDecoderOutput = namedtuple("BasicDecoderOutput", "rnn_output sample_id")


class Decoder:
    """Has `batch_size`, `output_size`, `output_dtype`, `initialize` and `step`."""

    tracks_own_finished = False

    def finalize(self, outputs: Any, final_state: Any, sequence_lengths: Any) -> Any:
        raise NotImplementedError


class BasicDecoder(Decoder):
    def __init__(self, cell: Any, helper: Any, initial_state: Any, output_layer: Any = None) -> None:
        self._cell, self._helper, self._initial_state, self._output_layer = (
            cell,
            helper,
            initial_state,
            output_layer,
        )

    def _rnn_output_size(self) -> Any:
        if self._output_layer is None:
            return self._cell.output_size
        batched = _each(tf.TensorShape([None]).concatenate, self._cell.output_size)
        return _each(lambda shape: shape[1:], self._output_layer.compute_output_shape(batched))

    @property
    def batch_size(self) -> Any:
        return self._helper.batch_size

    @property
    def output_size(self) -> Any:
        return BasicDecoderOutput(self._rnn_output_size(), self._helper.sample_ids_shape)

    @property
    def output_dtype(self) -> Any:
        dtype = tf.nest.flatten(self._initial_state)[0].dtype
        return BasicDecoderOutput(
            _each(lambda _: dtype, self._rnn_output_size()), self._helper.sample_ids_dtype
        )

    def initialize(self, name: Any = None) -> Any:
        return (*self._helper.initialize(), self._initial_state)

    def step(self, time: Any, inputs: Any, state: Any, name: Any = None) -> Any:
        with tf.name_scope(name, "BasicDecoderStep"):
            outputs, state = self._cell(inputs, state)
            if self._output_layer is not None:
                outputs = self._output_layer(outputs)
            seen = {"time": time, "outputs": outputs, "state": state}
            ids = self._helper.sample(**seen)
            finished, inputs, state = self._helper.next_inputs(sample_ids=ids, **seen)
        return BasicDecoderOutput(outputs, ids), state, inputs, finished


def _empty_records(decoder: Any) -> Any:
    rows = tf.TensorShape([tf.get_static_value(tf.convert_to_tensor(decoder.batch_size))])

    def record(size: Any, dtype: Any) -> Any:
        shape = rows.concatenate(size) if isinstance(size, tf.TensorShape) and size.rank else None
        return tf.TensorArray(dtype, 0, dynamic_size=True, element_shape=shape)

    return _each(record, decoder.output_size, decoder.output_dtype)


def _held_where(finished: Any, old: Any, new: Any) -> Any:
    """Scalars and arrays of steps belong to the whole batch, and go on."""
    if isinstance(old, tf.TensorArray):
        return new
    new.set_shape(old.shape)
    return new if new.shape.rank == 0 else tf.where(finished, old, new)


def dynamic_decode(
    decoder: Any,
    output_time_major: bool = False,
    impute_finished: bool = False,
    maximum_iterations: Any = None,
    parallel_iterations: int = 32,
    swap_memory: bool = False,
    scope: Any = None,
) -> Any:
    def advance(finished: Any, time: Any, inputs: Any, state: Any, records: Any, lengths: Any) -> Any:
        outputs, following, inputs, ended = decoder.step(time, inputs, state)
        if impute_finished:
            outputs = _each(lambda output: tf.where(finished, tf.zeros_like(output), output), outputs)
            following = _each(lambda old, new: _held_where(finished, old, new), state, following)
        records = _each(lambda record, output: record.write(time, output), records, outputs)
        lengths = tf.where(finished, lengths, tf.zeros_like(lengths) + time + 1)
        ended = ended if decoder.tracks_own_finished else tf.logical_or(ended, finished)
        return ended, time + 1, inputs, following, records, lengths

    with tf.variable_scope(scope, "decoder"):
        finished, inputs, state = decoder.initialize()
        if maximum_iterations is not None:
            maximum_iterations = tf.convert_to_tensor(maximum_iterations, tf.int32)
            finished = tf.logical_or(finished, maximum_iterations <= 0)
        *_, state, records, lengths = tf.while_loop(
            lambda finished, *_: ~tf.reduce_all(finished),
            advance,
            (
                finished,
                tf.constant(0),
                inputs,
                state,
                _empty_records(decoder),
                tf.zeros_like(finished, tf.int32),
            ),
            parallel_iterations=parallel_iterations,
            swap_memory=swap_memory,
            maximum_iterations=maximum_iterations,
        )
        outputs = _each(lambda record: record.stack(), records)
        with contextlib.suppress(NotImplementedError):
            outputs, state = decoder.finalize(outputs, state, lengths)
        return outputs if output_time_major else _each(_transpose_batch_time, outputs), state, lengths
