"""Checkpoints that `tf-restore-shapes` reports or leaves alone."""

import json
import os
import sys

from checkpoint_probing import error_of, probe, says, write
from small_graphs import RELEASE, Model, tf


@probe
def shapes_are_compared_first():
    prefix = Model(start=1).save()
    with open("run/hparams.json", "w") as file:
        json.dump({"model": {"vocab_size": 847}}, file)
    for options in ({"resource": False}, {"resource": True}, {"parts": 2}, {"sharded": True}):
        model = Model(547, **options)
        error = error_of(model.restore, prefix)
        says(error, prefix, "embed: [847, 4] in the checkpoint, [547, 4] in the model", "head: [847]")
        says(error, "847 in the checkpoint is 547", "model.vocab_size in run/hparams.json")
        assert type(error) is tf.errors.InvalidArgumentError and model.values() == [0, 0, 0]
    says(error_of(Model(547).managed, "run"), "head: [847]")


@probe
def the_models_size_comes_from_a_flag():
    tf.flags.DEFINE_integer("num_labels", 61, "")
    FLAGS = tf.flags.FLAGS
    error = error_of(Model(FLAGS.num_labels).restore, Model().save())
    says(error, "The model's 61 may come from FLAGS.num_labels")


@probe
def mismatch_in_an_imported_graph():
    prefix, small = Model().save(), Model(547).save("small/model")
    with tf.Graph().as_default(), tf.Session() as session:
        saver = tf.train.import_meta_graph(small + ".meta", import_scope="copy")
        says(error_of(saver.restore, session, prefix), "embed: [847, 4] in the checkpoint, [547, 4]")


@probe
def missing_names_get_a_prefix():
    prefix = Model(scope="model/").save()
    error = error_of(Model().restore, prefix)
    says(error, "body: not in the checkpoint, [4, 4] in the model", 'under the prefix "model/"')
    assert type(error) is tf.errors.NotFoundError


@probe
def mismatch_in_a_warm_start():
    Model(scope="old/", start=1).save()
    for parts in (None, 2):
        for assignment_map in ({"old/": "new/"}, {"old/body": "new/body", "old/embed": "new/embed"}):
            model = Model(547, scope="new/", parts=parts)
            error = error_of(model.warm_start, "run", assignment_map)
            says(error, "run/model.ckpt-20", "old/embed: [847, 4] in the checkpoint, [547, 4]")
            assert type(error) is ValueError and model.warm_start("run", {}) == [0, 0, 0]


@probe
def mismatch_in_an_estimator():
    if not hasattr(tf, "estimator") or RELEASE >= (2, 16):
        return "Estimator is gone"

    def train(classes):
        def model(features, labels, mode):
            loss = tf.reduce_sum(tf.get_variable("head", [classes]) * features)
            step = tf.train.GradientDescentOptimizer(0.1).minimize(loss, tf.train.get_global_step())
            return tf.estimator.EstimatorSpec(mode, loss=loss, train_op=step)

        tf.estimator.Estimator(model, "run").train(lambda: (tf.constant(1.0), None), steps=1)

    train(847)
    says(error_of(train, 547), "head: [847] in the checkpoint, [547] in the model")


@probe
def mismatch_in_an_eager_saver():
    if RELEASE < (1, 12):
        return "no eager execution"
    from tensorflow.python.eager import context

    prefix = Model(start=1).save()
    with context.eager_mode():
        body = tf.get_variable("body", initializer=tf.zeros([4, 4]), use_resource=True)
        head = tf.get_variable("head", initializer=tf.zeros([547]), use_resource=True)
        error = error_of(tf.train.Saver([body, head]).restore, None, prefix)
        says(error, "head: [847] in the checkpoint, [547] in the model")
        assert type(error) is ValueError and not body.numpy().any()
        tf.train.Saver([body]).restore(None, prefix)
        assert body.numpy().all()


@probe
def keeps_reshapes_maps_and_partitions():
    prefix = Model(start=1, parts=3).save()
    assert Model(parts=2).restore(prefix) == Model().restore(prefix) == [1, 1, 1]
    assert Model(scope="new/", parts=2).warm_start(prefix, {"/": "new/"}) == [1, 1, 1]
    with tf.Graph().as_default(), tf.Session() as session:
        flat, renamed = tf.get_variable("flat", [16]), tf.get_variable("renamed", [4, 4])
        unchecked = tf.Variable([0.0], validate_shape=False)
        tf.train.Saver({"body": flat}, reshape=True).restore(session, prefix)
        tf.train.Saver({"body": renamed}).restore(session, prefix)
        tf.train.Saver({"head": unchecked}).restore(session, prefix)
        assert session.run(flat).all() and session.run(renamed).all() and len(session.run(unchecked)) == 847


@probe
def keeps_a_resource_variable_that_takes_any_shape():
    prefix = Model(start=1).save()
    with tf.Graph().as_default(), tf.Session() as session:
        head = tf.get_variable("head", initializer=[0.0], validate_shape=False, use_resource=True)
        tf.train.Saver([head]).restore(session, prefix)
        assert session.run(head).tolist() == [1] * 847


@probe
def keeps_object_based_checkpoints():
    if RELEASE < (1, 12):
        return "no object-based checkpoints"
    with tf.Graph().as_default(), tf.Session() as session:
        variable = tf.get_variable("kernel", initializer=[3.0], use_resource=True)
        session.run(variable.initializer)
        prefix = tf.train.Checkpoint(kernel=variable).save("./objects")
        session.run(variable.assign([0.0]))
        tf.train.Saver([variable]).restore(session, prefix)
        assert session.run(variable) == 3


@probe
def stale_cache_on_the_command_line():
    prefix = Model().save()
    write("data/poems/corpus-info.json", b'{"vocab_size": 547}')
    write("data/poems/cache.pkl", b"no pickle")
    write("run/vocab.txt", b"word\n" * 847)
    sys.argv.append("--data_dir=data/poems")
    error = error_of(Model(547).restore, prefix)
    sys.argv.pop()
    says(
        error,
        "vocab_size in data/poems/corpus-info.json",
        "data/poems/cache.pkl",
        "run/vocab.txt, which has 847",
    )
    assert os.path.exists("data/poems/cache.pkl")


@probe
def mismatch_under_a_name_map_or_a_supervisor():
    prefix = Model().save()
    with tf.Graph().as_default():
        saver = tf.train.Saver({"head": tf.get_variable("classifier", [547])})
        says(error_of(saver.restore, tf.Session(), prefix), "head: [847] in the checkpoint, [547]")
        supervisor = tf.train.Supervisor(logdir="run", saver=saver, summary_op=None, summary_writer=None)
        says(error_of(supervisor.prepare_or_wait_for_session), "head: [847] in the checkpoint, [547]")


@probe
def keeps_remote_paths():
    prefix = "file://" + os.path.abspath(Model(start=1).save())
    assert Model().warm_start(prefix, {"/": "/"}) == [1, 1, 1]
    error = error_of(Model(scope="other/").restore, prefix)
    assert isinstance(error, tf.errors.NotFoundError) and "does not fit" not in str(error)
