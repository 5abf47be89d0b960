"""Isolation forests, local outlier factors and robust covariances."""

from typing import Any

from shims.patches.sklearn.removed_defaults import NEEDS_PARAMETERS, keeping
from shims.patches.sklearn.saved_models import require_when_loaded
from shims.tables import Call, Default, Meaning, table


def old_depths(call: Call, sizes: Any) -> Any:
    import numpy as np

    sizes = np.asarray(sizes)
    if (sizes <= 2).any():
        call.fired("the old depths of small leaves")
    return np.select([sizes <= 1, sizes == 2], [1.0, 2 * np.euler_gamma - 1], call(sizes))


def _is_fitted(forest: Any) -> bool:
    return "estimators_" in vars(forest)


table(
    "sklearn-isolation-depths",
    "sklearn",
    [
        Meaning(
            f"sklearn.ensemble.{module}:_average_path_length",
            old_depths,
            through="sklearn",
            versions=versions,
            public="sklearn.ensemble.IsolationForest",
        )
        for module, versions in (("iforest", "<0.22"), ("_iforest", ">=0.22"))
    ],
    function=lambda sklearn, edits: require_when_loaded(
        edits, "sklearn.ensemble", "IsolationForest", _is_fitted
    ),
    changed="0.21",
    summary="`IsolationForest` has its old depths for leaves of one or two samples",
    limits="A saved forest refuses to load without this patch.",
)
table(
    "sklearn-contamination",
    "sklearn",
    [
        Default(
            "sklearn.ensemble:IsolationForest.__init__ sklearn.neighbors:LocalOutlierFactor.__init__",
            "contamination",
            0.1,
        ),
        Meaning("sklearn.ensemble:IsolationForest.__init__", keeping("behaviour", "old")),
    ],
    changed="0.22",
    summary="Outlier detectors take a tenth of the data for outliers, and `IsolationForest` does not shift its scores",
    limits=NEEDS_PARAMETERS,
)


def corrected_by_median(call: Call, model: Any, data: Any) -> Any:
    import numpy as np
    from scipy.stats import chi2

    call.fired("scaled a covariance by the median distance")
    covariance = call(model, data)
    factor = np.median(model.dist_) / chi2.median(data.shape[1])
    model.dist_ /= factor
    return covariance * factor


def reweighted_without_factor(call: Call, model: Any, data: Any) -> Any:
    import numpy as np

    location, covariance, support = call(model, data)
    model._set_covariance(covariance)
    model.dist_ = np.einsum("ij,jk,ik->i", data - location, model.get_precision(), data - location)
    return location, covariance, support


table(
    "sklearn-robust-covariance",
    "sklearn",
    [
        Meaning("sklearn.covariance:MinCovDet.correct_covariance", corrected_by_median, through="sklearn"),
        Meaning(
            "sklearn.covariance:MinCovDet.reweight_covariance", reweighted_without_factor, through="sklearn"
        ),
    ],
    changed="1.8",
    summary="`MinCovDet` and `EllipticEnvelope` scale their covariance by the median distance",
    apis=["sklearn.covariance.MinCovDet", "sklearn.covariance.EllipticEnvelope"],
)
