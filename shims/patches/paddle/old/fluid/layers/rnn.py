"""Recurrent layers: for batches of sequences (LoD), for one step, and cells that are run over padded batches."""

import copy
from typing import Any, List, Optional, Tuple

from paddle.base import unique_name
from paddle.base.layer_helper import LayerHelper
from paddle.utils import flatten, map_structure, pack_sequence_as

from .._operators import Tensor, op, op_outputs
from ._arithmetic import elementwise_mul, matmul
from ._shapes import shape, split, transpose
from ._static_rnn import StaticRNN
from ._weighted import fc
from .sequence_lod import sequence_mask
from .tensor import concat, fill_constant_batch_size_like, reverse


def _sigmoid(x: Tensor) -> Tensor:
    return op("sigmoid", {"X": x})


def _tanh(x: Tensor) -> Tensor:
    return op("tanh", {"X": x})


def dynamic_lstm(
    input: Tensor,
    size: int,
    h_0: Tensor = None,
    c_0: Tensor = None,
    param_attr: Any = None,
    bias_attr: Any = None,
    use_peepholes: bool = True,
    is_reverse: bool = False,
    gate_activation: str = "sigmoid",
    cell_activation: str = "tanh",
    candidate_activation: str = "tanh",
    dtype: Any = "float32",
    name: Optional[str] = None,
) -> Tuple[Tensor, ...]:
    helper, width = LayerHelper("lstm", name=name), size // 4
    weight = helper.create_parameter(param_attr, [width, 4 * width], dtype)
    bias = helper.create_parameter(bias_attr, [1, (7 if use_peepholes else 4) * width], dtype, is_bias=True)
    inputs = {"Input": input, "Weight": weight, "Bias": bias, "H0": h_0, "C0": c_0}
    attrs = {"use_peepholes": use_peepholes, "is_reverse": is_reverse, "gate_activation": gate_activation}
    attrs.update(cell_activation=cell_activation, candidate_activation=candidate_activation)
    return tuple(op_outputs("lstm", inputs, attrs, {"Hidden": None, "Cell": None}, helper.name))


def dynamic_gru(
    input: Tensor,
    size: int,
    param_attr: Any = None,
    bias_attr: Any = None,
    is_reverse: bool = False,
    gate_activation: str = "sigmoid",
    candidate_activation: str = "tanh",
    h_0: Tensor = None,
    origin_mode: bool = False,
) -> Tensor:
    helper = LayerHelper("gru")
    weight = helper.create_parameter(param_attr, [size, 3 * size], input.dtype)
    bias = helper.create_parameter(bias_attr, [1, 3 * size], input.dtype, is_bias=True)
    attrs = {
        "is_reverse": is_reverse,
        "gate_activation": gate_activation,
        "activation": candidate_activation,
        "origin_mode": origin_mode,
    }
    return op(
        "gru", {"Input": input, "Weight": weight, "Bias": bias, "H0": h_0}, attrs, helper.name, slot="Hidden"
    )


def gru_unit(
    input: Tensor,
    hidden: Tensor,
    size: int,
    param_attr: Any = None,
    bias_attr: Any = None,
    activation: str = "tanh",
    gate_activation: str = "sigmoid",
    origin_mode: bool = False,
) -> Tuple[Tensor, ...]:
    """fluid never passed the two activations on."""
    helper, width = LayerHelper("gru_unit"), size // 3
    weight = helper.create_parameter(param_attr, [width, 3 * width], input.dtype)
    bias = helper.create_parameter(bias_attr, [1, 3 * width], input.dtype, is_bias=True)
    inputs = {"Input": input, "HiddenPrev": hidden, "Weight": weight, "Bias": bias}
    wanted = dict.fromkeys(("Hidden", "ResetHiddenPrev", "Gate"))
    return tuple(op_outputs("gru_unit", inputs, {"origin_mode": origin_mode}, wanted, helper.name))


