"""Linear regressions that scaled, truncated or shaped their results otherwise."""

from typing import Any

from shims.patches.sklearn.kept_parameters import using
from shims.patches.sklearn.removed_defaults import NEEDS_PARAMETERS, keeping
from shims.tables import Call, Meaning, table

table(
    "sklearn-lars-normalize",
    "sklearn",
    [
        Meaning(
            "sklearn.linear_model:{Lars,LassoLars,LassoLarsIC,OrthogonalMatchingPursuit}.__init__",
            keeping("normalize", True),
        )
    ],
    changed="1.2",
    summary="Least-angle regression and matching pursuit scale their features",
    limits=NEEDS_PARAMETERS,
)


def unweighted_scales(
    call: Call, X: Any, y: Any, fit_intercept: bool, normalize: bool = False, *args: Any, **kwargs: Any
) -> Any:
    from shims.patches.sklearn.old.linear import preprocess_data

    if not (fit_intercept and normalize):
        return call(X, y, fit_intercept, normalize, *args, **kwargs)
    call.fired("normalize=True scales without the sample weights")
    if call.release >= (1, 1):
        kwargs["return_mean"] = True
    return preprocess_data(X, y, fit_intercept, normalize, *args, **kwargs)


table(
    "sklearn-normalize-weights",
    "sklearn",
    [
        Meaning(
            "sklearn.linear_model._base:_preprocess_data",
            unweighted_scales,
            through="sklearn",
            in_place=True,  # the linear models hold it as a static method
            when=lambda args, kwargs: kwargs.get("sample_weight") is not None,
        )
    ],
    versions=">=1.0,<1.2",
    changed="1.0",
    summary="`normalize=True` does not count the sample weights in its scales",
)


def full_rank(call: Call, model: Any, X: Any, *args: Any, **kwargs: Any) -> Any:
    """Only what is rounding noise counts as zero, as in scikit-learn 1.8."""
    import numpy as np

    if hasattr(X, "tocsr") or getattr(model, "tol", None) != 1e-6:
        return call(model, X, *args, **kwargs)
    values = np.asarray(X)
    precision = np.finfo(np.float32 if values.dtype == np.float32 else float).eps
    with using(model, tol=min(1e-6, float(precision * max(values.shape, default=1)))):
        call(model, X, *args, **kwargs)
    singular = getattr(model, "singular_", [1.0])
    if singular[getattr(model, "rank_", 1) - 1] < 1e-6 * singular[0]:
        call.fired("kept small singular values")
    return model


table(
    "sklearn-least-squares-rank",
    "sklearn",
    [
        Meaning(
            "sklearn.linear_model:LinearRegression.fit",
            full_rank,
            through="sklearn",
            public="sklearn.linear_model.LinearRegression",
        )
    ],
    changed="1.9",
    summary="`LinearRegression` keeps small singular values, as polynomial features need",
)


def predicting_a_column(call: Call, model: Any, *args: Any, **kwargs: Any) -> Any:
    """Set in the model, so that it holds wherever the model is loaded."""
    call(model, *args, **kwargs)
    if model._predict_1d:
        call.fired("a flat target is predicted as a column")
        model._predict_1d = False
    return model


table(
    "sklearn-pls-columns",
    "sklearn",
    [
        Meaning(
            "sklearn.cross_decomposition._pls:_PLS.fit",
            predicting_a_column,
            through="sklearn",
            public="sklearn.cross_decomposition.PLSRegression",
        )
    ],
    changed="1.3.1",
    date="2023-09-21",
    summary="PLS models predict a column, even for a flat target",
)
