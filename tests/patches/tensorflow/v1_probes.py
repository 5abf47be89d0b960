"""TensorFlow 1 code that uses no `tf.contrib`."""

import numpy as np
import tensorflow as tf
from graph_work import evaluate, in_new_graph, noise, variable_names


@in_new_graph
def dimensions_have_values():
    shape = tf.placeholder(tf.float32, [None, 3]).get_shape()
    return [shape[0].value, shape[1].value, int(shape[1] * 2), type(shape[1]).__name__]


@in_new_graph
def dropout_takes_the_share_to_keep():
    return round(float((evaluate(tf.nn.dropout(tf.ones([100000]), 0.9)) > 0).mean()), 1)


@in_new_graph
def names_that_stayed_take_their_old_arguments():
    x = tf.constant(noise(2, 3))
    return evaluate(
        [
            tf.reduce_sum(x, reduction_indices=1, keep_dims=True),
            tf.argmax(x, dimension=1),
            tf.nn.softmax(x, dim=0),
            tf.nn.l2_normalize(x, dim=0),
            tf.where(tf.constant([True, False]), x, -x),
            tf.image.resize(tf.constant(noise(1, 2, 2, 1)), [3, 3]),
            tf.div(7, 2),
            tf.losses.mean_squared_error(x, 2 * x),
        ]
    )


@in_new_graph
def variables_are_references_and_tensors_are_hashable():
    variable = tf.Variable(1.0)
    return [variable.op.type, variable.dtype.name, variable == variable, {variable: 1}[variable]]


@in_new_graph
def graph_tensors_are_of_the_class_tensor_itself():
    seen = tf.py_function(lambda x: isinstance(x, tf.Tensor), [1.0], tf.bool)
    return [type(seen) is tf.Tensor, evaluate(seen)]


@in_new_graph
def control_flow_is_made_of_switches():
    count = tf.while_loop(lambda i: i < 3, lambda i: i + 1, [0])
    return [evaluate(count), "Switch" in {op.type for op in tf.get_default_graph().get_operations()}]


@in_new_graph
def regularization_losses_are_tensors():
    tf.get_variable("w", [3], regularizer=tf.nn.l2_loss)
    losses = tf.get_collection(tf.GraphKeys.REGULARIZATION_LOSSES)
    return [isinstance(losses[0], tf.Tensor), evaluate(losses)]


@in_new_graph
def layers_train_with_batch_normalization():
    net = tf.layers.conv2d(tf.constant(noise(4, 5, 5, 2)), 3, 3, padding="same", activation=tf.nn.relu)
    net = tf.layers.batch_normalization(net, momentum=0.5, training=tf.placeholder_with_default(True, []))
    net = tf.layers.flatten(tf.layers.max_pooling2d(tf.layers.dropout(net), 2, 2))
    loss = tf.losses.sparse_softmax_cross_entropy([0, 1, 1, 0], tf.layers.dense(net, 2))
    with tf.control_dependencies(tf.get_collection(tf.GraphKeys.UPDATE_OPS)):
        step = tf.train.AdamOptimizer(0.01).minimize(loss)
    return [variable_names(), evaluate([loss, tf.global_variables()[5]], after=[step, step])]


@in_new_graph
def cells_run_forwards_and_backwards():
    cells = tf.nn.rnn_cell
    stacked = cells.MultiRNNCell(
        [cells.DropoutWrapper(cells.LSTMCell(3, use_peepholes=True)), cells.GRUCell(2)]
    )
    steps = tf.constant(noise(2, 4, 3))
    outputs, _ = tf.nn.bidirectional_dynamic_rnn(
        stacked, cells.BasicLSTMCell(2), steps, [4, 2], dtype=tf.float32
    )
    return [variable_names(), evaluate(outputs)]


@in_new_graph
def a_cell_of_ones_own():
    from tensorflow.python.ops.rnn_cell import RNNCell

    class Sum(RNNCell):
        state_size = output_size = 3

        def __call__(self, inputs, state, scope=None):
            state += tf.layers.dense(inputs, 3, name="mix")
            return state, state

    return evaluate(tf.nn.dynamic_rnn(Sum(), tf.constant(noise(2, 4, 3)), dtype=tf.float32)[1])


@in_new_graph
def datasets_have_iterators():
    dataset = tf.data.Dataset.range(6).map(lambda x: x * 2).batch(4)
    return [evaluate(dataset.make_one_shot_iterator().get_next()), dataset.output_types.name]


@in_new_graph
def summaries_are_graph_nodes():
    tf.summary.scalar("loss", tf.constant(2.0))
    value = tf.Summary.FromString(evaluate(tf.summary.merge_all())).value[0]
    return [value.tag, value.simple_value]


@in_new_graph
def a_graph_seed_makes_runs_repeat():
    tf.set_random_seed(3)
    draw = tf.random_normal([2], seed=5)
    return evaluate(draw)


def flags_are_defined_and_read():
    tf.app.flags.DEFINE_integer("depth", 3, "")
    tf.flags.FLAGS(["program", "--depth=4"])
    return tf.app.flags.FLAGS.depth


