"""Two installs on which the patches of Keras would otherwise be left out without a word."""

import sys
from typing import Any, Dict, List

import shims
from shims.support import keras_age
from shims.tables import Edits

# The last change of meaning in Keras 2.
_BEFORE_2_12: Dict[str, Any] = {
    "framework": "tensorflow",
    "changed": "2.12",
    "date": "2023-03-20",
    "implied_by": {"keras": "2.12"},
}


@shims.patch(
    "tf-legacy-keras-setting",
    versions=">=2.16",
    **_BEFORE_2_12,
    cause="With TF_USE_LEGACY_KERAS set, TensorFlow does not import `keras`, for which the Keras patches wait.",
    change="It is imported.",
)
def legacy_keras_setting(tensorflow: Any, edits: Edits) -> None:
    """The Keras patches also hold under TF_USE_LEGACY_KERAS."""
    from importlib.util import find_spec

    if "keras" not in sys.modules and find_spec("keras"):
        __import__("keras")
        edits.fired("imported keras, for its patches")


@shims.patch(
    "tf-keras-out-of-reach",
    versions=">=2.0,<2.13",
    **_BEFORE_2_12,
    cause="The Keras patches need Keras 2.13 or later. An earlier one may still be newer than the code.",
    change="When the program makes its first model, a line on stderr names the changes that are not undone.",
)
def keras_out_of_reach(tensorflow: Any, edits: Edits) -> None:
    """Says which changes in Keras are not undone on TensorFlow 2.0 to 2.12."""
    asked: List[bool] = []

    def construct(original: Any, *args: Any, **kwargs: Any) -> None:
        if not asked:
            asked.append(True)
            names = keras_age.wanted_patches(edits.release)
            if names:
                edits.tell(
                    "this Keras is newer than the code, and results may differ. "
                    f"These patches need TensorFlow 2.13 or later: {', '.join(names)}"
                )
        original(*args, **kwargs)

    # From 2.6 on `tf.keras` is the package `keras`.
    package = "keras" if edits.release >= (2, 6) else "tensorflow.python.keras"
    edits.on_import(
        f"{package}.engine.training", lambda module, edits: edits.wrap(module.Model, "__init__", construct)
    )
