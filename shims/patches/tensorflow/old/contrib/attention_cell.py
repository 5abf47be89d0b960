"""`AttentionWrapper` of `tf.contrib.seq2seq`: a cell that reads a memory at each step."""

from typing import Any, List, NamedTuple

import tensorflow.compat.v1 as tf
from tensorflow.python.ops import rnn_cell_impl as _cells

from shims.patches.tensorflow.old.contrib.attention import _projection, _size


class AttentionWrapperState(NamedTuple):
    cell_state: Any
    attention: Any
    time: Any
    alignments: Any
    alignment_history: Any
    attention_state: Any

    def clone(self, **kwargs: Any) -> Any:
        """A new tensor takes the static shape of the one that it replaces, which a loop relies on."""

        def shaped_like(old: Any, new: Any) -> Any:
            return tf.ensure_shape(new, old.shape) if tf.is_tensor(old) and tf.is_tensor(new) else new

        changes = {
            name: tf.nest.map_structure(shaped_like, getattr(self, name), kwargs[name]) for name in kwargs
        }
        return self._replace(**changes)


def _compute_attention(
    attention_mechanism: Any, cell_output: Any, attention_state: Any, attention_layer: Any
) -> Any:
    alignments, state = attention_mechanism(cell_output, state=attention_state)
    read = tf.matmul(alignments[:, None], attention_mechanism.values)[:, 0]
    if attention_layer is not None:
        read = attention_layer(tf.concat([cell_output, read], 1))
    return read, alignments, state


def _listed(value: Any) -> List[Any]:
    return list(value) if isinstance(value, (list, tuple)) else [value]


class AttentionWrapper(_cells.RNNCell):
    def __init__(
        self,
        cell: Any,
        attention_mechanism: Any,
        attention_layer_size: Any = None,
        alignment_history: bool = False,
        cell_input_fn: Any = None,
        output_attention: bool = True,
        initial_cell_state: Any = None,
        name: Any = None,
        attention_layer: Any = None,
        attention_fn: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(name=name, dtype=dtype)
        if attention_layer_size is not None and attention_layer is not None:
            raise ValueError("give attention_layer_size or attention_layer, not both")
        mechanisms = _listed(attention_mechanism)
        widths = [int(each.values.shape[-1]) for each in mechanisms]
        layers = None if attention_layer is None else _listed(attention_layer)
        if attention_layer_size is not None:
            widths = _listed(attention_layer_size)
            layers = [_projection(width, "attention_layer", mechanisms[0].values.dtype) for width in widths]
        elif layers:
            shapes = [[None, cell.output_size + width] for width in widths]
            widths = [int(layer.compute_output_shape(shape)[-1]) for layer, shape in zip(layers, shapes)]
        if layers and len(layers) != len(mechanisms):
            raise ValueError(f"{len(mechanisms)} attention mechanisms cannot have {len(layers)} layers")
        self._cell, self._attention_mechanisms, self._attention_layers = cell, mechanisms, layers
        self._is_multi, self._attention_layer_size = (
            isinstance(attention_mechanism, (list, tuple)),
            sum(widths),
        )
        self._cell_input_fn = cell_input_fn or (lambda inputs, attention: tf.concat([inputs, attention], -1))
        self._attention_fn, self._initial_cell_state = attention_fn or _compute_attention, initial_cell_state
        self._output_attention, self._alignment_history = output_attention, alignment_history

    def _batch_size_checks(self, batch_size: Any, error_message: str) -> Any:
        return [
            tf.assert_equal(batch_size, each.batch_size, message=error_message)
            for each in self._attention_mechanisms
        ]

    def _checked(self, batch_size: Any, values: Any) -> Any:
        message = (
            "The memory of an AttentionWrapper has another batch size than its state. "
            "For a BeamSearchDecoder, pass both through tf.contrib.seq2seq.tile_batch."
        )
        with tf.control_dependencies(self._batch_size_checks(batch_size, message)):
            return tf.nest.map_structure(tf.identity, values)

    def _item_or_tuple(self, seq: Any) -> Any:
        return tuple(seq) if self._is_multi else next(iter(seq))

    def _state(self, cell_state: Any, attention: Any, time: Any, per_mechanism: Any) -> Any:
        """Each item of `per_mechanism` is its alignments, their history and its own state."""
        return AttentionWrapperState(
            cell_state, attention, time, *map(self._item_or_tuple, zip(*per_mechanism))
        )

    @property
    def output_size(self) -> Any:
        return self._attention_layer_size if self._output_attention else self._cell.output_size

    @property
    def state_size(self) -> Any:
        sizes = [
            (each.alignments_size, each.alignments_size if self._alignment_history else (), each.state_size)
            for each in self._attention_mechanisms
        ]
        return self._state(self._cell.state_size, self._attention_layer_size, tf.TensorShape([]), sizes)

    def zero_state(self, batch_size: Any, dtype: Any) -> Any:
        def start(mechanism: Any) -> Any:
            alignments, history = mechanism.initial_alignments(batch_size, dtype), ()
            if self._alignment_history:
                history = tf.TensorArray(dtype, 0, dynamic_size=True, element_shape=alignments.shape)
            return alignments, history, mechanism.initial_state(batch_size, dtype)

        with tf.name_scope(type(self).__name__ + "ZeroState"):
            inner = self._initial_cell_state
            if inner is None:
                inner = self._cell.get_initial_state(batch_size=batch_size, dtype=dtype)
            attention = _cells._zero_state_tensors(self._attention_layer_size, batch_size, dtype)
            starts = map(start, self._attention_mechanisms)
            return self._state(self._checked(batch_size, inner), attention, tf.constant(0), starts)

    def call(self, inputs: Any, state: Any) -> Any:
        if not isinstance(state, AttentionWrapperState):
            raise TypeError(f"the state must be an AttentionWrapperState, not a {type(state).__name__}")
        output, inner = self._cell(self._cell_input_fn(inputs, state.attention), state.cell_state)
        output = self._checked(_size(output, 0), output)
        reads, per_mechanism = [], []
        for index, mechanism in enumerate(self._attention_mechanisms):
            history, own = (
                each[index] if self._is_multi else each
                for each in (state.alignment_history, state.attention_state)
            )
            layer = self._attention_layers[index] if self._attention_layers else None
            read, alignments, own = self._attention_fn(mechanism, output, own, layer)
            history = history.write(state.time, alignments) if self._alignment_history else ()
            reads.append(read)
            per_mechanism.append((alignments, history, own))
        attention = tf.concat(reads, 1)
        following = self._state(inner, attention, state.time + 1, per_mechanism)
        return attention if self._output_attention else output, following
