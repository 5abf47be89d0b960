"""Metrics and curves that gave other values."""

from typing import Any

from shims.tables import Call, Default, Meaning, table


def variance_weighted_score(call: Call, model: Any, X: Any, y: Any, sample_weight: Any = None) -> Any:
    import numpy as np
    from sklearn import metrics

    if np.shape(y)[1:] in ((), (1,)) or type(model).__name__ == "MultiOutputRegressor":
        return call(model, X, y, sample_weight)
    call.fired("score(multioutput='variance_weighted')")
    return metrics.r2_score(y, model.predict(X), sample_weight=sample_weight, multioutput="variance_weighted")


table(
    "sklearn-multioutput-score",
    "sklearn",
    [Meaning("sklearn.base:RegressorMixin.score", variance_weighted_score, through="sklearn")],
    changed="0.23",
    summary="The `score` of a regressor weighs its outputs by their variance",
)


def until_full_recall(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    precision, recall, thresholds = call(*args, **kwargs)
    first = max(int(np.count_nonzero(recall == recall[0])) - 1, 0)
    if first:
        call.fired("the curve ends at full recall")
    return precision[first:], recall[first:], thresholds[first:]


table(
    "sklearn-precision-recall",
    "sklearn",
    [Meaning("sklearn.metrics:precision_recall_curve", until_full_recall, in_place=True)],
    changed="1.1",
    summary="`precision_recall_curve` ends where the recall is full",
)


def finite_threshold(call: Call, *args: Any, **kwargs: Any) -> Any:
    false_rates, true_rates, thresholds = call(*args, **kwargs)
    call.fired("the first threshold is the top score plus one")
    thresholds[0] = thresholds[1] + 1
    return false_rates, true_rates, thresholds


table(
    "sklearn-roc-threshold",
    "sklearn",
    [Meaning("sklearn.metrics:roc_curve", finite_threshold, in_place=True)],
    changed="1.3",
    summary="The first threshold of `roc_curve` is the top score plus one, not infinity",
)

table(
    "sklearn-mutual-information",
    "sklearn",
    [
        Default("sklearn.metrics:normalized_mutual_info_score", "average_method", "geometric", in_place=True),
        Default("sklearn.metrics:adjusted_mutual_info_score", "average_method", "max", in_place=True),
    ],
    changed="0.22",
    summary="Mutual information is normalised by the geometric mean, or adjusted by the maximum",
)
