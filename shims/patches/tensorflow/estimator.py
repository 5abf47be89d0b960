"""`tf.estimator`, which TensorFlow 2.16 dropped."""

from typing import Any

import shims
from shims.support import module_views
from shims.tables import Edits

_OLD = f"{__package__}.old.estimator"
_OUTPUTS = "tensorflow.python.saved_model.model_utils.export_output"
_PUBLIC = {
    "": _OLD,
    "export": f"{_OLD}.exporting {_OUTPUTS}",
    "inputs": f"{_OLD}.inputs",
    "tpu": f"{_OLD}.tpu",
}
_PRIVATE = {**_PUBLIC, **dict.fromkeys(("estimator", "model_fn", "run_config", "training", "exporter"), _OLD)}


@shims.patch(
    "tf-estimator-names",
    framework="tensorflow",
    changed="2.16",
    implied_by={"keras": "3.0"},
    symptoms=[
        "module 'tensorflow' has no attribute 'estimator'",
        "No module named 'tensorflow.python.estimator'",
    ],
    apis=["tensorflow.estimator"],
    cause="TensorFlow 2.16 dropped `tf.estimator`.",
    change="`Estimator` trains, evaluates, predicts and exports from the same checkpoints as before. With it come "
    "the specs, `RunConfig`, the hooks, `train_and_evaluate`, `inputs`, the exporters, and `tpu` with "
    "`use_tpu=False`. Code for TensorFlow 1 also gets `DNNClassifier`, `DNNRegressor`, `LinearClassifier` and "
    "`LinearRegressor`. The other names can be imported and subclassed.",
    limits="One process and one device: a cluster, several replicas or a TPU raise `shims.UnsupportedError`, and so "
    "does a name that is not listed here. `numpy_input_fn` shuffles each epoch as a whole, not through a queue.",
)
def estimator(tensorflow: Any, edits: Edits) -> None:
    """`tf.estimator`, for one process and one device."""
    module_views.Layout("tensorflow.estimator", _PUBLIC, closed=True).show(edits)
    module_views.Layout("tensorflow.python.estimator", _PRIVATE, closed=True).show(edits)
    module_views.Layout("tensorflow", {":estimator": "@tensorflow.estimator"}).show(edits)
    view = module_views.view("tensorflow.estimator")
    for name in ("tensorflow._api.v2.compat.v1", "tensorflow.compat.v1"):
        edits.on_import(name, lambda v1, edits: edits.set(v1, "estimator", view))
