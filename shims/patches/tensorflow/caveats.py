"""Changes in TensorFlow that no patch can undo."""

from shims.tables import Notice, caveat

caveat(
    "tensorflow",
    "2.0",
    summary="Parts of `tf.contrib` do not come back: `cudnn_rnn`, `quantize`, the estimators of `learn` and more.",
    advice="`shims show tf-contrib` lists the parts that do. The last release with the rest is 1.15.",
    apis=["tensorflow.contrib"],
    gone=True,
)
caveat(
    "tensorflow",
    "2.0",
    summary="Under a graph seed, random ops get other seeds after a layer that builds other ops today, such as "
    "batch normalization or an RNN.",
    advice="Up to such a layer the weights are the author's. After it, compare means over several seeds.",
    apis=["tensorflow.set_random_seed", "tensorflow.random.set_random_seed"],
    related=["keras.initializers"],
    name="tf-caveat-graph-seeds",
    rows=[
        Notice(
            "tensorflow.python.framework.random_seed:get_seed",
            shows=lambda seeds, args, kwargs: seeds[0] is not None and args[0] is None,
            through="tensorflow keras tf_keras tf_slim",
            in_place=True,
            public="tensorflow.set_random_seed",
        )
    ],
)
caveat(
    "tensorflow",
    "2.9",
    summary="On x86 CPUs, oneDNN kernels are on by default and sum in another order, so the last digits differ.",
    advice="Set TF_ENABLE_ONEDNN_OPTS=0.",
)
caveat(
    "tensorflow",
    "2.16",
    summary="Estimators come back for one device only, and most of the canned ones do not.",
    advice="The last release that has the rest is 2.15.",
    apis=[
        "tensorflow.estimator." + name
        for name in "BoostedTreesClassifier BoostedTreesRegressor DNNLinearCombinedClassifier".split()
    ],
    gone=True,
)
