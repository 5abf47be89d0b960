"""The old estimates of discriminants, least squares, Gaussian processes, quantiles and pairwise votes."""

import numpy as np
from scipy.special import expit
from sklearn.utils import resample

from shims.core.callers import written_before
from shims.patches.sklearn._kept import using
from shims.support.failed_calls import DECLINED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits
    from shims.support.failed_calls import FailedCall


def against_the_rest(edits: "Edits", original: "Any", model: "Any", X: "Any") -> "Any":
    scores = model.decision_function(X)
    if scores.ndim == 1:
        return original(model, X)
    edits.fired("probabilities of each class against the rest")
    return expit(scores) / expit(scores).sum(axis=1, keepdims=True)


def pooled_variance(edits: "Edits", original: "Any", model: "Any", X: "Any", y: "Any") -> None:
    original(model, X, y)
    edits.fired("divided by the degrees of freedom")
    ratio, log_priors = 1 - len(model.classes_) / X.shape[0], np.log(model.priors_)
    model.scalings_, model.coef_ = model.scalings_ * ratio**0.5, model.coef_ * ratio
    model.intercept_ = (model.intercept_ - log_priors) * ratio + log_priors


def class_variance(edits: "Edits", original: "Any", model: "Any", X: "Any") -> "Any":
    edits.fired("divided by the degrees of freedom")
    centre = X.mean(axis=0)
    return original(model, centre + (X - centre) * (len(X) / (len(X) - 1)) ** 0.5)


def collinear_features(call: "FailedCall") -> "Any":
    model = call.args[0]
    if not call.says("not full rank") or model.tol == 0:
        return DECLINED
    call.fire("fitted although the features are collinear")
    with using(model, tol=0.0):
        return call.again()


def only_centred(edits: "Edits", original: "Any", model: "Any", X: "Any", y: "Any") -> "Any":
    if not model.normalize_y:
        return original(model, X, y)
    edits.fired("centred the targets, and did not scale them")
    mean = np.asarray(y).mean(axis=0)
    with using(model, normalize_y=False):
        original(model, X, np.asarray(y) - mean)
    model._y_train_mean = mean
    return model


def fixed_kernel(edits: "Edits", original: "Any", model: "Any", X: "Any", y: "Any") -> "Any":
    if model.kernel is not None:
        return original(model, X, y)
    edits.fired("left the default kernel as it is")
    with using(model, optimizer=None):
        return original(model, X, y)


def as_column(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    predictions = original(*args, **kwargs)
    if predictions.ndim == 2:
        return predictions
    edits.fired("predicted a column")
    return predictions[:, None]


def full_rank(
    edits: "Edits", original: "Any", model: "Any", X: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    """Only what is rounding noise counts as zero, as in scikit-learn 1.8."""
    if hasattr(X, "tocsr") or getattr(model, "tol", None) != 1e-6:
        return original(model, X, *args, **kwargs)
    values = np.asarray(X)
    precision = np.finfo(np.float32 if values.dtype == np.float32 else float).eps
    with using(model, tol=min(1e-6, float(precision * max(values.shape, default=1)))):
        original(model, X, *args, **kwargs)
    singular = getattr(model, "singular_", [1.0])
    if singular[getattr(model, "rank_", 1) - 1] < 1e-6 * singular[0]:
        edits.fired("kept small singular values")
    return model


def interpolated_quantiles(
    edits: "Edits", original: "Any", model: "Any", X: "Any", random: "Any", sample_weight: "Any" = None
) -> None:
    if sample_weight is not None:
        return original(model, X, random, sample_weight)
    edits.fired("interpolated the quantiles")
    if not written_before("sklearn", "0.21"):
        model.n_quantiles_ = min(model.n_quantiles, len(X))
        model.references_ = np.linspace(0, 1, model.n_quantiles_)
    too_many = model.subsample is not None and model.subsample < len(X)
    if too_many and not written_before("sklearn", "1.5"):
        X = resample(X, replace=False, n_samples=model.subsample, random_state=random)
    elif too_many:
        X = np.column_stack([column[random.choice(len(X), model.subsample, replace=False)] for column in X.T])
    model.quantiles_ = np.maximum.accumulate(np.nanpercentile(X, 100 * model.references_, axis=0))
    return None


def votes_and_confidences(
    edits: "Edits", original: "Any", predictions: "Any", confidences: "Any", n_classes: int
) -> "Any":
    edits.fired("scaled the confidences by the largest")
    firsts, seconds = (np.eye(n_classes)[members] for members in np.triu_indices(n_classes, 1))
    votes = (predictions == 0) @ firsts + (predictions == 1) @ seconds
    sums = confidences @ (seconds - firsts)
    return votes if sums.max() == sums.min() else votes + sums * (0.5 - np.finfo(float).eps) / abs(sums).max()
