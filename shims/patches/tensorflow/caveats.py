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
    summary="Under a graph seed, an op's own seed follows from its place, and today's layers build other ops.",
    advice="Seeded runs repeat, but may start from other weights than the author's. Compare means over several seeds.",
    apis=["tensorflow.set_random_seed", "tensorflow.random.set_random_seed"],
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
    "2.4",
    summary="On Ampere and later GPUs, float32 products and convolutions round their inputs to TensorFloat-32.",
    advice="Call `tf.config.experimental.enable_tensor_float_32_execution(False)` for full precision.",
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
caveat(
    "tensorflow",
    "2.5",
    summary="`TextVectorization` no longer pads its counts to `max_tokens`.",
    advice="Pass `pad_to_max_tokens=True`.",
    apis=["tensorflow.keras.layers.experimental.preprocessing.TextVectorization(!pad_to_max_tokens)"],
)
