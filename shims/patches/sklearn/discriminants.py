"""Linear and quadratic discriminant analysis."""

from typing import Any

from shims.patches.sklearn.saved_models import has_many_classes, require_when_loaded
from shims.tables import Call, Meaning, table

LINEAR, QUADRATIC = "LinearDiscriminantAnalysis", "QuadraticDiscriminantAnalysis"
MODULE = "sklearn.discriminant_analysis"


def against_the_rest(call: Call, model: Any, X: Any) -> Any:
    from scipy.special import expit

    scores = model.decision_function(X)
    if scores.ndim == 1:
        return call(model, X)
    call.fired("probabilities of each class against the rest")
    return expit(scores) / expit(scores).sum(axis=1, keepdims=True)


table(
    "sklearn-discriminant-probabilities",
    "sklearn",
    [
        Meaning(
            f"{MODULE}:{LINEAR}.predict_proba",
            against_the_rest,
            through="sklearn",
            public=f"{MODULE}.{LINEAR}",
        )
    ],
    function=lambda sklearn, edits: require_when_loaded(edits, MODULE, LINEAR, has_many_classes),
    changed="0.21",
    summary="Linear discriminant analysis gives probabilities of each class against the rest",
    limits="A saved model of more than two classes refuses to load without this patch.",
)


def pooled_variance(call: Call, model: Any, X: Any, y: Any) -> None:
    import numpy as np

    call(model, X, y)
    call.fired("divided by the degrees of freedom")
    ratio, log_priors = 1 - len(model.classes_) / X.shape[0], np.log(model.priors_)
    model.scalings_, model.coef_ = model.scalings_ * ratio**0.5, model.coef_ * ratio
    model.intercept_ = (model.intercept_ - log_priors) * ratio + log_priors


def class_variance(call: Call, model: Any, X: Any) -> Any:
    call.fired("divided by the degrees of freedom")
    centre = X.mean(axis=0)
    return call(model, centre + (X - centre) * (len(X) / (len(X) - 1)) ** 0.5)


table(
    "sklearn-discriminant-variance",
    "sklearn",
    [
        Meaning(f"{MODULE}:{name}._solve_svd", function, through="sklearn", public=f"{MODULE}.{name}")
        for name, function in ((LINEAR, pooled_variance), (QUADRATIC, class_variance))
    ],
    changed="1.9.1",
    date="2026-09-10",
    summary="Discriminant analysis divides by the degrees of freedom, not by the number of samples",
)