def lstm_unit(
    x_t: Tensor,
    hidden_t_prev: Tensor,
    cell_t_prev: Tensor,
    forget_bias: float = 0.0,
    param_attr: Any = None,
    bias_attr: Any = None,
    name: Optional[str] = None,
) -> Tuple[Tensor, Tensor]:
    gates = fc(
        concat([x_t, hidden_t_prev], 1), 4 * cell_t_prev.shape[1], param_attr=param_attr, bias_attr=bias_attr
    )
    admit, forget, emit, candidate = split(gates, 4, 1)
    cell = _sigmoid(forget + forget_bias) * cell_t_prev + _sigmoid(admit) * _tanh(candidate)
    return _sigmoid(emit) * _tanh(cell), cell


class RNNCell:
    def call(self, inputs: Any, states: Any) -> Any:
        raise NotImplementedError("RNNCell must implement the call function.")

    def __call__(self, inputs: Any, states: Any, **kwargs: Any) -> Any:
        return self.call(inputs, states, **kwargs)

    @property
    def state_shape(self) -> Any:
        raise NotImplementedError("the cell has no `state_shape`")

    def get_initial_states(
        self,
        batch_ref: Any,
        shape: Any = None,
        dtype: Any = "float32",
        init_value: float = 0,
        batch_dim_idx: int = 0,
    ) -> Any:
        def filled(sizes: Any) -> Any:
            if not all(isinstance(size, int) for size in sizes):
                return type(sizes)(map(filled, sizes))
            sizes = sizes if sizes[0] == -1 else [-1, *sizes]
            return fill_constant_batch_size_like(
                flatten(batch_ref)[0], sizes, dtype or "float32", init_value, batch_dim_idx
            )

        return filled(self.state_shape if shape is None else shape)


class _GatedCell(RNNCell):
    def __init__(
        self, name: str, hidden_size: int, attrs: Tuple[Any, Any], gate: Any, activation: Any, dtype: Any
    ) -> None:
        self.hidden_size, self._attrs, self._dtype = hidden_size, attrs, dtype
        self._gate, self._activation = gate or _sigmoid, activation or _tanh
        self._helper = LayerHelper("cell", name=unique_name.generate(name))
        self._weights: List[Tuple[Tensor, Tensor]] = []

    def _add_weights(self, x: Tensor, gates: int, suffix: str = "") -> None:
        weight_attr, bias_attr = map(copy.deepcopy, self._attrs)
        for attr in (weight_attr, bias_attr):
            if getattr(attr, "name", None):
                attr.name += suffix
        rows, columns = x.shape[-1] + self.hidden_size, gates * self.hidden_size
        weight = self._helper.create_parameter(weight_attr, [rows, columns], self._dtype)
        self._weights.append(
            (weight, self._helper.create_parameter(bias_attr, [columns], self._dtype, is_bias=True))
        )

    def _linear(self, index: int, x: Tensor, hidden: Tensor) -> Tensor:
        weight, bias = self._weights[index]
        return matmul(concat([x, hidden], 1), weight) + bias


class GRUCell(_GatedCell):
    def __init__(
        self,
        hidden_size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        gate_activation: Any = None,
        activation: Any = None,
        dtype: Any = "float32",
        name: str = "GRUCell",
    ) -> None:
        super().__init__(
            name + "/BasicGRUUnit", hidden_size, (param_attr, bias_attr), gate_activation, activation, dtype
        )

    def call(self, inputs: Tensor, states: Tensor) -> Tuple[Tensor, Tensor]:
        if not self._weights:
            self._add_weights(inputs, 2, "_gate")
            self._add_weights(inputs, 1, "_candidate")
        reset, keep = split(self._gate(self._linear(0, inputs, states)), 2, 1)
        hidden = keep * states + (1 - keep) * self._activation(self._linear(1, inputs, reset * states))
        return hidden, hidden

    @property
    def state_shape(self) -> Any:
        return [self.hidden_size]


