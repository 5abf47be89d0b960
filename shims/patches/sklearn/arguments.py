"""Metrics are wrapped in place here and elsewhere, since scikit-learn's scorers and tables hold them."""

from typing import Any

from shims.patches.sklearn.log_loss import with_eps
from shims.tables import Argument, Call, table


def with_squared(call: Call, *args: Any, squared: bool, **kwargs: Any) -> Any:
    from sklearn import metrics

    return (call if squared else getattr(metrics, "root_" + call.name))(*args, **kwargs)


def with_needs(call: Call, *args: Any, **kwargs: Any) -> Any:
    probabilities, scores = kwargs.pop("needs_proba", False), kwargs.pop("needs_threshold", False)
    if probabilities and scores:
        raise ValueError("Set either needs_proba or needs_threshold to True, but not both.")
    if probabilities or scores:
        kwargs["response_method"] = (
            "predict_proba" if probabilities else ("decision_function", "predict_proba")
        )
    return call(*args, **kwargs)


def with_reorder(call: Call, x: Any, y: Any, reorder: Any) -> Any:
    import numpy as np

    order = np.lexsort((y, x)) if reorder is True else slice(None)
    return call(np.asarray(x)[order], np.asarray(y)[order])


def with_scaled_scores(call: Call, y_true: Any, y_prob: Any, normalize: bool, **kwargs: Any) -> Any:
    import numpy as np

    scores = np.asarray(y_prob)
    return call(y_true, (scores - scores.min()) / np.ptp(scores) if normalize else scores, **kwargs)


table(
    "sklearn-arguments",
    "sklearn",
    [
        Argument(
            "sklearn.utils.validation:{as_float_array,check_X_y,check_array}",
            "force_all_finite",
            "1.8",
            renamed="ensure_all_finite",
        ),
        Argument(
            "sklearn.metrics.pairwise:{check_pairwise_arrays,pairwise_distances}",
            "force_all_finite",
            "1.8",
            renamed="ensure_all_finite",
            in_place=True,
        ),
        Argument("sklearn.utils.validation:{check_array,check_X_y}", "warn_on_dtype", "0.23"),
        Argument(
            "sklearn.model_selection:{cross_val_predict,cross_val_score,cross_validate}",
            "fit_params",
            "1.6",
            renamed="params",
        ),
        Argument(
            "sklearn.model_selection:{learning_curve,permutation_test_score,validation_curve}",
            "fit_params",
            "1.8",
            renamed="params",
        ),
        Argument(
            "sklearn.cross_decomposition:{CCA,PLSCanonical,PLSRegression,PLSSVD}.fit", "Y", "1.7", renamed="y"
        ),
        Argument("sklearn.calibration:calibration_curve", "normalize", "1.3", adapt=with_scaled_scores),
        Argument(
            "sklearn.cluster._kmeans:_BaseKMeans.predict",
            "sample_weight",
            "1.5",
            public="sklearn.cluster.KMeans.predict",
        ),
        Argument("sklearn.cluster:k_means", "n_jobs precompute_distances", "1.0"),
        Argument("sklearn.feature_extraction.text:TfidfVectorizer.transform", "copy", "0.24"),
        Argument("sklearn.metrics:auc", "reorder", "0.22", adapt=with_reorder, in_place=True),
        Argument("sklearn.metrics:brier_score_loss", "y_prob", "1.7", renamed="y_proba", in_place=True),
        Argument("sklearn.metrics:hamming_loss", "labels", "0.23", in_place=True),
        Argument("sklearn.metrics:log_loss", "eps", "1.5", adapt=with_eps, in_place=True),
        Argument("sklearn.metrics:make_scorer", "needs_proba needs_threshold", "1.6", adapt=with_needs),
        Argument(
            "sklearn.metrics:{mean_squared_error,mean_squared_log_error}",
            "squared",
            "1.6",
            adapt=with_squared,
            in_place=True,
        ),
        Argument(
            "sklearn.metrics:precision_recall_curve", "probas_pred", "1.7", renamed="y_score", in_place=True
        ),
        Argument("sklearn.tree:{DecisionTreeClassifier,DecisionTreeRegressor}.fit", "X_idx_sorted", "1.1"),
    ],
    summary="Removed and renamed arguments of functions, such as `squared`, `needs_proba` and `force_all_finite`",
    cause="scikit-learn removes an argument two releases after it deprecates it.",
    change="Each gives its old result. Those that only affected speed or warnings are dropped.",
)
