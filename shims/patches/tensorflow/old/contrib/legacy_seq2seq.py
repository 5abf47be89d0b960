"""`tf.contrib.legacy_seq2seq`: models over lists of steps. Scopes keep their names, so checkpoints restore.

An encoder gets a deep copy of the cell, which tf-cell-deepcopy makes possible.
"""

import copy
from typing import Any, Callable, Optional

import tensorflow.compat.v1 as tf

from shims.patches.tensorflow.old.contrib.rnn import EmbeddingWrapper, OutputProjectionWrapper, _linear
from shims.patches.tensorflow.old.contrib.sequence_losses import legacy as _losses


def _extract_argmax_and_embed(
    embedding: Any, output_projection: Any = None, update_embedding: bool = True
) -> Any:
    def best_symbol(output: Any, step: int) -> Any:
        logits = output if output_projection is None else tf.nn.xw_plus_b(output, *output_projection[:2])
        embedded = tf.nn.embedding_lookup(embedding, tf.argmax(logits, 1))
        return embedded if update_embedding else tf.stop_gradient(embedded)

    return best_symbol


def _reusing(reuse: bool) -> Any:
    return tf.variable_scope(tf.get_variable_scope(), reuse=reuse or None)


def _unroll(step: Callable[[Any, Any], Any], inputs: Any, state: Any, loop_function: Any) -> Any:
    outputs: Any = []
    for given in inputs:
        if outputs:
            tf.get_variable_scope().reuse_variables()
            if loop_function is not None:
                with tf.variable_scope("loop_function"):
                    given = loop_function(outputs[-1], len(outputs))
        output, state = step(given, state)
        outputs.append(output)
    return outputs, state


def _fed_or_not(feed_previous: Any, decode: Callable[[bool, bool], Any]) -> Any:
    """`decode(feeds, trains_embedding)`. Under a tensor's choice, what is fed back does not train the embedding."""
    if isinstance(feed_previous, bool):
        return decode(feed_previous, True)

    def taught() -> Any:
        with _reusing(True):
            return decode(False, False)

    return tf.cond(feed_previous, lambda: decode(True, False), taught, strict=True)


def _embedded(table: Any, ids: Any) -> Any:
    return [tf.nn.embedding_lookup(table, step) for step in ids]


def _decoder_inputs(ids: Any, shape: Any, projection: Any, feeds: bool, trains: bool) -> Any:
    """The embedded steps, and the function that feeds outputs back, if any."""
    if projection is not None:
        tf.convert_to_tensor(projection[1]).shape.assert_is_compatible_with(shape[:1])
    table = tf.get_variable("embedding", shape)
    return _embedded(table, ids), _extract_argmax_and_embed(table, projection, trains) if feeds else None


def _encode(cell: Any, ids: Any, symbols: int, width: int) -> Any:
    return tf.nn.static_rnn(EmbeddingWrapper(cell, symbols, width), ids, dtype=tf.get_variable_scope().dtype)


def rnn_decoder(
    decoder_inputs: Any, initial_state: Any, cell: Any, loop_function: Any = None, scope: Any = None
) -> Any:
    with tf.variable_scope(scope or "rnn_decoder"):
        return _unroll(cell, decoder_inputs, initial_state, loop_function)


def basic_rnn_seq2seq(
    encoder_inputs: Any, decoder_inputs: Any, cell: Any, dtype: Any = tf.float32, scope: Any = None
) -> Any:
    with tf.variable_scope(scope or "basic_rnn_seq2seq"):
        summary = tf.nn.static_rnn(copy.deepcopy(cell), encoder_inputs, dtype=dtype)[1]
        return rnn_decoder(decoder_inputs, summary, cell)


def tied_rnn_seq2seq(
    encoder_inputs: Any,
    decoder_inputs: Any,
    cell: Any,
    loop_function: Any = None,
    dtype: Any = tf.float32,
    scope: Any = None,
) -> Any:
    shared = scope or "tied_rnn_seq2seq"
    with tf.variable_scope("combined_tied_rnn_seq2seq") as outer:
        summary = tf.nn.static_rnn(cell, encoder_inputs, dtype=dtype, scope=shared)[1]
        outer.reuse_variables()
        return rnn_decoder(decoder_inputs, summary, cell, loop_function, shared)


