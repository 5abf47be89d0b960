from shims.core.hook import hidden_from_warnings
from shims.patches.sklearn import _kept
from shims.support.failed_calls import Mend, installing
from shims.tables import Argument, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

FORESTS = "ExtraTreesClassifier ExtraTreesRegressor RandomForestClassifier RandomForestRegressor"
BOOSTING = "GradientBoostingClassifier GradientBoostingRegressor"
TREES = "DecisionTreeClassifier DecisionTreeRegressor"
LOGISTIC = "LogisticRegression LogisticRegressionCV"
SEARCHES = "GridSearchCV RandomizedSearchCV"
NORMALIZING = """ARDRegression BayesianRidge ElasticNet ElasticNetCV Lasso LassoCV LinearRegression MultiTaskElasticNet
    MultiTaskElasticNetCV MultiTaskLasso MultiTaskLassoCV Ridge RidgeCV RidgeClassifier RidgeClassifierCV"""
LARS = "Lars LarsCV LassoLars LassoLarsCV LassoLarsIC OrthogonalMatchingPursuit OrthogonalMatchingPursuitCV"
DESCENT = "Perceptron SGDClassifier SGDRegressor"

# Package, classes, the release that removed the parameters, and the parameters (`old=new` if renamed).
REMOVED = [
    ("calibration", "CalibratedClassifierCV", "1.4", "base_estimator=estimator"),
    ("cluster", "AgglomerativeClustering FeatureAgglomeration", "1.4", "affinity=metric"),
    ("cluster", "Birch", "1.8", "copy"),
    ("cluster", "KMeans", "1.0", "n_jobs precompute_distances"),
    ("cluster", "SpectralBiclustering SpectralCoclustering", "1.0", "n_jobs"),
    ("decomposition", "LatentDirichletAllocation", "0.21", "n_topics=n_components"),
    ("decomposition", "NMF", "1.2", "alpha"),
    ("ensemble", "AdaBoostClassifier", "1.8", "algorithm"),
    (
        "ensemble",
        "AdaBoostClassifier AdaBoostRegressor BaggingClassifier BaggingRegressor BaseEnsemble",
        "1.4",
        "base_estimator=estimator",
    ),
    ("ensemble", f"{FORESTS} {BOOSTING} RandomTreesEmbedding", "1.0", "min_impurity_split"),
    ("ensemble", BOOSTING, "0.24", "presort"),
    ("ensemble", "IsolationForest", "0.24", "behaviour"),
    ("ensemble._bagging", "BaseBagging", "1.4", "base_estimator=estimator"),
    ("ensemble._forest", "BaseForest ForestClassifier ForestRegressor", "1.4", "base_estimator=estimator"),
    ("ensemble._weight_boosting", "BaseWeightBoosting", "1.4", "base_estimator=estimator"),
    ("impute", "SimpleImputer", "1.3", "verbose"),
    ("linear_model", "ARDRegression BayesianRidge", "1.5", "n_iter=max_iter"),
    ("linear_model", "ElasticNetCV LassoCV MultiTaskElasticNetCV MultiTaskLassoCV", "1.9", "n_alphas"),
    ("linear_model", "LogisticRegression", "1.10", "n_jobs"),
    ("linear_model", "RANSACRegressor", "1.3", "base_estimator=estimator"),
    ("linear_model", "RidgeCV RidgeClassifierCV", "1.7", "store_cv_values=store_cv_results"),
    ("linear_model", "TheilSenRegressor", "1.8", "copy_X"),
    ("linear_model", DESCENT, "0.21", "n_iter"),
    ("linear_model", LARS, "1.4", "normalize"),
    ("linear_model", LOGISTIC, "1.8", "multi_class"),
    ("linear_model", LOGISTIC, "1.10", "penalty"),
    ("linear_model", NORMALIZING, "1.2", "normalize"),
    ("manifold", "MDS", "1.10", "dissimilarity=metric"),
    ("manifold", "TSNE", "1.3", "square_distances"),
    ("manifold", "TSNE", "1.7", "n_iter=max_iter"),
    ("model_selection", SEARCHES, "0.21", "fit_params"),
    ("model_selection", SEARCHES, "0.24", "iid"),
    ("model_selection._search", "BaseSearchCV", "0.21", "fit_params"),
    ("model_selection._search", "BaseSearchCV", "0.24", "iid"),
    ("multioutput", "ClassifierChain RegressorChain", "1.9", "base_estimator=estimator"),
    ("preprocessing", "FunctionTransformer", "0.22", "pass_y"),
    ("preprocessing", "OneHotEncoder", "0.22", "categorical_features n_values"),
    ("preprocessing", "OneHotEncoder", "1.4", "sparse=sparse_output"),
    ("semi_supervised", "SelfTrainingClassifier", "1.8", "base_estimator=estimator"),
    ("svm", "OneClassSVM", "0.22", "random_state"),
    ("tree", f"{TREES} ExtraTreeClassifier ExtraTreeRegressor", "1.0", "min_impurity_split"),
    ("tree", TREES, "0.24", "presort"),
]

