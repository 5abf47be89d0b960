"""Input that scikit-learn now refuses on purpose."""

from typing import Any

from shims.patches.sklearn.kept_parameters import using
from shims.tables import DECLINED, Call, Retry, table


def from_matrix(call: Call, array: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    call.fired("a matrix as an array")
    return call.again(np.asarray(array), *args, **kwargs)


def mixed_names(call: Call, X: Any) -> None:
    call.fired("ignored column names of mixed types")


def collinear_features(call: Call, model: Any, *args: Any, **kwargs: Any) -> Any:
    if model.tol == 0:
        return DECLINED
    call.fired("QuadraticDiscriminantAnalysis: fitted although the features are collinear")
    with using(model, tol=0.0):
        return call.again(model, *args, **kwargs)


table(
    "sklearn-old-inputs",
    "sklearn",
    [
        Retry(
            "sklearn.utils.validation:check_array",
            TypeError,
            "np.matrix is not supported",
            from_matrix,
            "1.2",
            through="sklearn",
        ),
        Retry(
            "sklearn.utils.validation:_get_feature_names",
            TypeError,
            "Feature names are only supported if all input features have string names",
            mixed_names,
            "1.2",
            through="sklearn",
        ),
        Retry(
            "sklearn.discriminant_analysis:QuadraticDiscriminantAnalysis.fit",
            ValueError,
            "The covariance matrix of class ... is not full rank",
            collinear_features,
            "1.8",
            through="sklearn",
        ),
    ],
    kind="period",
    summary="`np.matrix` as input, column names of mixed types, and collinear features in QDA",
    cause="scikit-learn 1.2 and 1.8 made these errors. `todense()` gives a matrix.",
    change="A matrix is read as an array, such names are ignored, and the fit goes ahead.",
    limits="Columns with such names are matched by position, as they were.",
)
