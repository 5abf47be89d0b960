"""The linear-chain CRF of `tf.contrib.crf`. Scores are [batch, time, tag]; transitions are [from, to]."""

from typing import Any

import numpy as np
import tensorflow.compat.v1 as tf


def _mask(lengths: Any, tags: Any, dtype: Any) -> Any:
    return tf.sequence_mask(lengths, tf.shape(tags)[1], dtype)


def crf_unary_score(tag_indices: Any, sequence_lengths: Any, inputs: Any) -> Any:
    chosen = tf.gather(inputs, tf.expand_dims(tag_indices, 2), batch_dims=2)[:, :, 0]
    return tf.reduce_sum(chosen * _mask(sequence_lengths, tag_indices, chosen.dtype), 1)


def crf_binary_score(tag_indices: Any, sequence_lengths: Any, transition_params: Any) -> Any:
    steps = tf.gather_nd(transition_params, tf.stack([tag_indices[:, :-1], tag_indices[:, 1:]], -1))
    return tf.reduce_sum(steps * _mask(sequence_lengths, tag_indices, steps.dtype)[:, 1:], 1)


def crf_sequence_score(inputs: Any, tag_indices: Any, sequence_lengths: Any, transition_params: Any) -> Any:
    unary = crf_unary_score(tag_indices, sequence_lengths, inputs)
    return unary + crf_binary_score(tag_indices, sequence_lengths, transition_params)


def _forward(inputs: Any, lengths: Any, transitions: Any, combine: Any) -> Any:
    """The score of ending in each tag, as [time, batch, tag]. It stays put once a sequence has ended."""
    inputs = tf.convert_to_tensor(inputs)
    live = tf.transpose(_mask(lengths, inputs, tf.bool))

    def step(scores: Any, at: Any) -> Any:
        time, emitted, alive = at
        reached = tf.where_v2(time > 0, combine(scores[:, :, None] + transitions, 1), 0) + emitted
        return tf.where_v2(alive[:, None], reached, scores)

    by_time = tf.range(tf.shape(inputs)[1]), tf.transpose(inputs, [1, 0, 2]), live
    return tf.scan(step, by_time, inputs[:, 0])


def crf_log_norm(inputs: Any, sequence_lengths: Any, transition_params: Any) -> Any:
    total = tf.reduce_logsumexp(
        _forward(inputs, sequence_lengths, transition_params, tf.reduce_logsumexp)[-1], 1
    )
    return tf.where_v2(tf.greater(sequence_lengths, 0), total, 0)


def crf_log_likelihood(
    inputs: Any, tag_indices: Any, sequence_lengths: Any, transition_params: Any = None
) -> Any:
    if transition_params is None:
        transition_params = tf.get_variable("transitions", [inputs.shape[2], inputs.shape[2]])
    score = crf_sequence_score(inputs, tag_indices, sequence_lengths, transition_params)
    return score - crf_log_norm(inputs, sequence_lengths, transition_params), transition_params


def crf_decode(potentials: Any, transition_params: Any, sequence_length: Any) -> Any:
    best = _forward(potentials, sequence_length, transition_params, tf.reduce_max)
    has_next = tf.range(1, tf.shape(best)[0] + 1)[:, None] < tf.cast(sequence_length, tf.int32)

    def step_back(next_tags: Any, at: Any) -> Any:
        scores, continues = at
        onward = tf.gather(tf.transpose(transition_params), next_tags)
        return tf.argmax(scores + tf.where_v2(continues[:, None], onward, 0), 1, output_type=tf.int32)

    tags = tf.scan(step_back, (best, has_next), tf.zeros_like(sequence_length, tf.int32), reverse=True)
    return tf.transpose(tags) * _mask(sequence_length, potentials, tf.int32), tf.reduce_max(best[-1], 1)


def viterbi_decode(score: Any, transition_params: Any) -> Any:
    """For one sequence, in NumPy."""
    best = [score[0]]
    for emitted in score[1:]:
        best.append(emitted + np.max(best[-1][:, None] + transition_params, 0))
    path = [np.argmax(best[-1])]
    for scores in best[-2::-1]:
        path.append(np.argmax(scores + transition_params[:, path[-1]]))
    return path[::-1], np.max(best[-1])
