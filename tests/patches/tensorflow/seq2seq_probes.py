"""`tf.contrib.legacy_seq2seq` and `tf.contrib.seq2seq`: variable names, values and gradients."""

import tensorflow as tf
from graph_work import evaluate, in_new_graph, noise, variable_names


def _ids():
    return [tf.constant([1, 2]), tf.constant([3, 0])]


def _described(outputs):
    floats = [tf.reduce_sum(tf.sin(each)) for each in tf.nest.flatten(outputs) if each.dtype.is_floating]
    slopes = [
        tf.reduce_sum(tf.abs(tf.convert_to_tensor(each)))
        for each in tf.gradients(floats, tf.trainable_variables())
        if each is not None
    ]
    return [variable_names(), evaluate([outputs, slopes])]


@in_new_graph
def legacy_models_over_vectors():
    legacy, rnn = tf.contrib.legacy_seq2seq, tf.contrib.rnn
    steps, memory = tf.unstack(noise(3, 2, 2)), tf.constant(noise(2, 4, 3))
    cell = rnn.BasicLSTMCell(2)
    start = rnn.LSTMStateTuple(*steps[:2])
    return _described(
        [
            legacy.basic_rnn_seq2seq(steps, steps, rnn.BasicRNNCell(2)),
            legacy.tied_rnn_seq2seq(steps, steps, rnn.BasicRNNCell(2), lambda output, step: output * step),
            legacy.attention_decoder(
                steps, start, memory, cell, 4, num_heads=2, initial_state_attention=True
            ),
        ]
    )


@in_new_graph
def legacy_models_over_symbols_fed_or_taught():
    legacy, cell, ids, outputs = tf.contrib.legacy_seq2seq, tf.contrib.rnn.BasicRNNCell, _ids(), []
    projection = tf.constant(noise(2, 4)), tf.constant(noise(4))
    for number, (feeds, head) in enumerate([(False, None), (True, projection), (tf.constant(True), None)]):
        with tf.variable_scope(f"way{number}"):
            outputs += [
                legacy.embedding_rnn_seq2seq(ids, ids, cell(2), 5, 4, 3, head, feeds),
                legacy.embedding_tied_rnn_seq2seq(ids, ids, cell(2), 4, 3, None, head, feeds),
                legacy.embedding_attention_seq2seq(ids, ids, cell(2), 5, 4, 3, 1, head, feeds),
                legacy.one2many_rnn_seq2seq(ids, {"a": ids}, cell(2), {"a": cell(2)}, 5, {"a": 4}, 3, feeds),
            ]
    return _described(outputs)


@in_new_graph
def legacy_buckets_share_their_variables():
    legacy, ids = tf.contrib.legacy_seq2seq, _ids()

    def model(sources, targets):
        return legacy.embedding_rnn_seq2seq(sources, targets, tf.contrib.rnn.GRUCell(2), 4, 4, 2)

    return _described(legacy.model_with_buckets(ids, ids, ids, [tf.ones(2)] * 2, [(1, 1), (2, 2)], model))


def _memory():
    return tf.placeholder_with_default(noise(2, 4, 3), [None, None, 3]), tf.constant([4, 2])


@in_new_graph
def each_kind_of_attention():
    seq2seq, given = tf.contrib.seq2seq, (3, *_memory())
    mechanisms = [
        seq2seq.LuongAttention(*given, scale=True),
        seq2seq.BahdanauAttention(*given, normalize=True),
        seq2seq.BahdanauAttention(*given, probability_fn=seq2seq.hardmax),
        seq2seq.LuongMonotonicAttention(*given, mode="recursive", score_bias_init=1.0),
        seq2seq.LuongMonotonicAttention(*given, mode="hard"),
        seq2seq.BahdanauMonotonicAttention(*given),
    ]
    cell = seq2seq.AttentionWrapper(tf.nn.rnn_cell.GRUCell(3), mechanisms, [2] * 6, output_attention=False)
    state = cell.zero_state(2, tf.float32).clone(cell_state=tf.constant(noise(2, 3)))
    for step in tf.unstack(noise(2, 2, 1)):
        output, state = cell(step, state)
    return _described([output, state.attention, state.alignments, state.time])