class LSTMCell(_GatedCell):
    """fluid took the two activations and did not use them."""

    def __init__(
        self,
        hidden_size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        gate_activation: Any = None,
        activation: Any = None,
        forget_bias: float = 1.0,
        dtype: Any = "float32",
        name: str = "LSTMCell",
    ) -> None:
        super().__init__(name + "/BasicLSTMUnit", hidden_size, (param_attr, bias_attr), None, None, dtype)
        self._forget_bias = forget_bias

    def call(self, inputs: Tensor, states: Any) -> Tuple[Tensor, List[Tensor]]:
        if not self._weights:
            self._add_weights(inputs, 4)
        admit, candidate, forget, emit = split(self._linear(0, inputs, states[0]), 4, 1)
        cell = states[1] * _sigmoid(forget + self._forget_bias) + _sigmoid(admit) * _tanh(candidate)
        hidden = _tanh(cell) * _sigmoid(emit)
        return hidden, [hidden, cell]

    @property
    def state_shape(self) -> Any:
        return [[self.hidden_size], [self.hidden_size]]


def rnn(
    cell: Any,
    inputs: Any,
    initial_states: Any = None,
    sequence_length: Tensor = None,
    time_major: bool = False,
    is_reverse: bool = False,
    **kwargs: Any,
) -> Tuple[Any, Any]:
    def swapped(x: Tensor) -> Tensor:
        return transpose(x, [1, 0, *range(2, len(x.shape))])

    def in_step_order(x: Tensor) -> Tensor:
        return reverse(x, 0) if is_reverse else x

    if initial_states is None:
        initial_states = cell.get_initial_states(batch_ref=inputs, batch_dim_idx=int(time_major))
    steps = map_structure(lambda x: in_step_order(x if time_major else swapped(x)), inputs)
    if sequence_length is not None:
        count = shape(flatten(steps)[0])[0]
        mask = in_step_order(swapped(sequence_mask(sequence_length, count, flatten(initial_states)[0].dtype)))
    loop = StaticRNN()
    with loop.step():
        step, states = map_structure(loop.step_input, steps), map_structure(loop.memory, initial_states)
        outputs, updated = cell.call(step, map_structure(lambda x: x, states), **kwargs)
        if sequence_length is not None:
            live = loop.step_input(mask)
            updated = map_structure(
                lambda old, new: elementwise_mul(new, live, 0) + elementwise_mul(old, 1 - live, 0),
                states,
                updated,
            )
        map_structure(loop.update_memory, states, updated)
        loop.output(*flatten(outputs), *flatten(updated))
    results, count = loop(), len(flatten(outputs))
    sequences = [in_step_order(x) if time_major else swapped(in_step_order(x)) for x in results[:count]]
    return pack_sequence_as(outputs, sequences), pack_sequence_as(updated, [x[-1] for x in results[count:]])


def beam_search(
    pre_ids: Tensor,
    pre_scores: Tensor,
    ids: Tensor,
    scores: Tensor,
    beam_size: int,
    end_id: int,
    level: int = 0,
    is_accumulated: bool = True,
    name: Optional[str] = None,
    return_parent_idx: bool = False,
) -> Tuple[Tensor, ...]:
    inputs = {"pre_ids": pre_ids, "pre_scores": pre_scores, "ids": ids, "scores": scores}
    attrs = {"level": level, "beam_size": beam_size, "end_id": end_id, "is_accumulated": is_accumulated}
    wanted = {"selected_ids": None, "selected_scores": pre_scores.dtype, "parent_idx": "int32"}
    return tuple(op_outputs("beam_search", inputs, attrs, wanted, name)[: 3 if return_parent_idx else 2])


def beam_search_decode(
    ids: Tensor, scores: Tensor, beam_size: int, end_id: int, name: Optional[str] = None
) -> Tuple[Tensor, ...]:
    attrs, wanted = (
        {"beam_size": beam_size, "end_id": end_id},
        {"SentenceIds": None, "SentenceScores": scores.dtype},
    )
    return tuple(op_outputs("beam_search_decode", {"Ids": ids, "Scores": scores}, attrs, wanted, name))