def embedding_rnn_decoder(
    decoder_inputs: Any,
    initial_state: Any,
    cell: Any,
    num_symbols: int,
    embedding_size: int,
    output_projection: Any = None,
    feed_previous: bool = False,
    update_embedding_for_previous: bool = True,
    scope: Any = None,
) -> Any:
    with tf.variable_scope(scope or "embedding_rnn_decoder"):
        steps, feed = _decoder_inputs(
            decoder_inputs,
            [num_symbols, embedding_size],
            output_projection,
            feed_previous,
            update_embedding_for_previous,
        )
        return rnn_decoder(steps, initial_state, cell, feed)


def embedding_rnn_seq2seq(
    encoder_inputs: Any,
    decoder_inputs: Any,
    cell: Any,
    num_encoder_symbols: int,
    num_decoder_symbols: int,
    embedding_size: int,
    output_projection: Any = None,
    feed_previous: Any = False,
    dtype: Any = None,
    scope: Any = None,
) -> Any:
    with tf.variable_scope(scope or "embedding_rnn_seq2seq", dtype=dtype):
        summary = _encode(copy.deepcopy(cell), encoder_inputs, num_encoder_symbols, embedding_size)[1]
        if output_projection is None:
            cell = OutputProjectionWrapper(cell, num_decoder_symbols)
        given = decoder_inputs, summary, cell, num_decoder_symbols, embedding_size, output_projection
        return _fed_or_not(feed_previous, lambda feeds, trains: embedding_rnn_decoder(*given, feeds, trains))


def embedding_tied_rnn_seq2seq(
    encoder_inputs: Any,
    decoder_inputs: Any,
    cell: Any,
    num_symbols: int,
    embedding_size: int,
    num_decoder_symbols: Optional[int] = None,
    output_projection: Any = None,
    feed_previous: Any = False,
    dtype: Any = None,
    scope: Any = None,
) -> Any:
    with tf.variable_scope(scope or "embedding_tied_rnn_seq2seq", dtype=dtype) as entered:
        table = tf.get_variable("embedding", [num_symbols, embedding_size])
        sources, targets = _embedded(table, encoder_inputs), _embedded(table, decoder_inputs)
        if output_projection is None:
            cell = OutputProjectionWrapper(cell, num_decoder_symbols or num_symbols)

        def decode(feeds: bool, trains: bool) -> Any:
            feed = _extract_argmax_and_embed(table, output_projection, trains) if feeds else None
            return tied_rnn_seq2seq(sources, targets, cell, feed, entered.dtype)

        return _fed_or_not(feed_previous, decode)


def _attention_head(number: int, memory: Any) -> Callable[[Any], Any]:
    """Makes the head's variables, and gives the function from a cell's state to what it reads of the memory."""
    width = int(memory.shape[2])
    kernel = tf.get_variable(f"AttnW_{number}", [1, 1, width, width])
    direction = tf.get_variable(f"AttnV_{number}", [width])
    keys = tf.tensordot(memory, kernel[0, 0], 1)

    def read(state: Any) -> Any:
        with tf.variable_scope(f"Attention_{number}"):
            query = tf.cast(_linear(state, width, True), keys.dtype)
            scores = tf.reduce_sum(direction * tf.tanh(keys + query[:, None]), 2)
            shares = tf.cast(tf.nn.softmax(tf.cast(scores, tf.float32)), keys.dtype)
            return tf.reduce_sum(shares[:, :, None] * memory, 1)

    return read


def attention_decoder(
    decoder_inputs: Any,
    initial_state: Any,
    attention_states: Any,
    cell: Any,
    output_size: Optional[int] = None,
    num_heads: int = 1,
    loop_function: Any = None,
    dtype: Any = None,
    scope: Any = None,
    initial_state_attention: bool = False,
) -> Any:
    width = tf.dimension_value(attention_states.shape[2])
    if not decoder_inputs or num_heads < 1 or width is None:
        raise ValueError("attention_decoder needs an input, a head, and attention_states of a known width")
    with tf.variable_scope(scope or "attention_decoder", dtype=dtype) as entered:
        heads = [_attention_head(number, attention_states) for number in range(num_heads)]
        if initial_state_attention:
            reads = [head(initial_state) for head in heads]
        else:
            reads = [tf.zeros([tf.shape(decoder_inputs[0])[0], width], entered.dtype)] * num_heads

        def step(given: Any, state: Any) -> Any:
            output, state = cell(
                _linear([tf.cast(given, entered.dtype), *reads], given.shape[1], True), state
            )
            with _reusing(initial_state_attention):
                reads[:] = [head(state) for head in heads]
            with tf.variable_scope("AttnOutputProjection"):
                joined = [tf.cast(output, entered.dtype), *reads]
                return _linear(joined, output_size or cell.output_size, True), state

        return _unroll(step, decoder_inputs, initial_state, loop_function)


