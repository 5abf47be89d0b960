"""Keras 2 in place of Keras 3, for old code."""

from typing import Any

import shims
from shims.patches.keras import graph_models, h5_files, lambda_trust, layout, source
from shims.patches.keras.backend_names import BACKEND_NAMES
from shims.support import keras_age
from shims.tables import Edits, Name

_MODULES = """
    layers.core layers.convolutional layers.pooling layers.recurrent layers.normalization layers.merge
    layers.embeddings layers.wrappers layers.advanced_activations layers.noise layers.local utils.np_utils
    utils.generic_utils utils.data_utils utils.layer_utils utils.conv_utils utils.vis_utils
""".split()
# By class and by a release that lacks them.
_METHODS = {
    ("sequential:Sequential", "2.6"): "predict_classes predict_proba",
    ("training:Model", "2.13"): "_make_predict_function _layers",
    ("base_layer:Layer", "2.13"): "apply get_updates_for get_losses_for assert_input_compatibility",
}


@shims.patch(
    "keras-2",
    framework="keras",
    versions=">=2.13",
    changed="3.0",
    date="2024-03-09",
    implied_by={"tensorflow": "2.16"},
    rows=[
        Name(f"{home}.engine.{owner}.{name}", f".old.removed_methods:{name}", removed, versions=versions)
        for home, versions in source.HOMES.items()
        for (owner, removed), names in _METHODS.items()
        for name in names.split()
    ],
    symptoms=[
        "No module named 'keras.engine'",
        *(f"No module named 'keras.{name}'" for name in _MODULES),
        "No module named 'keras.preprocessing.text'",
        "No module named 'keras.wrappers.scikit_learn'",
        "No module named 'keras.backend.tensorflow_backend'",
        "No module named 'tensorflow.keras.layers.experimental'",
        "module 'keras' has no attribute 'engine'",
        "module 'keras.backend' has no attribute",
        "cannot import name 'np_utils' from 'keras.utils'",
        "cannot import name 'multi_gpu_model' from 'keras.utils'",
        "cannot import name 'ImageDataGenerator' from 'keras.preprocessing.image'",
        "cannot import name 'CuDNNLSTM' from 'keras.layers'",
        "is not available with Keras 3",
        "is not supported in Keras 3",
        "A KerasTensor cannot be used as input to a TensorFlow function",
        "object has no attribute 'fit_generator'",
        "The filename must end in `.weights.h5`",
        *h5_files.SYMPTOMS,
    ],
    apis=[
        *(
            "keras." + name
            for name in """
                engine objectives backend.tensorflow_backend backend.common wrappers.scikit_learn
                layers.experimental layers.CuDNNLSTM layers.CuDNNGRU
                utils.multi_gpu_model preprocessing.text preprocessing.image.ImageDataGenerator
                Model.fit_generator Model.predict_generator Model.evaluate_generator
                Sequential.predict_classes Sequential.predict_proba
            """.split()
        ),
        *("keras." + name for name in _MODULES),
        *("keras.backend." + name for name in BACKEND_NAMES),
        "tensorflow.python.keras",
        "tensorflow.keras.layers.experimental",
        "tensorflow.keras.wrappers.scikit_learn",
        "tensorflow.keras.mixed_precision.experimental",
        "tensorflow.compat.v1.layers",
        "tensorflow.compat.v1.keras",
        "tensorflow.compat.v1.nn.rnn_cell",
    ],
    cause="From TensorFlow 2.16 on, `keras` and `tf.keras` are Keras 3, a rewrite without graph mode, "
    "`keras.engine` or most of `keras.backend`.",
    change="For old code `keras`, `tf.keras` and `tensorflow.python.keras` are tf-keras, with the modules and "
    "methods that Keras 2 dropped over the years. Today's libraries still get Keras 3. "
    "`tf.compat.v1.layers` and `tf.compat.v1.keras` work again. Keras 2.13 to 2.15 serve in place of tf-keras.",
    limits="Beside Keras 3 it needs tf-keras, from the extra `ml-shims[tf1]`. "
    "A Keras 2 model cannot be handed to a library that expects Keras 3. `load_model` runs the code of a "
    "Lambda layer only from a file in SHIMS_TRUST, or one that the process saved; that code loads only on "
    "the Python that saved it.",
)
def keras_2(keras: Any, edits: Edits) -> None:
    """`keras` and `tf.keras` are Keras 2."""
    if source.package() == "tf_keras":
        source.when_loaded(edits, lambda_trust.install)
    elif not keras_age.tensorflow_was_before("{}.{}".format(*edits.release)):
        return
    layout.show_keras_2(edits)
    source.when_loaded(edits, _take_old_arguments)
    source.when_loaded(edits, graph_models.install)


def _take_old_arguments(edits: Edits) -> None:
    import tensorflow.compat.v1 as tf

    base_layer, base_layer_v1, data_adapter = source.modules(
        "engine.base_layer engine.base_layer_v1 engine.data_adapter"
    )

    def add_update(original: Any, layer: Any, updates: Any, inputs: Any = None) -> None:
        """Keras now works out the inputs by itself. An update could also be a pair of variable and value."""
        has_pairs = isinstance(updates, list) and any(isinstance(each, tuple) for each in updates)
        if has_pairs or inputs is not None:
            edits.fired("add_update with its old arguments")
        if has_pairs:
            updates = [tf.assign(*each) if isinstance(each, tuple) else each for each in updates]
        original(layer, updates)

    def check_positive(original: Any, name: str, value: Any) -> Any:
        """No workers meant reading on the main thread, and no epochs meant no training. Both still work."""
        if value == 0 and name in ("workers", "epochs"):
            edits.fired(f"{name}=0")
            return value
        return original(name, value)

    if hasattr(data_adapter, "_check_positive"):
        edits.wrap(data_adapter, "_check_positive", check_positive)
    for cls in (base_layer.Layer, base_layer_v1.Layer):
        edits.wrap(cls, "add_update", add_update)
