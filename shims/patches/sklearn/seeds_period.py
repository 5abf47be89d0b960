"""Calls whose random draws, folds, starting points or signs changed."""

from shims.patches.sklearn._periods import defaults, inner_meanings, period

period(
    "sgd-seeding",
    "0.21",
    "A seed gives the classifiers of stochastic gradient descent the same order of samples",
    inner_meanings("linear_model._stochastic_gradient", "fit_binary", "_linear:with_one_seed")
    + inner_meanings("linear_model.stochastic_gradient", "fit_binary", "_linear:with_one_seed"),  # in 0.21
    apis=["sklearn.linear_model.SGDClassifier"],
)
period(
    "stratified-folds",
    "0.22",
    "`StratifiedKFold` cuts each class into folds by itself",
    inner_meanings("model_selection", "StratifiedKFold._make_test_folds", "_folds:stratified"),
    apis=["sklearn.model_selection.StratifiedKFold"],
)
period(
    "bagging-seeding",
    "0.23",
    "A seed gives bagging and isolation forests the same samples",
    inner_meanings("ensemble._bagging", "_parallel_build_estimators", "_ensembles:sharing_a_generator"),
    apis=[
        f"sklearn.ensemble.{name}" for name in ("BaggingClassifier", "BaggingRegressor", "IsolationForest")
    ],
)
period(
    "nmf-start",
    "1.1",
    "`NMF` starts from NNDSVD with its zeros kept",
    inner_meanings("decomposition._nmf", "_initialize_nmf", "_components:sparse_start"),
    apis=["sklearn.decomposition.NMF(!init)"],
)
period(
    "ica-signs",
    "1.2",
    "A seed gives `FastICA` the same sources, in sign and order",
    inner_meanings("decomposition", "FastICA._fit_transform", "_components:ica_start"),
    apis=["sklearn.decomposition.FastICA"],
)
period(
    "kmeans-seeding",
    "1.3",
    "A seed gives k-means the same starting points, and so the same labels",
    inner_meanings("cluster._kmeans", "_BaseKMeans._init_centroids", "_kmeans:old_starting_points")
    + inner_meanings("cluster", "KMeans.fit", "_kmeans:seeding_each_start"),
    apis=["sklearn.cluster.KMeans"],
    versions=">=1.1",
    limits="0.22 and 0.23 drew a seed for each start. On an installed release before 1.1 that stays as it is.",
)
period(
    "component-signs",
    "1.5",
    "The components of `PCA` and `TruncatedSVD` have their old signs",
    inner_meanings("decomposition", "PCA._fit", "_components:without_covariance_solver")
    + inner_meanings("utils.extmath", "svd_flip", "_components:signs_by_samples"),
    apis=["sklearn.decomposition.PCA", "sklearn.decomposition.TruncatedSVD"],
)
period(
    "mds-stopping",
    "1.7",
    "Metric `MDS` stops where it did",
    defaults("manifold", "MDS smacof", eps=1e-3)
    + inner_meanings("manifold._mds", "_smacof_single", "_components:majorize"),
)
period(
    "group-folds",
    "1.5",
    "`GroupKFold` deals out groups of equal size in the old order",
    inner_meanings("model_selection", "GroupKFold._iter_test_indices", "_folds:grouped"),
    apis=["sklearn.model_selection.GroupKFold"],
    versions=">=1.0",  # on some processors NumPy 1.25 does so too
    cause="NumPy 2, which came out just after scikit-learn 1.5, orders ties otherwise in its quicksort.",
)
period(
    "forest-weights",
    "1.9",
    "A forest draws its samples evenly and then weighs them, not by their weights",
    inner_meanings("ensemble._forest", "_parallel_build_trees", "_ensembles:weighing_after_drawing")
    + inner_meanings(
        "ensemble._forest",
        "_generate_sample_indices _generate_unsampled_indices",
        "_ensembles:drawing_evenly",
    ),
    apis=["sklearn.ensemble.RandomForestClassifier(class_weight=)"],
)
