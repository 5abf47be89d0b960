from shims.support.releases import changed_in
from shims.tables import caveat

COMPARE = "Expect small differences, and compare scores, not single predictions."


def _caveat(changed: str, summary: str, advice: str, apis: str) -> None:
    names = ["sklearn." + api for api in apis.split()]
    caveat("sklearn", summary=summary, advice=advice, apis=names, **changed_in("sklearn", changed))


_caveat(
    "0.21",
    "Gradient boosting on more than two classes starts from other scores",
    COMPARE,
    "ensemble.GradientBoostingClassifier",
)
_caveat(
    "0.21",
    "`KernelPCA` and `Isomap` fix the signs of their components",
    "Compare components up to sign.",
    "decomposition.KernelPCA manifold.Isomap",
)
_caveat(
    "1.1",
    "`LassoLarsIC` has another formula for its criteria",
    "Fit `LassoLars` with the alpha that was reported.",
    "linear_model.LassoLarsIC",
)
_caveat(
    "0.23",
    "liblinear and libsvm have another random generator",
    "It affects `probability=True` and the dual solvers. " + COMPARE,
    "svm.LinearSVC svm.SVC(probability=)",
)
_caveat("1.0", "`MiniBatchKMeans` draws its batches otherwise", COMPARE, "cluster.MiniBatchKMeans")
_caveat(
    "1.2",
    "`LarsCV`, `LassoLarsCV` and `OrthogonalMatchingPursuitCV` no longer scale their features",
    "Put a StandardScaler before them in a pipeline.",
    "linear_model.LarsCV linear_model.LassoLarsCV linear_model.OrthogonalMatchingPursuitCV",
)
_caveat(
    "1.3",
    "The `coef_` of PLS models is transposed, and is for features that are not scaled",
    "Use `(coef_ * X.std(axis=0, ddof=1)).T` for the old values.",
    "cross_decomposition.PLSRegression",
)
_caveat(
    "1.4",
    "`tree_.value` of a classifier holds fractions, not counts",
    "Multiply by `tree_.weighted_n_node_samples`.",
    "tree.DecisionTreeClassifier",
)
_caveat(
    "1.9",
    "Gradient boosting has lost the criterion `friedman_mse`, and breaks ties between splits otherwise",
    COMPARE,
    "ensemble.GradientBoostingClassifier ensemble.GradientBoostingRegressor",
)
caveat(
    "sklearn",
    "1.0",
    "2021-09-24",
    "Code that slices `sklearn.__version__` as 0.NN takes the branch for a far older release",
    "Compare the whole version, or install the release of its day. shims leaves the version true.",
    apis=["sklearn.__version__"],
    symptoms=[
        "sklearn.__version__[2:4] ... invalid literal for int()",
        "'GaussianProcessRegressor' object has no attribute 'y_train_mean'",
    ],
)