@in_new_graph
def decoding_with_each_helper():
    seq2seq, table = tf.contrib.seq2seq, tf.get_variable("table", [4, 4])
    steps, lengths, starts = tf.constant(noise(2, 3, 4)), [3, 1], [1, 2]
    helpers = [
        seq2seq.TrainingHelper(steps, lengths),
        seq2seq.GreedyEmbeddingHelper(table, starts, 3),
        seq2seq.SampleEmbeddingHelper(table, starts, 3, softmax_temperature=1e-5),
        seq2seq.ScheduledEmbeddingTrainingHelper(steps, lengths, table, 0.0),
        seq2seq.ScheduledOutputTrainingHelper(steps, lengths, 1.0, next_inputs_fn=tf.tanh),
        seq2seq.CustomHelper(
            lambda: (tf.constant([False, True]), steps[:, 0]),
            lambda time, outputs, state: tf.argmin(outputs, 1, output_type=tf.int32),
            lambda time, outputs, state, sample_ids: (sample_ids + time > 2, outputs, state),
        ),
        seq2seq.InferenceHelper(tf.tanh, [4], tf.float32, steps[:, 0], lambda sample: sample[:, 0] > 0),
    ]
    cell, head, outputs = tf.nn.rnn_cell.BasicRNNCell(2), tf.layers.Dense(4), []
    for number, helper in enumerate(helpers):
        decoder = seq2seq.BasicDecoder(cell, helper, cell.zero_state(2, tf.float32), head)
        outputs.append(seq2seq.dynamic_decode(decoder, number == 1, number % 2 == 0, maximum_iterations=4))
    shapes = [each.shape.as_list() for each in tf.nest.flatten(outputs)]
    return [shapes, evaluate(outputs), _described(outputs[0])]


@in_new_graph
def scheduled_sampling_feeds_back_what_it_drew():
    seq2seq, steps = tf.contrib.seq2seq, tf.constant(noise(2, 3, 4))
    embedding = seq2seq.ScheduledEmbeddingTrainingHelper(steps, [3, 3], tf.constant(noise(4, 4)), 0.5)
    output = seq2seq.ScheduledOutputTrainingHelper(steps, [3, 3], 0.5, auxiliary_inputs=-steps[..., :2])
    given = tf.constant(0), steps[:, 2], ()
    return evaluate(
        [
            embedding.next_inputs(*given, tf.constant([-1, 2]))[1],
            output.next_inputs(*given, tf.constant([1, 0]))[1],
        ]
    )


@in_new_graph
def beam_search_with_penalties():
    seq2seq, table, outputs = tf.contrib.seq2seq, tf.get_variable("table", [5, 2]), []
    for end, penalties in ((4, (0.0, 0.0)), (1, (0.7, 0.3))):
        attention = seq2seq.BahdanauAttention(2, *seq2seq.tile_batch(_memory(), 3))
        cell = seq2seq.AttentionWrapper(tf.nn.rnn_cell.LSTMCell(2), attention, alignment_history=True)
        start = cell.zero_state(6, tf.float32)
        decoder = seq2seq.BeamSearchDecoder(
            cell, table, [2, 3], end, start, 3, tf.layers.Dense(5), *penalties
        )
        outputs.append(seq2seq.dynamic_decode(decoder, maximum_iterations=5))
    return [
        variable_names(),
        [each[0].predicted_ids.shape.as_list() for each in outputs],
        evaluate(tf.nest.flatten(outputs)),
    ]


@in_new_graph
def beams_are_traced_back():
    ids, parents = (abs(noise(5, 3, width)[..., :3] * 10).astype("int32") % 3 for width in (3, 4))
    return evaluate(tf.contrib.seq2seq.gather_tree(ids, parents, [7, 3, 0], 2))
