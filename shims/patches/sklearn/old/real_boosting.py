"""SAMME.R: AdaBoost on class probabilities (Zhu, Rosset, Zou and Hastie, "Multi-class AdaBoost")."""

from typing import Any, Iterator

import numpy as np

from shims.patches.sklearn.kept_parameters import kept


def _is_real(model: Any) -> bool:
    return kept(model, "algorithm") == "SAMME.R"


def _centred_logs(probabilities: Any) -> Any:
    logs = np.log(np.maximum(probabilities, np.finfo(probabilities.dtype).eps))
    return logs - logs.mean(axis=1, keepdims=True)


def _boost(original: Any, model: Any, step: int, X: Any, y: Any, weights: Any, random: Any) -> Any:
    if not _is_real(model):
        return original(model, step, X, y, weights, random)
    learner = model._make_estimator(random_state=random)
    learner.fit(X, y, sample_weight=weights)
    model.classes_, model.n_classes_ = learner.classes_, len(learner.classes_)
    probabilities = learner.predict_proba(X)
    error = np.average(model.classes_[probabilities.argmax(axis=1)] != y, weights=weights)
    if error > 0 and step < model.n_estimators - 1:
        margins = _centred_logs(probabilities)[model.classes_ == y[:, None]]
        weights = weights * np.exp(-model.learning_rate * margins)
    return weights, 1.0, error


def _decisions(model: Any, X: Any) -> Iterator[Any]:
    X, total = model._check_X(X), 0
    for count, learner in enumerate(model.estimators_, 1):
        total = total + (model.n_classes_ - 1) * _centred_logs(learner.predict_proba(X))
        mean: Any = total / count
        yield mean[:, 1] - mean[:, 0] if model.n_classes_ == 2 else mean


def staged_decision_function(original: Any, model: Any, X: Any) -> Any:
    return _decisions(model, X) if _is_real(model) else original(model, X)


def decision_function(original: Any, model: Any, X: Any) -> Any:
    if not _is_real(model) or not hasattr(model, "estimators_"):
        return original(model, X)
    last = None
    for decision in _decisions(model, X):
        last = decision
    return last
