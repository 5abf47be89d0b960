from shims.tables import Module, Name, Unsupported, table

UTILS, FIXES = "sklearn.utils", "sklearn.utils.fixes"
FIXED_ELSEWHERE = {
    "MaskedArray": ("numpy.ma:MaskedArray", "1.0"),
    "_Iterable": ("collections.abc:Iterable", "0.21"),
    "_Mapping": ("collections.abc:Mapping", "0.21"),
    "_Sequence": ("collections.abc:Sequence", "0.21"),
    "_Sized": ("collections.abc:Sized", "0.21"),
    "_joblib_parallel_args": ("builtins:dict", "1.1"),
    "bincount": ("numpy:bincount", "0.19"),
    "comb": ("scipy.special:comb", "0.23"),
    "delayed": ("sklearn.utils.parallel:delayed", "1.5"),
    "expit": ("scipy.special:expit", "0.19"),
    "linspace": ("numpy:linspace", "1.1"),
    "logsumexp": ("scipy.special:logsumexp", "0.23"),
    "loguniform": ("scipy.stats:loguniform", "1.3"),
    "pinvh": ("scipy.linalg:pinvh", "0.23"),
    "signature": ("inspect:signature", "0.21"),
    "sparse_lsqr": ("scipy.sparse.linalg:lsqr", "1.1"),
    "threadpool_limits": ("threadpoolctl:threadpool_limits", "1.5"),
}
MADE_PRIVATE = """
    feature_extraction.image:extract_patches feature_extraction.text:VectorizerMixin
    multioutput:MultiOutputEstimator naive_bayes:BaseDiscreteNB naive_bayes:BaseNB
    random_projection:gaussian_random_matrix random_projection:sparse_random_matrix utils:safe_indexing
    utils.optimize:newton_cg utils.random:random_choice_csc
"""
MOVED_FROM_UTILS = {
    "_approximate_mode": "extmath",
    "_get_column_indices": "_indexing",
    "_print_elapsed_time": "_user_interface",
    "check_matplotlib_support": "_optional_dependencies",
    "check_pandas_support": "_optional_dependencies",
    "get_chunk_n_rows": "_chunking",
    "indices_to_mask": "_mask",
    "is_scalar_nan": "_missing",
}
PLOTS = ("confusion_matrix", "det_curve", "precision_recall_curve", "roc_curve")
NEIGHBOUR_MIXINS = ("SupervisedFloatMixin", "SupervisedIntegerMixin", "UnsupervisedMixin")

