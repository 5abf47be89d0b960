"""The helpers of `tf.contrib.seq2seq`, which choose a decoder's next input and say when it has finished."""

from typing import Any

import tensorflow.compat.v1 as tf
from tensorflow.python.ops.rnn import _transpose_batch_time


def _embedder(embedding: Any) -> Any:
    return embedding if callable(embedding) else lambda ids: tf.nn.embedding_lookup(embedding, ids)


def _unstack_ta(inp: Any) -> Any:
    return tf.TensorArray(inp.dtype, tf.shape(inp)[0], element_shape=inp.shape[1:]).unstack(inp)


def _drawn(logits: Any, seed: Any) -> Any:
    return tf.random.categorical(logits, 1, tf.int32, seed)[:, 0]


def _tossed(chance: Any, count: Any, seed: Any) -> Any:
    return tf.random_uniform([count], seed=seed) < tf.cast(chance, tf.float32)


class Helper:
    """Has `batch_size`, `initialize`, `sample` and `next_inputs`. Samples are scalar ids unless it says otherwise."""

    _batch_size: Any
    _sample_ids_shape: Any = ()
    _sample_ids_dtype = tf.int32

    batch_size = property(lambda self: self._batch_size)
    sample_ids_shape = property(lambda self: tf.TensorShape(self._sample_ids_shape))
    sample_ids_dtype = property(lambda self: self._sample_ids_dtype)


class CustomHelper(Helper):
    def __init__(
        self,
        initialize_fn: Any,
        sample_fn: Any,
        next_inputs_fn: Any,
        sample_ids_shape: Any = None,
        sample_ids_dtype: Any = None,
    ) -> None:
        self._initialize_fn, self._sample_fn, self._next_inputs_fn = initialize_fn, sample_fn, next_inputs_fn
        self._sample_ids_shape, self._sample_ids_dtype = sample_ids_shape or (), sample_ids_dtype or tf.int32

    def initialize(self, name: Any = None) -> Any:
        finished, inputs = self._initialize_fn()
        self._batch_size = tf.size(finished)
        return finished, inputs

    def sample(self, time: Any, outputs: Any, state: Any, name: Any = None) -> Any:
        return self._sample_fn(time=time, outputs=outputs, state=state)

    def next_inputs(self, time: Any, outputs: Any, state: Any, sample_ids: Any, name: Any = None) -> Any:
        return self._next_inputs_fn(time=time, outputs=outputs, state=state, sample_ids=sample_ids)


class TrainingHelper(Helper):
    def __init__(self, inputs: Any, sequence_length: Any, time_major: bool = False, name: Any = None) -> None:
        self._inputs, self._sequence_length = (
            tf.convert_to_tensor(inputs),
            tf.convert_to_tensor(sequence_length),
        )
        self._sequence_length.shape.assert_has_rank(1)
        steps = self._inputs if time_major else _transpose_batch_time(self._inputs)
        self._input_tas, self._zero_inputs = _unstack_ta(steps), tf.zeros_like(steps[0])
        self._batch_size = tf.size(self._sequence_length)

    inputs = property(lambda self: self._inputs)
    sequence_length = property(lambda self: self._sequence_length)

    def _at(self, time: Any) -> Any:
        finished = time >= self._sequence_length
        return finished, tf.cond(
            tf.reduce_all(finished), lambda: self._zero_inputs, lambda: self._input_tas.read(time)
        )

    def initialize(self, name: Any = None) -> Any:
        return self._at(0)

    def sample(self, time: Any, outputs: Any, state: Any = None, name: Any = None) -> Any:
        return tf.argmax(outputs, -1, output_type=tf.int32)

    def next_inputs(
        self, time: Any, outputs: Any, state: Any, sample_ids: Any = None, name: Any = None
    ) -> Any:
        return (*self._at(time + 1), state)


def _with_rows_replaced(taught: Any, chosen: Any, finished: Any, make_rows: Any) -> Any:
    """`make_rows(indices)` is computed for the chosen rows alone."""

    def mixed() -> Any:
        rows = tf.where(chosen)[:, 0]
        return tf.tensor_scatter_update(taught, rows[:, None], make_rows(rows))

    inputs = tf.cond(tf.reduce_all(finished) | ~tf.reduce_any(chosen), lambda: taught, mixed)
    inputs.set_shape(taught.shape)
    return inputs


class ScheduledEmbeddingTrainingHelper(TrainingHelper):
    def __init__(
        self,
        inputs: Any,
        sequence_length: Any,
        embedding: Any,
        sampling_probability: Any,
        time_major: bool = False,
        seed: Any = None,
        scheduling_seed: Any = None,
        name: Any = None,
    ) -> None:
        super().__init__(inputs, sequence_length, time_major, name)
        self._embedding_fn, self._sampling_probability = _embedder(embedding), sampling_probability
        self._seed, self._scheduling_seed = seed, scheduling_seed

    def sample(self, time: Any, outputs: Any, state: Any = None, name: Any = None) -> Any:
        """-1 stands for a row that keeps its true input."""
        chosen = _tossed(self._sampling_probability, self.batch_size, self._scheduling_seed)
        return tf.where_v2(chosen, _drawn(outputs, self._seed), -1)

    def next_inputs(
        self, time: Any, outputs: Any, state: Any, sample_ids: Any = None, name: Any = None
    ) -> Any:
        def sampled(rows: Any) -> Any:
            return self._embedding_fn(tf.gather(sample_ids, rows))

        finished, taught = self._at(time + 1)
        return finished, _with_rows_replaced(taught, sample_ids >= 0, finished, sampled), state


