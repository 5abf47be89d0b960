"""The cells and helpers of `tf.contrib.rnn` that TensorFlow 2 lacks. Variables keep their old names."""

from typing import Any

import tensorflow.compat.v1 as tf
from tensorflow.python.ops import rnn_cell_impl as _cells

from shims.patches.tensorflow.old.contrib import norms as _norms

GRUBlockCellV2 = _cells.GRUCell


def _linear(
    args: Any,
    output_size: int,
    bias: bool,
    bias_initializer: Any = None,
    kernel_initializer: Any = None,
) -> Any:
    return _Linear(args, output_size, bias, bias_initializer, kernel_initializer)(args)


class _Linear:
    """Makes its variables at once, in the current scope."""

    def __init__(
        self,
        args: Any,
        output_size: int,
        build_bias: bool,
        bias_initializer: Any = None,
        kernel_initializer: Any = None,
    ) -> None:
        parts = tf.nest.flatten(args)
        shape, dtype = [sum(int(part.shape[1]) for part in parts), output_size], parts[0].dtype
        self._weights, self._biases = tf.get_variable("kernel", shape, dtype, kernel_initializer), None
        if build_bias:
            with tf.variable_scope(tf.get_variable_scope(), auxiliary_name_scope=False) as whole:
                whole.set_partitioner(None)
                start = tf.zeros_initializer() if bias_initializer is None else bias_initializer
                self._biases = tf.get_variable("bias", [output_size], dtype, start)

    def __call__(self, args: Any) -> Any:
        product = tf.matmul(tf.concat(tf.nest.flatten(args), 1), self._weights)
        return product if self._biases is None else tf.nn.bias_add(product, self._biases)


class LSTMBlockCell(_cells.LSTMCell):
    def __init__(
        self,
        num_units: int,
        forget_bias: float = 1.0,
        cell_clip: Any = None,
        use_peephole: bool = False,
        dtype: Any = None,
        reuse: Any = None,
        name: str = "lstm_cell",
    ) -> None:
        clip = cell_clip if cell_clip and cell_clip > 0 else None
        super().__init__(
            num_units, use_peephole, clip, forget_bias=forget_bias, reuse=reuse, name=name, dtype=dtype
        )


class LayerNormBasicLSTMCell(_cells.RNNCell):
    def __init__(
        self,
        num_units: int,
        forget_bias: float = 1.0,
        input_size: Any = None,
        activation: Any = tf.tanh,
        layer_norm: bool = True,
        norm_gain: float = 1.0,
        norm_shift: float = 0.0,
        dropout_keep_prob: Any = 1.0,
        dropout_prob_seed: Any = None,
        reuse: Any = None,
    ) -> None:
        super().__init__(_reuse=reuse)
        self._num_units, self._forget_bias, self._activation = num_units, forget_bias, activation
        self._layer_norm, self._norm_gain, self._norm_shift = layer_norm, norm_gain, norm_shift
        self._keep_prob, self._seed = dropout_keep_prob, dropout_prob_seed

    @property
    def state_size(self) -> Any:
        return _cells.LSTMStateTuple(self._num_units, self._num_units)

    @property
    def output_size(self) -> int:
        return self._num_units

    def _normalized(self, value: Any, scope: str) -> Any:
        if not self._layer_norm:
            return value
        with tf.variable_scope(scope):
            for name, start in (("gamma", self._norm_gain), ("beta", self._norm_shift)):
                tf.get_variable(name, [self._num_units], value.dtype, tf.constant_initializer(start))
        return _norms.layer_norm(value, reuse=True, scope=scope)

    def call(self, inputs: Any, state: Any) -> Any:
        gates = _linear([inputs, state[1]], 4 * self._num_units, bias=False)
        if not self._layer_norm:
            gates += tf.get_variable("bias", [4 * self._num_units], gates.dtype)
        parts = tf.split(gates, 4, 1)
        scopes = ("input", "transform", "forget", "output")
        write, candidate, forget, read = [self._normalized(*pair) for pair in zip(parts, scopes)]
        candidate = self._activation(candidate)
        if tf.is_tensor(self._keep_prob) or self._keep_prob < 1:
            candidate = tf.nn.dropout(candidate, rate=1 - self._keep_prob, seed=self._seed)
        memory = state[0] * tf.sigmoid(forget + self._forget_bias) + tf.sigmoid(write) * candidate
        memory = self._normalized(memory, "state")
        output = self._activation(memory) * tf.sigmoid(read)
        return output, _cells.LSTMStateTuple(memory, output)


class NASCell(_cells.LayerRNNCell):
    """The cell that Zoph and Le (2017) found by search: a tree over eight gates."""

    def __init__(
        self, num_units: int, num_proj: Any = None, use_bias: bool = False, reuse: Any = None, **kwargs: Any
    ) -> None:
        super().__init__(_reuse=reuse, **kwargs)
        self._num_units, self._num_proj, self._use_bias = num_units, num_proj, use_bias

    output_size = property(lambda self: self._num_proj or self._num_units)
    state_size = property(lambda self: _cells.LSTMStateTuple(self._num_units, self.output_size))

    def build(self, inputs_shape: Any) -> None:
        gates = 8 * self._num_units
        self.recurrent_kernel = self.add_weight("recurrent_kernel", [self.output_size, gates])
        self.kernel = self.add_weight("kernel", [inputs_shape[1], gates])
        self.bias = (
            self.add_weight("bias", [gates], initializer=tf.zeros_initializer()) if self._use_bias else 0
        )
        if self._num_proj:
            self.projection_weights = self.add_weight("projection_weights", [self._num_units, self._num_proj])
        self.built = True

    def call(self, inputs: Any, state: Any) -> Any:
        sides = (
            tf.split(inputs @ self.kernel, 8, 1),
            tf.split(state[1] @ self.recurrent_kernel + self.bias, 8, 1),
        )
        mixed = [new * old if index == 3 else new + old for index, (new, old) in enumerate(zip(*sides))]
        shapes = (tf.sigmoid, tf.nn.relu) * 2 + (tf.tanh, tf.sigmoid) * 2
        a, b, c, d, e, f, g, h = (shape(gate) for shape, gate in zip(shapes, mixed))
        memory = tf.tanh(tf.tanh(a * b) + state[0]) * tf.tanh(c + d)
        output = tf.tanh(memory * tf.tanh(tf.tanh(e * f) + tf.sigmoid(g + h)))
        output = output @ self.projection_weights if self._num_proj else output
        return output, _cells.LSTMStateTuple(memory, output)