# The methods in which a kept parameter takes effect: package, classes, methods, and the module that has them.
EFFECTS = [
    ("decomposition", "NMF", "fit_transform transform", "._linear:nmf"),
    (
        "ensemble",
        "AdaBoostClassifier",
        "_boost decision_function staged_decision_function",
        "._real_boosting:",
    ),
    (
        "linear_model",
        "ElasticNetCV LassoCV MultiTaskElasticNetCV MultiTaskLassoCV",
        "fit",
        "._linear:count_alphas",
    ),
    ("ensemble", "IsolationForest", "fit predict", "._outliers:"),
    ("linear_model", DESCENT, "fit", "._linear:count_epochs"),
    ("linear_model", f"{NORMALIZING} {LARS}", "fit", "._linear:normalized"),
    ("linear_model", "LogisticRegression", "fit predict_proba", "._logistic:"),
    ("linear_model", "LogisticRegressionCV", "fit", "._logistic:fit_with_folds"),
    ("model_selection._search", "BaseSearchCV", "fit _format_results", "._searches:"),
    ("preprocessing", "OneHotEncoder", "fit transform", "._encoders:"),
]


def _arguments() -> "list[Argument]":
    rows = []
    for package, classes, removed, entries in REMOVED:
        for entry in entries.split():
            old, _, new = entry.partition("=")
            for name in classes.split():
                place = f"sklearn.{package}:{name}.__init__"
                rows.append(Argument(place, old, removed, adapt=_kept.Parameter(name, old, new, removed)))
    return rows


def _keep_parameters(sklearn: "Any", edits: "Edits") -> None:
    def extend(base: "Any", edits: "Edits") -> None:
        @hidden_from_warnings
        def set_params(*args: "Any", **params: "Any") -> "Any":
            return (
                _kept.set_params(edits, args[0], args[1], params)
                if len(args) == 2
                else args[0](*args[1:], **params)
            )

        edits.wrap(base.BaseEstimator, "get_params", _kept.get_params)
        edits.wrap(base.BaseEstimator, "set_params", set_params)

    edits.on_import("sklearn.base", extend)
    effects: "list[Any]" = [
        _kept.Effect(
            f"sklearn.{package}:{name}.{method}", target + method if target.endswith(":") else target
        )
        for package, classes, methods, target in EFFECTS
        for name in classes.split()
        for method in methods.split()
    ]
    if edits.release < (0, 24):
        place = "sklearn.ensemble:IsolationForest.fit"
        effects.insert(
            0, Mend(place, NotImplementedError, "._outliers:refused_behaviour", "0.22", ["sklearn"])
        )
    installing(__package__, effects)(sklearn, edits)


table(
    "sklearn-parameters",
    "sklearn",
    _arguments(),
    function=_keep_parameters,
    summary="Removed parameters of estimators, such as `penalty`, `normalize`, `base_estimator` and `iid`",
    symptoms=["Invalid parameter 'penalty' for estimator LogisticRegression"],
    cause="scikit-learn removes a parameter two releases after it deprecates it.",
    change="The estimator keeps the parameter, so that `clone`, `set_params` and grid searches carry it, and "
    "`fit` gives it its old effect. Those that only affected speed have none.",
    limits="These raise an error: a `min_impurity_split` that is not None, `normalize=True` where it was "
    "applied in each fold, and a multinomial `LogisticRegressionCV` with an elastic net on two classes. "
    "A model with a kept parameter needs shims where it is loaded. In 1.0 and 1.1, "
    "`normalize` keeps that release's use of sample weights.",
)