class ScheduledOutputTrainingHelper(TrainingHelper):
    def __init__(
        self,
        inputs: Any,
        sequence_length: Any,
        sampling_probability: Any,
        time_major: bool = False,
        seed: Any = None,
        next_inputs_fn: Any = None,
        auxiliary_inputs: Any = None,
        name: Any = None,
    ) -> None:
        self._own_width = None
        if auxiliary_inputs is not None:
            self._own_width = int(tf.convert_to_tensor(inputs).shape[-1])
            inputs = tf.concat([inputs, auxiliary_inputs], -1)
        super().__init__(inputs, sequence_length, time_major, name)
        self._sampling_probability, self._seed, self._next_inputs_fn = (
            sampling_probability,
            seed,
            next_inputs_fn,
        )

    def sample(self, time: Any, outputs: Any, state: Any = None, name: Any = None) -> Any:
        return tf.cast(_tossed(self._sampling_probability, self.batch_size, self._seed), tf.int32)

    def next_inputs(
        self, time: Any, outputs: Any, state: Any, sample_ids: Any = None, name: Any = None
    ) -> Any:
        def fed_back(rows: Any) -> Any:
            own = (self._next_inputs_fn or tf.identity)(tf.gather(outputs, rows))
            if self._own_width is None:
                return own
            return tf.concat([own, tf.gather(taught, rows)[..., self._own_width :]], -1)

        finished, taught = self._at(time + 1)
        return finished, _with_rows_replaced(taught, sample_ids > 0, finished, fed_back), state


class GreedyEmbeddingHelper(Helper):
    def __init__(self, embedding: Any, start_tokens: Any, end_token: Any) -> None:
        self._start_tokens = tf.convert_to_tensor(start_tokens, tf.int32)
        self._end_token = tf.convert_to_tensor(end_token, tf.int32)
        self._start_tokens.shape.assert_has_rank(1)
        self._end_token.shape.assert_has_rank(0)
        self._embedding_fn, self._batch_size = _embedder(embedding), tf.size(self._start_tokens)
        self._start_inputs = self._embedding_fn(self._start_tokens)

    def initialize(self, name: Any = None) -> Any:
        return tf.fill([self._batch_size], False), self._start_inputs

    def sample(self, time: Any, outputs: Any, state: Any, name: Any = None) -> Any:
        return tf.argmax(outputs, -1, output_type=tf.int32)

    def next_inputs(self, time: Any, outputs: Any, state: Any, sample_ids: Any, name: Any = None) -> Any:
        finished = tf.equal(sample_ids, self._end_token)
        # The end token need not have an embedding.
        inputs = tf.cond(
            tf.reduce_all(finished), lambda: self._start_inputs, lambda: self._embedding_fn(sample_ids)
        )
        return finished, inputs, state


class SampleEmbeddingHelper(GreedyEmbeddingHelper):
    def __init__(
        self,
        embedding: Any,
        start_tokens: Any,
        end_token: Any,
        softmax_temperature: Any = None,
        seed: Any = None,
    ) -> None:
        super().__init__(embedding, start_tokens, end_token)
        self._softmax_temperature, self._seed = softmax_temperature, seed

    def sample(self, time: Any, outputs: Any, state: Any, name: Any = None) -> Any:
        temperature = self._softmax_temperature
        return _drawn(outputs if temperature is None else outputs / temperature, self._seed)


class InferenceHelper(Helper):
    def __init__(
        self,
        sample_fn: Any,
        sample_shape: Any,
        sample_dtype: Any,
        start_inputs: Any,
        end_fn: Any,
        next_inputs_fn: Any = None,
    ) -> None:
        self._sample_fn, self._end_fn, self._next_inputs_fn = sample_fn, end_fn, next_inputs_fn
        self._sample_ids_shape, self._sample_ids_dtype = sample_shape, sample_dtype
        self._start_inputs, self._batch_size = tf.convert_to_tensor(start_inputs), tf.shape(start_inputs)[0]

    def initialize(self, name: Any = None) -> Any:
        return tf.fill([self._batch_size], False), self._start_inputs

    def sample(self, time: Any, outputs: Any, state: Any, name: Any = None) -> Any:
        return self._sample_fn(outputs)

    def next_inputs(self, time: Any, outputs: Any, state: Any, sample_ids: Any, name: Any = None) -> Any:
        inputs = self._next_inputs_fn(sample_ids) if self._next_inputs_fn else sample_ids
        return self._end_fn(sample_ids), inputs, state