table(
    "sklearn-names",
    "sklearn",
    [
        *[Name(f"{FIXES}:{name}", *where) for name, where in FIXED_ELSEWHERE.items()],
        *[
            Name("sklearn." + place, "sklearn." + place.replace(":", ":_"), "0.24")
            for place in MADE_PRIVATE.split()
        ],
        *[
            Name(f"{UTILS}:{name}", f"{UTILS}.{home}:{name}", "1.5")
            for name, home in MOVED_FROM_UTILS.items()
        ],
        *[
            Name(f"{UTILS}:{name}", f"joblib:{name}", "0.23")
            for name in ("Memory", "Parallel", "cpu_count", "delayed")
        ],
        *[
            Name(f"{UTILS}:{name}", f"joblib:{name}", "1.7")
            for name in ("parallel_backend", "register_parallel_backend")
        ],
        *[Name(f"sklearn.metrics:plot_{name}", f".old.metrics:plot_{name}", "1.2") for name in PLOTS],
        *[
            Name(f"sklearn.metrics._scorer:_{kind}Scorer", f".old.scorers:_{kind}Scorer", "1.4")
            for kind in ("Predict", "Proba", "Threshold")
        ],
        *[
            Name(f"sklearn.neighbors._base:{name}", ".old.utilities:" + name, "0.24")
            for name in NEIGHBOUR_MIXINS
        ],
        *[
            Name(f"sklearn.neural_network._base:{name}", ".old.utilities:" + name, "0.24")
            for name in ("identity", "logistic", "relu", "tanh")
        ],
        Name("sklearn.base:_pprint", "sklearn.model_selection._split:_pprint", "1.2"),
        Name("sklearn.cluster._kmeans:_k_init", ".old.kmeans:k_init", "0.24"),
        Name("sklearn.covariance:GraphLasso", "sklearn.covariance:GraphicalLasso", "0.22"),
        Name("sklearn.covariance:GraphLassoCV", "sklearn.covariance:GraphicalLassoCV", "0.22"),
        Name("sklearn.covariance:graph_lasso", "sklearn.covariance:graphical_lasso", "0.22"),
        Name("sklearn.decomposition:RandomizedPCA", ".old.estimators:randomized_pca", "0.20"),
        Name("sklearn.exceptions:ChangedBehaviorWarning", ".old.utilities:ChangedBehaviorWarning", "1.1"),
        Name(
            "sklearn.inspection:plot_partial_dependence",
            "sklearn.inspection:PartialDependenceDisplay.from_estimator",
            "1.2",
        ),
        Name(
            "sklearn.linear_model:PassiveAggressiveClassifier",
            ".old.estimators:PassiveAggressiveClassifier",
            "1.10",
        ),
        Name(
            "sklearn.linear_model:PassiveAggressiveRegressor",
            ".old.estimators:PassiveAggressiveRegressor",
            "1.10",
        ),
        Name(
            "sklearn.linear_model._stochastic_gradient:PassiveAggressiveClassifier",
            ".old.estimators:PassiveAggressiveClassifier",
            "1.10",
        ),
        Name(
            "sklearn.linear_model._stochastic_gradient:PassiveAggressiveRegressor",
            ".old.estimators:PassiveAggressiveRegressor",
            "1.10",
        ),
        Name("sklearn.metrics:SCORERS", "sklearn.metrics._scorer:_SCORERS", "1.3"),
        Name("sklearn.metrics:calinski_harabaz_score", "sklearn.metrics:calinski_harabasz_score", "0.23"),
        Name("sklearn.metrics:jaccard_similarity_score", ".old.metrics:jaccard_similarity_score", "0.23"),
        Name("sklearn.metrics._scorer:SCORERS", "sklearn.metrics._scorer:_SCORERS", "1.3"),
        Name("sklearn.metrics._scorer:_passthrough_scorer", ".old.utilities:passthrough_scorer", "1.3"),
        Name("sklearn.metrics.cluster:entropy", "sklearn.metrics.cluster._supervised:_entropy", "1.10"),
        Name(
            "sklearn.metrics.cluster._supervised:entropy",
            "sklearn.metrics.cluster._supervised:_entropy",
            "1.10",
        ),
        Name(
            "sklearn.model_selection._search:_check_param_grid",
            "sklearn.model_selection:ParameterGrid",
            "1.1",
        ),
        Name(
            "sklearn.model_selection._validation:_index_param_value",
            ".old.utilities:index_param_value",
            "0.22",
        ),
        Name("sklearn.neighbors:DistanceMetric", "sklearn.metrics:DistanceMetric", "1.3"),
        Name("sklearn.neighbors._base:_check_weights", ".old.utilities:check_weights", "1.2"),
        Name("sklearn.preprocessing:Imputer", ".old.estimators:Imputer", "0.22"),
        Name(f"{UTILS}:IS_PYPY", False, "1.7"),
        Name(f"{UTILS}:tosequence", ".old.utilities:tosequence", "1.7"),
        Name(f"{UTILS}.extmath:log_logistic", "scipy.special:log_expit", "1.6"),
        Name(f"{UTILS}.extmath:logsumexp", "scipy.special:logsumexp", "0.21"),
        Name(f"{UTILS}.extmath:pinvh", "scipy.linalg:pinvh", "0.21"),
        Name(f"{UTILS}.extmath:safe_min", ".old.utilities:safe_min", "0.24"),
        Name(f"{UTILS}.extmath:stable_cumsum", ".old.utilities:stable_cumsum", "1.10"),
        Name(f"{UTILS}.graph:graph_shortest_path", ".old.graph_paths:graph_shortest_path", "1.2"),
        Name(
            f"{UTILS}.metaestimators:if_delegate_has_method", ".old.utilities:if_delegate_has_method", "1.3"
        ),
        Name(f"{UTILS}.validation:_check_fit_params", ".old.utilities:check_fit_params", "1.4"),
        Module("sklearn.cross_validation", ".old.cross_validation sklearn.model_selection", "0.20"),
        Module("sklearn.ensemble.voting_classifier", "sklearn.ensemble._voting", "0.21"),
        Module("sklearn.externals.funcsigs", "inspect", "0.21"),
        Module("sklearn.grid_search", "sklearn.model_selection", "0.20"),
        Module("sklearn.learning_curve", "sklearn.model_selection", "0.20"),
        Module("sklearn.neighbors.dist_metrics", "sklearn.metrics._dist_metrics", "0.24"),
        Module("sklearn.preprocessing.imputation", "sklearn.preprocessing", "0.22"),
        Module(f"{UTILS}._joblib", "joblib", "1.7"),
        Module(f"{UTILS}.graph_shortest_path", ".old.graph_paths", "1.0"),
        Module(f"{UTILS}.linear_assignment_", ".old.assignment", "0.23"),
        Module(f"{UTILS}.testing", f".old.assertions {UTILS}._testing {UTILS}", "0.24"),
        Unsupported("sklearn.datasets:fetch_mldata", "mldata.org is gone; use fetch_openml", "0.22"),
        Unsupported("sklearn.linear_model:RandomizedLasso", "use the stability-selection package", "0.21"),
        Unsupported(
            "sklearn.linear_model:RandomizedLogisticRegression", "use the stability-selection package", "0.21"
        ),
        Unsupported("sklearn.mixture:GMM", "GaussianMixture replaces it, with other attributes", "0.20"),
        Unsupported("sklearn.neighbors:LSHForest", "use NearestNeighbors", "0.21"),
        Unsupported(
            "sklearn.datasets:load_boston", 'its data is no longer shipped; use fetch_openml("boston")', "1.2"
        ),
    ],
    summary="Removed functions, classes and modules, such as `Imputer`, `cross_validation` and `safe_indexing`",
    cause="scikit-learn removes a name two releases after it deprecates it, and a private one at any time.",
    change="Each name leads to what replaced it, or to a small version of its own.",
    limits="`grid_search` and `cross_validation` offer today's searches and scores, with today's defaults.",
)