def modules_of_version_1_can_be_imported():
    import tensorflow.gfile
    import tensorflow.logging as logging
    from tensorflow import placeholder
    from tensorflow.nn.rnn_cell import LSTMStateTuple
    from tensorflow.train import AdamOptimizer

    return [
        tensorflow.gfile.Exists("."),
        logging.INFO,
        placeholder.__name__,
        LSTMStateTuple._fields,
        AdamOptimizer.__name__,
    ]


def the_version_has_its_old_name():
    return tf.VERSION == tf.__version__


@in_new_graph
def private_names_that_moved():
    from tensorflow.python.framework import ops
    from tensorflow.python.layers import normalization
    from tensorflow.python.ops import array_ops, control_flow_ops
    from tensorflow.python.training.tracking import base
    from tensorflow.python.util import nest

    chosen = control_flow_ops.cond(
        tf.constant(True), lambda: array_ops.stack([1, 2]), lambda: tf.constant([0, 0])
    )
    names = [ops.IndexedSlices.__name__, base.Trackable.__name__, normalization.BatchNormalization.__name__]
    return [evaluate(chosen), nest.is_sequence([1]), isinstance(chosen, ops.Tensor), names]


@in_new_graph
def private_names_of_optimizers_and_shapes():
    from tensorflow.python import context, math_ops, ops, pywrap_tensorflow
    from tensorflow.python.framework import tensor_shape
    from tensorflow.python.training import training_ops

    variable = tf.Variable(3.0, trainable=False)
    step = training_ops.apply_gradient_descent(variable, 0.5, math_ops.sqrt(ops.convert_to_tensor(4.0)))
    total = tf.add(1, 2)
    constant = pywrap_tensorflow.TF_TryEvaluateConstant_wrapper(total.graph._c_graph, total._as_tf_output())
    shapes = [tensor_shape.scalar(), tensor_shape.vector(2), tensor_shape.matrix(2, None)]
    return [evaluate(step), constant, context.executing_eagerly(), [shape.as_list() for shape in shapes]]


def signatures_are_plain():
    from tensorflow.python.util import tf_inspect

    return [tf_inspect.getfullargspec(function) for function in (tf.greater, tf.ones, tf.compat.v2.shape)]


def the_names_of_estimator_modes():
    modes = tf.estimator.ModeKeys
    return [modes.TRAIN, modes.EVAL, modes.PREDICT, tf.estimator.SessionRunHook is tf.train.SessionRunHook]


@in_new_graph
def sessions_return_arrays_for_sparse_feeds():
    sparse = tf.sparse_placeholder(tf.float32)
    with tf.Session() as session:
        value = tf.SparseTensorValue([[0, 1]], np.array([2.0]), [2, 2])
        return session.run(tf.sparse_tensor_dense_matmul(sparse, noise(2, 2)), {sparse: value})


@in_new_graph
def a_transposed_convolution_has_the_shape_that_was_asked_for():
    x = tf.placeholder(tf.float32, [None, 2, 2, 3])
    shapes = [4, 4, 4, 2], [tf.shape(x)[0], 4, 4, 2], tf.stack([5, tf.shape(x)[1] * 2, 4, 2])
    return [
        tf.nn.conv2d_transpose(x, noise(3, 3, 2, 3), shape, [1, 2, 2, 1]).shape.as_list()[0]
        for shape in shapes
    ]


@in_new_graph
def a_bound_replaces_a_nan():
    x = tf.placeholder_with_default([np.nan, 0.5, 3.0], [None])
    return evaluate(
        [tf.maximum(1.0, x), tf.math.minimum(1.0, x), tf.maximum(x, 1.0), tf.maximum(2, tf.size(x))]
    )


def _drawn(*fetches):
    with tf.Session() as session:
        session.run(tf.global_variables_initializer())
        return session.run([tf.global_variables(), fetches])


@in_new_graph
def a_graph_seed_gives_the_old_weights_and_masks():
    tf.set_random_seed(1)
    x = tf.random_uniform([2, 3]) + tf.random_uniform([2, 3], 0, 2)
    x = tf.nn.dropout(tf.matmul(x, tf.Variable(tf.truncated_normal([3, 8]))), 0.5)
    x = tf.nn.dropout(tf.nn.dropout(x, 1.0), keep_prob=tf.constant(0.8))
    x = tf.nn.dropout(tf.nn.dropout(x, rate=0.1), rate=tf.constant(0.1))
    return _drawn(tf.matmul(x, tf.get_variable("w", [8, 2])), tf.random_uniform([3], 0, 9, tf.int32))


@in_new_graph
def a_graph_seed_gives_the_old_layers():
    tf.set_random_seed(2)
    images = tf.placeholder_with_default(noise(2, 4, 4, 1), [None, 4, 4, 1])
    x = tf.layers.max_pooling2d(tf.layers.conv2d(images, 2, 3, activation=tf.nn.relu), 2, 1)
    x = tf.layers.dropout(tf.layers.dense(tf.layers.flatten(x), 6), training=True)
    whole = tf.layers.flatten(tf.constant(noise(2, 2, 2)))
    return _drawn(tf.layers.dense(x, 2), tf.layers.dense(whole, 2))
