"""Removed metrics and plots."""

from typing import Any, Callable

import numpy as np
from sklearn import metrics
from sklearn.utils.multiclass import type_of_target


def jaccard_similarity_score(
    y_true: Any, y_pred: Any, normalize: bool = True, sample_weight: Any = None
) -> Any:
    """It was the accuracy, except for several labels per sample."""
    if type_of_target(y_true) != "multilabel-indicator":
        return metrics.accuracy_score(y_true, y_pred, normalize=normalize, sample_weight=sample_weight)
    counts = metrics.multilabel_confusion_matrix(y_true, y_pred, samplewise=True)
    shared, either = counts[:, 1, 1], counts.sum(axis=(1, 2)) - counts[:, 0, 0]
    scores = np.where(either, shared / np.maximum(either, 1), 1)
    if normalize:
        return np.average(scores, weights=sample_weight)
    return scores.sum() if sample_weight is None else np.dot(scores, sample_weight)


def _plot(display: str) -> Callable[..., Any]:
    def plot(estimator: Any, X: Any, y: Any = None, **kwargs: Any) -> Any:
        return getattr(metrics, display).from_estimator(estimator, X, kwargs.pop("y_true", y), **kwargs)

    return plot


plot_confusion_matrix, plot_det_curve = _plot("ConfusionMatrixDisplay"), _plot("DetCurveDisplay")
plot_precision_recall_curve, plot_roc_curve = _plot("PrecisionRecallDisplay"), _plot("RocCurveDisplay")
