"""Says which setting brings back a name of Keras 2, when code fails on one."""

from typing import Any

import shims
from shims.patches.keras.backend_names import BACKEND_NAMES
from shims.tables import Edits

_MODULES = """
    engine objectives backend.tensorflow_backend backend.common wrappers.scikit_learn preprocessing.text
    layers.core layers.convolutional layers.pooling layers.recurrent layers.normalization layers.merge
    layers.embeddings layers.wrappers layers.advanced_activations layers.noise layers.experimental
    utils.np_utils utils.generic_utils utils.data_utils utils.layer_utils utils.conv_utils utils.vis_utils
"""
_NAMES = {
    "keras": "engine objectives experimental",
    "keras.utils": "np_utils generic_utils data_utils conv_utils layer_utils vis_utils multi_gpu_model",
    "keras.layers": "CuDNNLSTM CuDNNGRU LocallyConnected1D LocallyConnected2D merge core experimental",
    "keras.preprocessing": "text",
    "keras.preprocessing.image": "ImageDataGenerator",
    "keras.backend": " ".join(BACKEND_NAMES),
}


@shims.patch(
    "keras-2-hint",
    framework="keras",
    versions=">=3.0",
    cause="The name is in Keras 2 only, and the two versions cannot be mixed in one model.",
    change="The lookup fails as before, and the error gives the setting that runs Keras 2 code.",
    before="ModuleNotFoundError: No module named 'keras.engine'",
    after="ModuleNotFoundError: No module named 'keras.engine'. This is Keras 2 code. To run it as such, "
    "set SHIMS_AS_OF=keras==2.2.4 (or use `shims run --as-of keras==2.2.4`), "
    "or better, give the code's own pins or date.",
    reference="The package tf-keras, which continues Keras 2",
)
def keras_2_hint(keras: Any, edits: Edits) -> None:
    """The error for a name of Keras 2 gives the setting that brings it back."""
    import sys

    from shims.support.period_hint import Hint

    hint = Hint(edits, "Keras 2", "keras==2.2.4", "keras-2")
    hint.on_modules("keras." + name for name in _MODULES.split())
    for module, names in _NAMES.items():
        if module in sys.modules:
            hint.on_attributes(sys.modules[module], names.split().__contains__)
