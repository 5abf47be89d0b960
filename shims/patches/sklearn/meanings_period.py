"""Calls that still run, and compute something else than they did."""

from shims.patches.sklearn._periods import defaults, inner_meanings, meanings, period

DISCRIMINANTS = [
    "sklearn.discriminant_analysis.LinearDiscriminantAnalysis",
    "sklearn.discriminant_analysis.QuadraticDiscriminantAnalysis",
]

period(
    "isolation-depths",
    "0.21",
    "`IsolationForest` has its old depths for leaves of one or two samples",
    inner_meanings("ensemble._iforest", "_average_path_length", "_outliers:old_depths")
    + inner_meanings("ensemble.iforest", "_average_path_length", "_outliers:old_depths"),  # in 0.21
    apis=["sklearn.ensemble.IsolationForest"],
)
period(
    "discriminant-probabilities",
    "0.21",
    "Linear discriminant analysis gives probabilities of each class against the rest",
    inner_meanings(
        "discriminant_analysis", "LinearDiscriminantAnalysis.predict_proba", "_statistics:against_the_rest"
    ),
    apis=DISCRIMINANTS[:1],
)
period(
    "pairwise-votes",
    "0.21",
    "An SVM on many classes scales its confidences by the largest of them",
    inner_meanings("utils.multiclass", "_ovr_decision_function", "_statistics:votes_and_confidences"),
    apis=["sklearn.svm.SVC.decision_function"],
)
period(
    "process-scaling",
    "0.23",
    "`GaussianProcessRegressor(normalize_y=True)` only subtracts the mean",
    inner_meanings("gaussian_process", "GaussianProcessRegressor.fit", "_statistics:only_centred"),
    apis=["sklearn.gaussian_process.GaussianProcessRegressor(normalize_y=)"],
)
period(
    "multioutput-score",
    "0.23",
    "The `score` of a regressor weighs its outputs by their variance",
    inner_meanings("base", "RegressorMixin.score", "_metrics:variance_weighted_score"),
    apis=[],
)
period(
    "precision-recall",
    "1.1",
    "`precision_recall_curve` ends where the recall is full",
    meanings("metrics", "precision_recall_curve", "_metrics:until_full_recall"),
)
period(
    "log-loss",
    "1.2",
    "`log_loss` clips at 1e-15 and scales each row to sum to one",
    meanings("metrics", "log_loss", "_metrics:clipped_log_loss"),
)
period(
    "roc-threshold",
    "1.3",
    "The first threshold of `roc_curve` is the top score plus one, not infinity",
    meanings("metrics", "roc_curve", "_metrics:finite_threshold"),
)
period(
    "pls-columns",
    "1.3.1",
    "PLS models predict a column, even for a flat target",
    inner_meanings("cross_decomposition._pls", "_PLS.predict", "_statistics:as_column"),
    apis=["sklearn.cross_decomposition.PLSRegression"],
    date="2023-09-21",
)
period(
    "logistic-stopping",
    "1.4",
    "The lbfgs solver of logistic regression stops where it did",
    inner_meanings("linear_model._logistic", "_logistic_regression_path", "_logistic:stopping_by_the_sum"),
    cause="scikit-learn 1.4 minimises the mean of the losses, not their sum, so the same `tol` stops it earlier.",
    apis=["sklearn.linear_model.LogisticRegression"],
)
period(
    "quantile-samples",
    "1.5",
    "`QuantileTransformer` draws up to 100,000 samples for each column by itself",
    defaults("preprocessing", "QuantileTransformer", subsample=100000)
    + inner_meanings("preprocessing", "QuantileTransformer._dense_fit", "_statistics:interpolated_quantiles"),
)
period(
    "checked-targets",
    "1.9",
    "The private `_check_targets` gives three values, or four in 1.8",
    meanings("metrics._classification", "_check_targets", "_private_calls:fewer_targets"),
    versions=">=1.8",
    cause="scikit-learn 1.8 and 1.9 each added a value.",
)
period(
    "preprocessed-data",
    "1.8",
    "The private `_preprocess_data` gives five values, and does not apply the weights",
    meanings("linear_model._base", "_preprocess_data", "_private_calls:five_results"),
)
period(
    "robust-covariance",
    "1.8",
    "`MinCovDet` and `EllipticEnvelope` scale their covariance by the median distance",
    inner_meanings("covariance", "MinCovDet.correct_covariance", "_outliers:corrected_by_median")
    + inner_meanings("covariance", "MinCovDet.reweight_covariance", "_outliers:reweighted_without_factor"),
    apis=["sklearn.covariance.MinCovDet", "sklearn.covariance.EllipticEnvelope"],
)
period(
    "discriminant-variance",
    "1.9.1",
    "Discriminant analysis divides by the degrees of freedom, not by the number of samples",
    inner_meanings(
        "discriminant_analysis", "LinearDiscriminantAnalysis._solve_svd", "_statistics:pooled_variance"
    )
    + inner_meanings(
        "discriminant_analysis", "QuadraticDiscriminantAnalysis._solve_svd", "_statistics:class_variance"
    ),
    apis=DISCRIMINANTS,
    date="2026-09-10",
)
period(
    "process-kernel",
    "1.9",
    "The default kernel of `GaussianProcessRegressor` is not tuned",
    inner_meanings("gaussian_process", "GaussianProcessRegressor.fit", "_statistics:fixed_kernel"),
    apis=["sklearn.gaussian_process.GaussianProcessRegressor(!kernel)"],
)
period(
    "least-squares-rank",
    "1.9",
    "`LinearRegression` keeps small singular values, as polynomial features need",
    inner_meanings("linear_model", "LinearRegression.fit", "_statistics:full_rank"),
    apis=["sklearn.linear_model.LinearRegression"],
)
period(
    "quantile-interpolation",
    "1.10",
    "`QuantileTransformer` interpolates its quantiles, and has no more of them than samples",
    inner_meanings("preprocessing", "QuantileTransformer._dense_fit", "_statistics:interpolated_quantiles"),
    apis=["sklearn.preprocessing.QuantileTransformer"],
    limits="Sparse input keeps today's quantiles.",
)
