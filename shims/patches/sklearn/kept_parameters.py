"""Lets an estimator keep parameters that its class no longer has."""

from contextlib import contextmanager
from typing import Any, Dict, Iterator, Tuple

from shims import UnsupportedError
from shims.tables import Call, release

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

#: The attribute that lists the names of an estimator's kept parameters.
KEPT = "_old_parameters"
# Parameters whose effect cannot be had today, with the values that asked for none.
_HARMLESS_VALUES = {
    "min_impurity_split": (None, 0, 1e-7),
    "pass_y": (False, "deprecated"),
    "square_distances": (True, "deprecated"),
}


class Parameter:
    """A removed parameter of one class. `new` is its name today, if it has one."""

    def __init__(self, package: str, owner: str, old: str, new: str, removed: str) -> None:
        self.package, self.owner, self.old, self.new, self.removed = package, owner, old, new, removed

    def construct(self, call: Call, *args: Any, **kwargs: Any) -> None:
        estimator = args[0]  # not a parameter, since `estimator` is one of the keywords
        value = kwargs.pop(self.old)
        self.check(value)
        if self.new and not (value is None and self.new in kwargs):
            if self.old == "dissimilarity" and isinstance(kwargs.get("metric"), bool):
                kwargs["metric_mds"] = kwargs["metric"]
            kwargs[self.new] = value
        self.store(estimator, value)  # first, so that no old default is put in its place
        call(*args, **kwargs)

    def check(self, value: object) -> None:
        if self.old in _HARMLESS_VALUES and value not in _HARMLESS_VALUES[self.old]:
            raise UnsupportedError(
                f"{self.owner}({self.old}={value!r}) was removed in scikit-learn {self.removed}, and no "
                "parameter of today gives the same model"
            )

    def store(self, estimator: Any, value: object) -> None:
        setattr(estimator, self.old, value)
        if not self.new:
            keep(estimator, self.old)


PARAMETERS = [
    Parameter(package, owner, old, new, removed)
    for package, owners, removed, entries in REMOVED
    for old, _, new in (entry.partition("=") for entry in entries.split())
    for owner in owners.split()
]


def keep(estimator: Any, name: str) -> None:
    setattr(estimator, KEPT, tuple(sorted({*vars(estimator).get(KEPT, ()), name})))


def removed_from(cls: type, installed: Tuple[int, ...]) -> Dict[str, Parameter]:
    """The parameters that this class has lost, by their old names."""
    bases = {base.__name__ for base in cls.__mro__ if base.__module__.startswith("sklearn.")}
    return {
        each.old: each for each in PARAMETERS if each.owner in bases and release(each.removed) <= installed
    }


def kept(estimator: Any, name: str, default: Any = None) -> Any:
    state = vars(estimator)
    return state.get(name, default) if name in state.get(KEPT, ()) else default


@contextmanager
def using(estimator: Any, **values: Any) -> Iterator[None]:
    """Other values for some attributes, during one call."""
    before = {name: getattr(estimator, name) for name in values}
    vars(estimator).update(values)
    try:
        yield
    finally:
        vars(estimator).update(before)
