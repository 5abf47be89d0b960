"""The parts of `tf.contrib` that shims rebuilds, or finds in TensorFlow itself."""

import glob
import pickletools

import tensorflow as tf
from graph_work import evaluate, in_new_graph, noise, variable_names


@in_new_graph
def cells():
    from tensorflow.contrib import rnn

    made = [
        rnn.BasicLSTMCell(2),
        rnn.LSTMBlockCell(2, use_peephole=True),
        rnn.GRUBlockCellV2(2),
        rnn.NASCell(3, 2, use_bias=True),
        rnn.LayerNormBasicLSTMCell(3, norm_gain=0.5),
        rnn.LayerNormBasicLSTMCell(3, layer_norm=False),
        rnn.OutputProjectionWrapper(rnn.InputProjectionWrapper(rnn.GRUCell(2), 4), 1, tf.tanh),
    ]
    steps = tf.constant(noise(2, 3, 3))
    outputs = [
        tf.nn.dynamic_rnn(cell, steps, dtype=tf.float32, scope=f"n{i}")[0] for i, cell in enumerate(made)
    ]
    return [sorted(variable_names()), evaluate(outputs)]


@in_new_graph
def stacks_of_bidirectional_cells():
    rnn, steps = tf.contrib.rnn, tf.constant(noise(2, 3, 3))

    def pair():
        return [[rnn.GRUCell(2), rnn.GRUCell(3)] for _ in range(2)]

    dynamic = rnn.stack_bidirectional_dynamic_rnn(*pair(), steps, dtype=tf.float32, sequence_length=[3, 1])
    static = rnn.stack_bidirectional_rnn(*pair(), tf.unstack(steps, axis=1), dtype=tf.float32, scope="static")
    return [variable_names(), evaluate([dynamic, static])]


@in_new_graph
def conditional_random_field():
    crf, scores = tf.contrib.crf, noise(3, 4, 3)
    tags, lengths = tf.constant([[0, 1, 2, 1], [2, 2, 0, 0], [1, 0, 0, 0]]), tf.constant([4, 2, 1])
    likelihood, transitions = crf.crf_log_likelihood(tf.constant(scores), tags, lengths)
    path, best = crf.crf_decode(tf.constant(scores), transitions, lengths)
    path *= tf.sequence_mask(lengths, 4, tf.int32)
    gradient = tf.convert_to_tensor(tf.gradients(likelihood, transitions)[0])
    return [evaluate([likelihood, path, best, gradient]), crf.viterbi_decode(scores[0], noise(3, 3))]


@in_new_graph
def sequence_losses():
    logits, targets = tf.constant(noise(2, 3, 4)), tf.constant([[0, 1, 3], [2, 2, 0]])
    weights = tf.constant([[1.0, 0.5, 1.0], [1.0, 0.0, 0.0]])
    loss, legacy = tf.contrib.seq2seq.sequence_loss, tf.contrib.legacy_seq2seq
    lists = [tf.unstack(each, axis=1) for each in (logits, targets, weights)]
    flags = [(True, True), (True, False), (False, True), (False, False), (False, False, True, True)]
    return evaluate(
        [
            [loss(logits, targets, weights, *each) for each in flags],
            legacy.sequence_loss_by_example(*lists),
            legacy.sequence_loss(*lists),
        ]
    )


def a_star_import_keeps_the_importers_names():
    names = {"tf": tf}
    exec("from tensorflow.contrib.layers import *; from tensorflow.contrib.rnn import *", names)
    return [names["tf"] is tf, "conv2d" in names, "LSTMCell" in names]


def hyperparameters():
    settings = tf.contrib.training.HParams(rate=0.1, sizes=[1, 2], name="a", bias=False)
    settings.parse("rate=1e-3,sizes=[4,5,6],bias=true").parse_json('{"name": "b"}')
    settings.add_hparam("depth", 2)
    refused = []
    for text in ("depth=0.5", "unknown=1", "rate", "sizes=3"):
        try:
            settings.parse(text)
        except ValueError:
            refused.append(text)
    return [settings.values(), settings.to_json(sort_keys=True), "depth" in settings, refused]


@in_new_graph
def names_that_moved_into_tensorflow():
    contrib = tf.contrib
    table = contrib.lookup.index_table_from_tensor(mapping=tf.constant(["a", "b"]), default_value=-1)
    return [
        evaluate(
            [
                table.lookup(tf.constant(["b", "c"])),
                contrib.framework.sort([2, 1]),
                contrib.signal.hann_window(4),
            ]
        ),
        contrib.framework.nest.flatten([[1], 2]),
        contrib.framework.get_or_create_global_step().op.name,
        contrib.util.constant_value(tf.constant(3)),
        contrib.learn.ModeKeys.INFER,
    ]


def vocabularies():
    preprocessing = tf.contrib.learn.preprocessing
    texts = ["the HTMLParser's well-fed cat", "the café, the CamelCase cat", "a dog a dog the"]
    seen = []
    for least in (0, 1):
        processor = preprocessing.VocabularyProcessor(5, least)
        rows = list(processor.fit_transform(texts))
        processor.save("vocabulary")
        again = preprocessing.VocabularyProcessor.restore("vocabulary")
        seen += [
            rows,
            list(again.reverse(rows)),
            list(again.transform(["a new cat"])),
            again.vocabulary_._mapping,
        ]
    with open("vocabulary", "rb") as file:
        return [seen, sorted(name for step, name, _ in pickletools.genops(file) if step.name == "GLOBAL")]


@in_new_graph
def scipy_minimizes_a_loss():
    point, offset = tf.Variable([7.0, 7.0]), tf.Variable(1.0)
    target = tf.placeholder(tf.float32, [])
    loss = tf.reduce_sum(tf.square(point - target)) + tf.square(offset)
    settings = [
        {"var_to_bounds": {point: ([4.0, 0.0], 9.0)}, "options": {"maxiter": 50}},
        {
            "var_list": [point],
            "equalities": [point[1] - 1],
            "inequalities": [point[0] - 5],
            "method": "SLSQP",
        },
    ]
    ends = []
    for options in settings:
        optimizer, losses = tf.contrib.opt.ScipyOptimizerInterface(loss, **options), []
        with tf.Session() as session:
            session.run(tf.global_variables_initializer())
            optimizer.minimize(session, {target: 3.0}, [loss], loss_callback=losses.append)
            ends.append([losses[0], [round(float(value), 2) for value in [*point.eval(), offset.eval()]]])
    return ends


@in_new_graph
def summaries_are_recorded_every_few_steps():
    summary, step = tf.contrib.summary, tf.train.get_or_create_global_step()
    with summary.create_file_writer("logs").as_default(), tf.Session() as session:
        summary.scalar("unrecorded", 1.0)
        with summary.record_summaries_every_n_global_steps(2):
            summary.scalar("double", 2 * step)
        session.run([step.initializer, summary.summary_writer_initializer_op()])
        for _ in range(4):
            session.run(summary.all_summary_ops())
            session.run(step.assign_add(1))
        session.run(summary.flush())
    events = [event for file in glob.glob("logs/*") for event in tf.train.summary_iterator(file)]
    return [[event.step, value.tag, value.simple_value] for event in events for value in event.summary.value]