def embedding_attention_decoder(
    decoder_inputs: Any,
    initial_state: Any,
    attention_states: Any,
    cell: Any,
    num_symbols: int,
    embedding_size: int,
    num_heads: int = 1,
    output_size: Optional[int] = None,
    output_projection: Any = None,
    feed_previous: bool = False,
    update_embedding_for_previous: bool = True,
    dtype: Any = None,
    scope: Any = None,
    initial_state_attention: bool = False,
) -> Any:
    with tf.variable_scope(scope or "embedding_attention_decoder", dtype=dtype):
        steps, feed = _decoder_inputs(
            decoder_inputs,
            [num_symbols, embedding_size],
            output_projection,
            feed_previous,
            update_embedding_for_previous,
        )
        given = steps, initial_state, attention_states, cell, output_size, num_heads, feed
        return attention_decoder(*given, initial_state_attention=initial_state_attention)


def embedding_attention_seq2seq(
    encoder_inputs: Any,
    decoder_inputs: Any,
    cell: Any,
    num_encoder_symbols: int,
    num_decoder_symbols: int,
    embedding_size: int,
    num_heads: int = 1,
    output_projection: Any = None,
    feed_previous: Any = False,
    dtype: Any = None,
    scope: Any = None,
    initial_state_attention: bool = False,
) -> Any:
    with tf.variable_scope(scope or "embedding_attention_seq2seq", dtype=dtype):
        encoded, summary = _encode(copy.deepcopy(cell), encoder_inputs, num_encoder_symbols, embedding_size)
        if output_projection is None:
            cell = OutputProjectionWrapper(cell, num_decoder_symbols)
        given = decoder_inputs, summary, tf.stack(encoded, 1), cell, num_decoder_symbols, embedding_size

        def decode(feeds: bool, trains: bool) -> Any:
            options = num_heads, None, output_projection, feeds, trains
            return embedding_attention_decoder(
                *given, *options, initial_state_attention=initial_state_attention
            )

        return _fed_or_not(feed_previous, decode)


def one2many_rnn_seq2seq(
    encoder_inputs: Any,
    decoder_inputs_dict: Any,
    enc_cell: Any,
    dec_cells_dict: Any,
    num_encoder_symbols: int,
    num_decoder_symbols_dict: Any,
    embedding_size: int,
    feed_previous: Any = False,
    dtype: Any = None,
    scope: Any = None,
) -> Any:
    if set(dec_cells_dict) != set(decoder_inputs_dict):
        raise ValueError("dec_cells_dict and decoder_inputs_dict must have the same keys")

    def decode(task: Any) -> Any:
        symbols = num_decoder_symbols_dict[task]
        cell = OutputProjectionWrapper(dec_cells_dict[task], symbols)
        given = decoder_inputs_dict[task], summary, cell, symbols, embedding_size
        with tf.variable_scope(f"one2many_decoder_{task}"):
            return _fed_or_not(feed_previous, lambda feeds, _: embedding_rnn_decoder(*given, None, feeds))

    outputs, states = {}, {}
    with tf.variable_scope(scope or "one2many_rnn_seq2seq", dtype=dtype):
        summary = _encode(enc_cell, encoder_inputs, num_encoder_symbols, embedding_size)[1]
        for task in decoder_inputs_dict:
            outputs[task], states[task] = decode(task)
    return outputs, states


def model_with_buckets(
    encoder_inputs: Any,
    decoder_inputs: Any,
    targets: Any,
    weights: Any,
    buckets: Any,
    seq2seq: Any,
    softmax_loss_function: Any = None,
    per_example_loss: bool = False,
    name: Any = None,
) -> Any:
    if len(encoder_inputs) < buckets[-1][0] or min(len(targets), len(weights)) < buckets[-1][1]:
        raise ValueError(f"the inputs, targets and weights must be as long as the last bucket, {buckets[-1]}")
    loss = _losses.sequence_loss_by_example if per_example_loss else _losses.sequence_loss
    outputs: Any = []
    losses = []
    with tf.name_scope(name, "model_with_buckets"):
        for reads, writes, *_ in buckets:
            with _reusing(bool(outputs)):
                outputs.append(seq2seq(encoder_inputs[:reads], decoder_inputs[:writes])[0])
                scored = outputs[-1], targets[:writes], weights[:writes]
                losses.append(loss(*scored, softmax_loss_function=softmax_loss_function))
    return outputs, losses
