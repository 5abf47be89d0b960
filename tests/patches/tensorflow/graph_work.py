"""Runs on a stack: what the probes of TensorFlow 1 share."""

import functools

import numpy as np
import tensorflow as tf


def in_new_graph(probe):
    @functools.wraps(probe)
    def run():
        with tf.Graph().as_default():
            return probe()

    return run


def noise(*shape):
    return np.asarray(np.random.RandomState(sum(shape)).randn(*shape), "float32")


def variable_names():
    return [[each.op.name, each.shape.as_list()] for each in tf.global_variables()]


def evaluate(fetches, after=(), feed=None):
    """With fixed weights, since the releases' random streams differ."""
    with tf.Session() as session:
        session.run([tf.global_variables_initializer(), tf.tables_initializer()])
        for variable in tf.trainable_variables():
            variable.load(0.5 * noise(*variable.shape.as_list()), session)
        for step in after:
            session.run(step, feed)
        return session.run(fetches, feed)
