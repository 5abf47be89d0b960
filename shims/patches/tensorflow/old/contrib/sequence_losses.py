"""The losses of `tf.contrib.seq2seq` and `tf.contrib.legacy_seq2seq`, which language models used by themselves."""

from types import SimpleNamespace
from typing import Any

import tensorflow.compat.v1 as tf


def _step_losses(logits: Any, targets: Any, softmax_loss_function: Any) -> Any:
    if softmax_loss_function:
        return softmax_loss_function(labels=targets, logits=logits)
    return tf.nn.sparse_softmax_cross_entropy_with_logits(labels=tf.reshape(targets, [-1]), logits=logits)


def sequence_loss(
    logits: Any,
    targets: Any,
    weights: Any,
    average_across_timesteps: bool = True,
    average_across_batch: bool = True,
    sum_over_timesteps: bool = False,
    sum_over_batch: bool = False,
    softmax_loss_function: Any = None,
    name: Any = None,
) -> Any:
    averaged = [axis for axis, on in enumerate((average_across_batch, average_across_timesteps)) if on]
    summed = [axis for axis, on in enumerate((sum_over_batch, sum_over_timesteps)) if on]
    if averaged and summed:
        raise ValueError(
            "sequence_loss can average or sum, not both: set the average_across_* options to False"
        )
    with tf.name_scope(name, "sequence_loss", [logits, targets, weights]):
        flat = tf.reshape(logits, [-1, tf.shape(logits)[2]])
        losses = _step_losses(flat, tf.reshape(targets, [-1]), softmax_loss_function)
        losses = tf.reshape(losses, tf.shape(weights)) * weights
        if not (averaged or summed):
            return losses
        shares = weights if averaged else tf.cast(tf.not_equal(weights, 0), losses.dtype)
        return tf.div_no_nan(
            tf.reduce_sum(losses, averaged or summed), tf.reduce_sum(shares, averaged or summed)
        )


def _loss_by_example(
    logits: Any,
    targets: Any,
    weights: Any,
    average_across_timesteps: bool = True,
    softmax_loss_function: Any = None,
    name: Any = None,
) -> Any:
    if not len(logits) == len(targets) == len(weights):
        raise ValueError("logits, targets and weights must be lists of one length")
    with tf.name_scope(name, "sequence_loss_by_example"):
        steps = zip(logits, targets, weights)
        total = tf.add_n(
            [_step_losses(scores, ids, softmax_loss_function) * share for scores, ids, share in steps]
        )
        return total / (tf.add_n(weights) + 1e-12) if average_across_timesteps else total


def _loss_of_lists(
    logits: Any,
    targets: Any,
    weights: Any,
    average_across_timesteps: bool = True,
    average_across_batch: bool = True,
    softmax_loss_function: Any = None,
    name: Any = None,
) -> Any:
    losses = _loss_by_example(logits, targets, weights, average_across_timesteps, softmax_loss_function, name)
    return tf.reduce_mean(losses) if average_across_batch else tf.reduce_sum(losses)


legacy = SimpleNamespace(sequence_loss_by_example=_loss_by_example, sequence_loss=_loss_of_lists)
