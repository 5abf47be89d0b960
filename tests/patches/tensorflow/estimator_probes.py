"""`tf.estimator`, and `tf.contrib.tpu` without a TPU."""

import os
import tempfile

import numpy as np
import tensorflow as tf
from graph_work import noise


def _model(features, labels, mode, params):
    guess = features["x"][:, 0] * tf.get_variable("slope", initializer=params["start"])
    if mode == tf.estimator.ModeKeys.PREDICT:
        return tf.estimator.EstimatorSpec(mode, {"guess": guess, "x": features["x"]})
    loss = tf.losses.mean_squared_error(labels, guess)
    with tf.control_dependencies([loss]):
        step = tf.train.MomentumOptimizer(0.1, 0.5).minimize(loss, tf.train.get_global_step())
    metrics = {"error": tf.metrics.mean_absolute_error(labels, guess)}
    return tf.estimator.EstimatorSpec(mode, loss=loss, train_op=step, eval_metric_ops=metrics)


def _data(labels=None, epochs=1):
    features = {"x": noise(5, 2), "word": np.array(list("abcab")), "weight": abs(noise(5))}
    labels = noise(5, 3)[:, 0] if labels is None else labels
    return tf.estimator.inputs.numpy_input_fn(features, labels, 2, epochs, shuffle=False)


def training_resumes_evaluates_and_predicts():
    estimator = tf.estimator.Estimator(_model, tempfile.mkdtemp(dir="."), params={"start": 2.0})
    estimator.train(_data(epochs=None), steps=2).train(_data()).train(_data(), max_steps=3)
    warm = tf.estimator.Estimator(
        _model, tempfile.mkdtemp(dir="."), params={"start": 9.0}, warm_start_from=estimator.model_dir
    )
    return [
        {name: estimator.get_variable_value(name) for name in estimator.get_variable_names()},
        os.path.basename(estimator.latest_checkpoint()),
        estimator.evaluate(_data()),
        warm.evaluate(_data(), steps=1),
        list(estimator.predict(_data(), predict_keys=["guess"])),
    ]


def checkpoints_are_evaluated_and_exported_during_training():
    def receive():
        inputs = {"x": tf.placeholder(tf.float32, [None, 2])}
        return tf.estimator.export.ServingInputReceiver(inputs, inputs)

    config = tf.estimator.RunConfig(
        tempfile.mkdtemp(dir="."), save_checkpoints_steps=2, keep_checkpoint_max=1
    )
    estimator = tf.estimator.Estimator(_model, config=config, params={"start": 2.0})
    kinds = tf.estimator.FinalExporter, tf.estimator.LatestExporter, tf.estimator.BestExporter
    exporters = [kind(kind.__name__, receive) for kind in kinds]
    results, (folder, latest, _) = tf.estimator.train_and_evaluate(
        estimator,
        tf.estimator.TrainSpec(_data(epochs=None), 4),
        tf.estimator.EvalSpec(_data(), exporters=exporters, throttle_secs=0),
    )
    with tf.Graph().as_default(), tf.Session() as session:
        signature = tf.saved_model.loader.load(session, ["serve"], folder).signature_def["serving_default"]
        guess = session.run(signature.outputs["guess"].name, {signature.inputs["x"].name: noise(1, 2)})
    exports = [len(os.listdir(os.path.dirname(each))) for each in (folder, latest)]
    return [
        results,
        guess,
        exports,
        [name for name in os.listdir(config.model_dir) if name.endswith(".index")],
    ]


def a_tpu_estimator_runs_on_the_cpu():
    tpu = tf.contrib.tpu

    def data(params):
        return tf.data.Dataset.from_tensor_slices(({"x": noise(6, 2)}, noise(6))).batch(params["batch_size"])

    def model(features, labels, mode, params):
        spec = _model(features, labels, mode, params)
        metrics = (lambda labels: {"mean": tf.metrics.mean(labels)}, [labels])
        return tpu.TPUEstimatorSpec(mode, loss=spec.loss, train_op=spec.train_op, eval_metrics=metrics)

    config = tpu.RunConfig(tpu.TPUConfig(num_shards=8), master=None, model_dir=tempfile.mkdtemp(dir="."))
    estimator = tpu.TPUEstimator(model, None, config, {"start": 1.0}, False, 2, 4)
    return estimator.train(data).evaluate(data)


def canned_estimators():
    column = tf.feature_column
    words = column.categorical_column_with_vocabulary_list("word", list("abc"))
    sparse = [column.numeric_column("x", [2]), words]
    dense = [sparse[0], column.embedding_column(words, 2)]
    with tf.Graph().as_default(), tf.Session() as session:
        shapes = {
            "hiddenlayer_0/kernel": (4, 3),
            "logits/kernel": (3, 3),
            "input_from_feature_columns/input_layer/word_embedding/embedding_weights": (3, 2),
        }
        for name, shape in shapes.items():
            session.run(tf.Variable(noise(*shape), name=f"dnn/{name}").initializer)
        start = tf.estimator.WarmStartSettings(
            tf.train.Saver().save(session, "./start"), ".*(kernel|embedding_weights)"
        )
    folders = (tempfile.mkdtemp(dir=".") for _ in range(4))
    made = [
        (
            tf.estimator.DNNClassifier(
                [3], dense, next(folders), 3, None, list("pqr"), warm_start_from=start
            ),
            np.array(list("pqrrq")),
        ),
        (
            tf.estimator.LinearClassifier(sparse, next(folders), weight_column="weight"),
            np.array([0, 1, 1, 0, 1]),
        ),
        (
            tf.estimator.DNNRegressor(
                [3], dense, next(folders), label_dimension=3, batch_norm=True, warm_start_from=start
            ),
            noise(5, 3),
        ),
        (tf.estimator.LinearRegressor(sparse, next(folders)), None),
    ]
    return [
        [
            each.train(_data(labels)).get_variable_names(),
            each.evaluate(_data(labels)),
            next(each.predict(_data(labels))),
        ]
        for each, labels in made
    ]
