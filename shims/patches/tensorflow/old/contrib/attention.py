"""The attention mechanisms of `tf.contrib.seq2seq`. Subclasses use their private names, so those are kept."""

from typing import Any

import numpy as np
import tensorflow.compat.v1 as tf
from tensorflow.python.layers import core as _layers


def _size(tensor: Any, axis: int) -> Any:
    return tf.dimension_value(tensor.shape[axis]) or tf.shape(tensor)[axis]


def _projection(units: int, name: str, dtype: Any) -> Any:
    return _layers.Dense(units, use_bias=False, name=name, dtype=dtype or tf.float32)


def hardmax(logits: Any, name: Any = None) -> Any:
    logits = tf.convert_to_tensor(logits)
    return tf.one_hot(tf.argmax(logits, -1), _size(logits, -1), dtype=logits.dtype, name=name)


def _maybe_mask_score(score: Any, memory_sequence_length: Any = None, score_mask_value: Any = None) -> Any:
    if memory_sequence_length is None:
        return score
    filled = tf.assert_positive(
        memory_sequence_length, message="Each memory_sequence_length must be above zero."
    )
    with tf.control_dependencies([filled]):
        inside = tf.sequence_mask(memory_sequence_length, tf.shape(score)[1])
    return tf.where(inside, score, score_mask_value * tf.ones_like(score))


def _prepare_memory(
    memory: Any, memory_sequence_length: Any = None, check_inner_dims_defined: bool = True
) -> Any:
    def without_padding(part: Any) -> Any:
        part = tf.convert_to_tensor(part)
        if check_inner_dims_defined and not part.shape[2:].is_fully_defined():
            raise ValueError(f"the sizes of the memory past batch and time must be known: {part.shape}")
        if memory_sequence_length is None:
            return part
        inside = tf.sequence_mask(memory_sequence_length, tf.shape(part)[1], part.dtype)
        return part * inside[(..., *[None] * (part.shape.rank - 2))]

    return tf.nest.map_structure(without_padding, memory)


class AttentionMechanism:
    """Called with a query and its state, it gives alignments over `values` and its next state."""


class _BaseAttentionMechanism(AttentionMechanism):
    def __init__(
        self,
        query_layer: Any,
        memory: Any,
        probability_fn: Any,
        memory_sequence_length: Any = None,
        memory_layer: Any = None,
        check_inner_dims_defined: bool = True,
        score_mask_value: Any = None,
        custom_key_value_fn: Any = None,
        name: Any = None,
    ) -> None:
        masked = -np.inf if score_mask_value is None else score_mask_value
        self._probability_fn: Any = lambda score, state: probability_fn(
            _maybe_mask_score(score, memory_sequence_length, masked), state
        )
        self._query_layer, self._memory_layer, self._name = query_layer, memory_layer, name
        with tf.name_scope(name, "BaseAttentionMechanismInit"):
            values = _prepare_memory(memory, memory_sequence_length, check_inner_dims_defined)
            keys = memory_layer(values) if memory_layer else values
            self._keys, self._values = (
                custom_key_value_fn(keys, values) if custom_key_value_fn else (keys, values)
            )
            self._batch_size, self._alignments_size = _size(self._keys, 0), _size(self._keys, 1)
        self.dtype = keys.dtype.name

    query_layer = property(lambda self: self._query_layer)
    memory_layer = property(lambda self: self._memory_layer)
    keys = property(lambda self: self._keys)
    values = property(lambda self: self._values)
    batch_size = property(lambda self: self._batch_size)
    alignments_size = state_size = property(lambda self: self._alignments_size)

    def initial_alignments(self, batch_size: Any, dtype: Any) -> Any:
        return tf.zeros([batch_size, self._alignments_size], dtype)

    def initial_state(self, batch_size: Any, dtype: Any) -> Any:
        return self.initial_alignments(batch_size, dtype)


def _luong_score(query: Any, keys: Any, scale: bool) -> Any:
    if not query.shape[-1:].is_compatible_with(keys.shape[-1:]):
        raise ValueError(
            f"num_units is {keys.shape[-1]}, but must be the width of the query, {query.shape[-1]}"
        )
    score = tf.matmul(keys, query[:, :, None])[:, :, 0]
    return score * tf.get_variable("attention_g", (), query.dtype, tf.ones_initializer()) if scale else score


def _bahdanau_score(processed_query: Any, keys: Any, normalize: bool) -> Any:
    units, dtype = int(keys.shape[2]), processed_query.dtype
    direction, mixed = tf.get_variable("attention_v", [units], dtype), keys + processed_query[:, None]
    if normalize:
        length = tf.get_variable("attention_g", (), dtype, tf.constant_initializer(units**-0.5))
        mixed += tf.get_variable("attention_b", [units], dtype, tf.zeros_initializer())
        direction = length * direction / tf.norm(direction)
    return tf.reduce_sum(direction * tf.tanh(mixed), 2)


def _stateless(probability_fn: Any) -> Any:
    return lambda score, state: (probability_fn or tf.nn.softmax)(score)


class LuongAttention(_BaseAttentionMechanism):
    def __init__(
        self,
        num_units: int,
        memory: Any,
        memory_sequence_length: Any = None,
        scale: bool = False,
        probability_fn: Any = None,
        score_mask_value: Any = None,
        dtype: Any = None,
        custom_key_value_fn: Any = None,
        name: str = "LuongAttention",
    ) -> None:
        keys = _projection(num_units, "memory_layer", dtype)
        given = memory, _stateless(probability_fn), memory_sequence_length, keys
        super().__init__(None, *given, True, score_mask_value, custom_key_value_fn, name)
        self._num_units, self._scale = num_units, scale

    def __call__(self, query: Any, state: Any) -> Any:
        with tf.variable_scope(None, "luong_attention"):
            score = _luong_score(query, self._keys, self._scale)
        return (self._probability_fn(score, state),) * 2