class _Wrapper(_cells.RNNCell):
    def __init__(self, cell: Any, width: int, activation: Any, reuse: Any) -> None:
        super().__init__(_reuse=reuse)
        self._cell, self._width, self._activation = cell, width, activation

    @property
    def state_size(self) -> Any:
        return self._cell.state_size

    @property
    def output_size(self) -> Any:
        return self._cell.output_size

    def zero_state(self, batch_size: Any, dtype: Any) -> Any:
        return self._cell.zero_state(batch_size, dtype)

    def _project(self, value: Any) -> Any:
        projected = _linear(value, self._width, True)
        return self._activation(projected) if self._activation else projected


class EmbeddingWrapper(_Wrapper):
    def __init__(
        self,
        cell: Any,
        embedding_classes: int,
        embedding_size: int,
        initializer: Any = None,
        reuse: Any = None,
    ) -> None:
        super().__init__(cell, embedding_size, None, reuse)
        self._embedding_classes, self._initializer = embedding_classes, initializer

    def call(self, inputs: Any, state: Any) -> Any:
        unit_variance = tf.random_uniform_initializer(-(3**0.5), 3**0.5)
        start = self._initializer or tf.get_variable_scope().initializer or unit_variance
        dtype = tf.nest.flatten(state)[0].dtype
        with tf.device("/cpu:0"):
            table = tf.get_variable("embedding", [self._embedding_classes, self._width], dtype, start)
            embedded = tf.nn.embedding_lookup(table, tf.reshape(inputs, [-1]))
        return self._cell(embedded, state)


class InputProjectionWrapper(_Wrapper):
    def __init__(
        self,
        cell: Any,
        num_proj: int,
        activation: Any = None,
        input_size: Any = None,
        reuse: Any = None,
    ) -> None:
        super().__init__(cell, num_proj, activation, reuse)

    def call(self, inputs: Any, state: Any) -> Any:
        return self._cell(self._project(inputs), state)


class OutputProjectionWrapper(_Wrapper):
    def __init__(self, cell: Any, output_size: int, activation: Any = None, reuse: Any = None) -> None:
        super().__init__(cell, output_size, activation, reuse)

    @property
    def output_size(self) -> int:
        return self._width

    def call(self, inputs: Any, state: Any) -> Any:
        output, state = self._cell(inputs, state)
        return self._project(output), state


def _stack(run_layer: Any, inputs: Any, cells: Any, states: Any, scope: Any) -> Any:
    """`cells` and `states` are each a forward list and a backward list."""
    depth = len(cells[0])
    columns = [*cells, *(each or [None] * depth for each in states)]
    if not depth or any(len(column) != depth for column in columns):
        raise ValueError(
            "give the same number of forward cells, backward cells and initial states, at least one"
        )
    finals = []
    with tf.variable_scope(scope or "stack_bidirectional_rnn"):
        for index, layer in enumerate(zip(*columns)):
            with tf.variable_scope(f"cell_{index}"):
                inputs, *final = run_layer(inputs, *layer)
            finals.append(final)
    return (inputs, *zip(*finals))


def stack_bidirectional_rnn(
    cells_fw: Any,
    cells_bw: Any,
    inputs: Any,
    initial_states_fw: Any = None,
    initial_states_bw: Any = None,
    dtype: Any = None,
    sequence_length: Any = None,
    scope: Any = None,
) -> Any:
    def run_layer(inputs: Any, forward: Any, backward: Any, *states: Any) -> Any:
        return tf.nn.static_bidirectional_rnn(
            forward, backward, inputs, states[0], states[1], dtype, sequence_length, tf.get_variable_scope()
        )

    return _stack(run_layer, inputs, (cells_fw, cells_bw), (initial_states_fw, initial_states_bw), scope)


def stack_bidirectional_dynamic_rnn(
    cells_fw: Any,
    cells_bw: Any,
    inputs: Any,
    initial_states_fw: Any = None,
    initial_states_bw: Any = None,
    dtype: Any = None,
    sequence_length: Any = None,
    parallel_iterations: Any = None,
    time_major: bool = False,
    scope: Any = None,
    swap_memory: bool = False,
) -> Any:
    def run_layer(inputs: Any, forward: Any, backward: Any, *states: Any) -> Any:
        outputs, finals = tf.nn.bidirectional_dynamic_rnn(
            forward,
            backward,
            inputs,
            sequence_length,
            states[0],
            states[1],
            dtype,
            parallel_iterations,
            swap_memory,
            time_major,
        )
        return (tf.concat(outputs, 2), *finals)

    return _stack(run_layer, inputs, (cells_fw, cells_bw), (initial_states_fw, initial_states_bw), scope)
