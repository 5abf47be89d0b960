"""`tf.estimator` for one process and one device."""

from typing import Any

from tensorflow.python.training import training as _training

from shims.patches.tensorflow.old.estimator import canned as _canned
from shims.patches.tensorflow.old.estimator.alternating import train_and_evaluate
from shims.patches.tensorflow.old.estimator.exporting import (
    BestExporter,
    Exporter,
    FinalExporter,
    LatestExporter,
)
from shims.patches.tensorflow.old.estimator.running import Estimator
from shims.patches.tensorflow.old.estimator.specs import (
    EstimatorSpec,
    EvalSpec,
    ModeKeys,
    RunConfig,
    TrainSpec,
    WarmStartSettings,
)
from shims.tables import placeholder as _placeholder
from shims.tables import written_before as _written_before

__all__ = [
    "BestExporter",
    "Estimator",
    "EstimatorSpec",
    "EvalSpec",
    "Exporter",
    "FinalExporter",
    "LatestExporter",
    "ModeKeys",
    "RunConfig",
    "TrainSpec",
    "WarmStartSettings",
    "train_and_evaluate",
]
_CANNED = ("DNNClassifier", "DNNRegressor", "LinearClassifier", "LinearRegressor")
_WHY = (
    "it is not among the parts that are rebuilt (see `shims show tf-estimator-names`). "
    "The last TensorFlow with Estimators is 2.15."
)


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    if name in _CANNED and _written_before("tensorflow", "2.0"):
        return getattr(_canned, name)
    in_training = name.endswith(("Hook", "Listener", "Timer", "Error")) or name.startswith(
        ("SessionRun", "Vocab")
    )
    if in_training and hasattr(_training, name):
        return getattr(_training, name)
    return _placeholder(f"tf.estimator.{name}", _WHY)
