"""The linear-chain CRF. Paddle 3 has no operator for its loss, so NumPy computes that and its gradient."""

from typing import Any, Iterator, Tuple

import numpy as np
import paddle
from paddle.base.layer_helper import LayerHelper

from .._operators import Tensor, op, refuse


def _sequences(emissions: Any, lengths: Any) -> Iterator[Any]:
    """Where each sequence is, in a padded batch or between offsets."""
    if lengths is not None:
        return ((row, slice(length)) for row, length in enumerate(np.array(lengths).ravel()))
    offsets = emissions.lod()[0]
    return map(slice, offsets, offsets[1:])


def _loss_and_gradients(scores: Any, weights: Any, tags: Any) -> Tuple[float, Any, Any]:
    """The rows of `weights` are the scores for the first tag, for the last, and from each tag to the next."""
    first, last, moves = weights[0], weights[1], weights[2:]
    forward, backward = np.empty_like(scores), np.empty_like(scores)
    forward[0], backward[-1] = first + scores[0], last
    for step in range(1, len(scores)):
        forward[step] = np.logaddexp.reduce(forward[step - 1][:, None] + moves, 0) + scores[step]
        backward[-1 - step] = np.logaddexp.reduce(moves + scores[-step] + backward[-step], 1)
    total, steps = np.logaddexp.reduce(forward[-1] + last), np.arange(len(tags))
    true = first[tags[0]] + last[tags[-1]] + scores[steps, tags].sum() + moves[tags[:-1], tags[1:]].sum()
    by_score = np.exp(forward + backward - total)
    by_score[steps, tags] -= 1
    by_move = np.exp(forward[:-1, :, None] + moves + (scores + backward)[1:, None] - total).sum(0)
    np.subtract.at(by_move, (tags[:-1], tags[1:]), 1)
    return total - true, by_score, np.vstack([by_score[0], by_score[-1], by_move])


def _run(
    emissions: Any, transitions: Any, labels: Any, lengths: Any, slopes: Any = None
) -> Tuple[Any, Any, Any]:
    scores, weights, tags = np.array(emissions), np.array(transitions), np.array(labels)
    losses, by_score, by_weight = [], np.zeros_like(scores), np.zeros_like(weights)
    for index, place in enumerate(_sequences(emissions, lengths)):
        loss = 0.0
        if len(scores[place]):
            loss, of_scores, of_weights = _loss_and_gradients(
                scores[place].astype(float), weights, tags[place].ravel()
            )
            if slopes is not None:
                by_score[place] = of_scores * slopes[index]
                by_weight += of_weights * slopes[index]
        losses.append([loss])
    return np.array(losses, scores.dtype), by_score, by_weight


def linear_chain_crf(input: Tensor, label: Tensor, param_attr: Any = None, length: Tensor = None) -> Tensor:
    if paddle.in_dynamic_mode():
        refuse("linear_chain_crf in imperative mode", "its operator is gone")
    helper, tags = LayerHelper("linear_chain_crf"), input.shape[-1]
    transitions = helper.create_parameter(param_attr, [tags + 2, tags], input.dtype)
    inputs = [input, transitions, label] + ([] if length is None else [length])

    def forward(*values: Any) -> Any:
        return _run(*(*values, None)[:4])[0]

    def backward(*values: Any) -> Any:
        emissions, weights, labels, lengths = (*values[: len(inputs)], None)[:4]
        return _run(emissions, weights, labels, lengths, np.array(values[-1]))[1:] + (None,) * (
            len(inputs) - 2
        )

    loss = helper.create_variable_for_type_inference(input.dtype, shape=[-1, 1])
    return paddle.static.py_func(forward, inputs, loss, backward)


def crf_decoding(input: Tensor, param_attr: Any, label: Tensor = None, length: Tensor = None) -> Tensor:
    transitions = LayerHelper("crf_decoding").get_parameter(param_attr.name)
    inputs = {"Emission": input, "Transition": transitions, "Label": label, "Length": length}
    return op("crf_decoding", inputs, dtype="int64", slot="ViterbiPath")
