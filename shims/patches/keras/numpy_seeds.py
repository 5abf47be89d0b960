"""Draws the seeds of initializers and dropout masks from NumPy, in the standalone Keras's order."""

import copy
from typing import Any

import shims
from shims.patches.keras import source, standalone
from shims.tables import Edits

_SEEDS = 10_000_000


@shims.patch(
    "keras-numpy-seeds",
    **standalone.UNTIL_2_4,
    cause="The standalone Keras drew the seed of each initializer and dropout mask from NumPy, so "
    "`np.random.seed` fixed the weights, and building a model moved NumPy's generator on.",
    change="It does so again, and a seeded program starts from its old weights.",
    limits=standalone.LIMITS + " Only in graph mode.",
)
def numpy_seeds(keras: Any, edits: Edits) -> None:
    """`np.random.seed` decides initial weights and dropout masks."""
    source.when_loaded(edits, _install)


def _install(edits: Edits) -> None:
    import numpy as np
    import tensorflow.compat.v1 as tf

    backend, initializers, base_layer_v1 = source.modules("backend initializers engine.base_layer_v1")

    def add_weight(original: Any, layer: Any, *args: Any, **kwargs: Any) -> Any:
        if standalone.made(layer) and kwargs.get("initializer") is not None:
            initializer = initializers.get(kwargs["initializer"])
            if isinstance(initializer, tf.orthogonal_initializer):
                kwargs["initializer"] = lambda shape, dtype, **_: tf.constant(
                    _orthogonal(initializer, shape), dtype
                )
                edits.fired("an orthogonal matrix from NumPy")
            elif _is_unseeded(initializer):
                kwargs["initializer"] = initializer = copy.copy(initializer)
                initializer.seed = np.random.randint(_SEEDS)
                edits.fired("an initializer's seed from NumPy")
        return original(layer, *args, **kwargs)

    def make_seed(original: Any, generator: Any) -> Any:
        seed = original(generator)
        if seed is None and standalone.in_use() and not tf.executing_eagerly_outside_functions():
            edits.fired("a random layer's seed from NumPy")
            return np.random.randint(_SEEDS)
        return seed

    edits.wrap(base_layer_v1.Layer, "add_weight", add_weight)
    edits.wrap(backend.RandomGenerator, "make_legacy_seed", make_seed)


def _is_unseeded(initializer: Any) -> bool:
    import tensorflow.compat.v1 as tf

    kinds = (
        tf.variance_scaling_initializer,
        tf.random_uniform_initializer,
        tf.random_normal_initializer,
        tf.truncated_normal_initializer,
    )
    return isinstance(initializer, kinds) and initializer.seed is None


def _orthogonal(initializer: Any, shape: Any) -> Any:
    import numpy as np
    import tensorflow.compat.v1 as tf

    shape = tf.TensorShape(shape).as_list()
    if initializer.seed is not None:
        np.random.seed(initializer.seed)
    noise = np.random.normal(size=shape).reshape(-1, shape[-1])
    left, _, right = np.linalg.svd(noise, full_matrices=False)
    return initializer.gain * (left if left.shape == noise.shape else right).reshape(shape)