class BahdanauAttention(_BaseAttentionMechanism):
    def __init__(
        self,
        num_units: int,
        memory: Any,
        memory_sequence_length: Any = None,
        normalize: bool = False,
        probability_fn: Any = None,
        score_mask_value: Any = None,
        dtype: Any = None,
        custom_key_value_fn: Any = None,
        name: str = "BahdanauAttention",
    ) -> None:
        queries, keys = (_projection(num_units, layer, dtype) for layer in ("query_layer", "memory_layer"))
        given = memory, _stateless(probability_fn), memory_sequence_length, keys
        super().__init__(queries, *given, True, score_mask_value, custom_key_value_fn, name)
        self._num_units, self._normalize = num_units, normalize

    def __call__(self, query: Any, state: Any) -> Any:
        with tf.variable_scope(None, "bahdanau_attention"):
            score = _bahdanau_score(self.query_layer(query), self._keys, self._normalize)
        return (self._probability_fn(score, state),) * 2


def safe_cumprod(x: Any, *args: Any, **kwargs: Any) -> Any:
    x = tf.convert_to_tensor(x)
    logarithms = tf.log(tf.clip_by_value(x, np.finfo(x.dtype.as_numpy_dtype).tiny, 1))
    return tf.exp(tf.cumsum(logarithms, *args, **kwargs))


def monotonic_attention(p_choose_i: Any, previous_attention: Any, mode: str) -> Any:
    """The chance of stopping at each place, for a reader who goes on from where the last step stopped."""
    stops, earlier = tf.convert_to_tensor(p_choose_i), tf.convert_to_tensor(previous_attention)
    if mode == "hard":
        stops *= tf.cumsum(earlier, 1)
        return stops * tf.cumprod(1 - stops, 1, exclusive=True)
    if mode == "parallel":
        passes = safe_cumprod(1 - stops, axis=1, exclusive=True)
        return stops * passes * tf.cumsum(earlier / tf.clip_by_value(passes, 1e-10, 1.0), 1)
    if mode != "recursive":
        raise ValueError(f"the mode is 'recursive', 'parallel' or 'hard', not {mode!r}")
    places = tf.transpose(1 - tf.pad(stops[:, :-1], [[0, 0], [1, 0]])), tf.transpose(earlier)
    reaches = tf.scan(lambda reached, at: reached * at[0] + at[1], places, tf.zeros_like(stops[:, 0]))
    return stops * tf.transpose(reaches)


def _monotonic(sigmoid_noise: float, seed: Any, mode: str) -> Any:
    def alignments(score: Any, earlier: Any) -> Any:
        if sigmoid_noise > 0:
            score += tf.random_normal(tf.shape(score), 0, sigmoid_noise, score.dtype, seed)
        stops = tf.cast(score > 0, score.dtype) if mode == "hard" else tf.sigmoid(score)
        return monotonic_attention(stops, earlier, mode)

    return alignments


class _BaseMonotonicAttentionMechanism(_BaseAttentionMechanism):
    _score_bias_init: Any

    def initial_alignments(self, batch_size: Any, dtype: Any) -> Any:
        return tf.one_hot(tf.zeros([batch_size], tf.int32), self._alignments_size, dtype=dtype)

    def _biased(self, score: Any) -> Any:
        return score + tf.get_variable("attention_score_bias", None, score.dtype, self._score_bias_init)


class LuongMonotonicAttention(_BaseMonotonicAttentionMechanism):
    def __init__(
        self,
        num_units: int,
        memory: Any,
        memory_sequence_length: Any = None,
        scale: bool = False,
        score_mask_value: Any = None,
        sigmoid_noise: float = 0.0,
        sigmoid_noise_seed: Any = None,
        score_bias_init: Any = 0.0,
        mode: str = "parallel",
        dtype: Any = None,
        name: str = "LuongMonotonicAttention",
    ) -> None:
        given = memory, _monotonic(sigmoid_noise, sigmoid_noise_seed, mode), memory_sequence_length
        keys = _projection(num_units, "memory_layer", dtype)
        super().__init__(None, *given, keys, score_mask_value=score_mask_value, name=name)
        self._num_units, self._scale, self._score_bias_init = num_units, scale, score_bias_init

    def __call__(self, query: Any, state: Any) -> Any:
        with tf.variable_scope(None, "luong_monotonic_attention"):
            score = self._biased(_luong_score(query, self._keys, self._scale))
        return (self._probability_fn(score, state),) * 2


class BahdanauMonotonicAttention(_BaseMonotonicAttentionMechanism):
    def __init__(
        self,
        num_units: int,
        memory: Any,
        memory_sequence_length: Any = None,
        normalize: bool = False,
        score_mask_value: Any = None,
        sigmoid_noise: float = 0.0,
        sigmoid_noise_seed: Any = None,
        score_bias_init: Any = 0.0,
        mode: str = "parallel",
        dtype: Any = None,
        name: str = "BahdanauMonotonicAttention",
    ) -> None:
        given = memory, _monotonic(sigmoid_noise, sigmoid_noise_seed, mode), memory_sequence_length
        queries, keys = (_projection(num_units, layer, dtype) for layer in ("query_layer", "memory_layer"))
        super().__init__(queries, *given, keys, score_mask_value=score_mask_value, name=name)
        self._num_units, self._normalize, self._score_bias_init = num_units, normalize, score_bias_init

    def __call__(self, query: Any, state: Any) -> Any:
        with tf.variable_scope(None, "bahdanau_monotonic_attention"):
            score = self._biased(_bahdanau_score(self.query_layer(query), self._keys, self._normalize))
        return (self._probability_fn(score, state),) * 2
