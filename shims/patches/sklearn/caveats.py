"""Changes inside scikit-learn's algorithms, which no patch can undo."""

from typing import Any

from shims.tables import Notice, caveat


def fitted(classes: str, shows: Any = None) -> Notice:
    """A search or a pipeline fits for its caller. `shows` gets the fitted model."""
    return Notice(classes + ".fit", shows=shows and (lambda model, *call: shows(model)), through="sklearn")


COMPARE = "Expect small differences, and compare scores, not single predictions."
caveat(
    "sklearn",
    "0.21",
    summary="Gradient boosting on more than two classes starts from other scores",
    advice=COMPARE,
    apis=["sklearn.ensemble.GradientBoostingClassifier"],
    name="sklearn-caveat-boosting-start",
    rows=[fitted("sklearn.ensemble:GradientBoostingClassifier", lambda model: len(model.classes_) > 2)],
)
caveat(
    "sklearn",
    "0.21",
    summary="`KernelPCA` and `Isomap` fix the signs of their components",
    advice="Compare components up to sign.",
    apis=["sklearn.decomposition.KernelPCA", "sklearn.manifold.Isomap"],
    name="sklearn-caveat-kernel-signs",
    rows=[fitted("sklearn.decomposition:KernelPCA")],
)
caveat(
    "sklearn",
    "1.1",
    summary="`LassoLarsIC` has another formula for its criteria",
    advice="Fit `LassoLars` with the alpha that was reported.",
    apis=["sklearn.linear_model.LassoLarsIC"],
    name="sklearn-caveat-lars-criteria",
    rows=[fitted("sklearn.linear_model:LassoLarsIC")],
)
caveat(
    "sklearn",
    "0.23",
    summary="liblinear and libsvm have another random generator",
    advice="It affects `probability=True` and the dual solvers. " + COMPARE,
    apis=["sklearn.svm.LinearSVC", "sklearn.svm.SVC(probability=)"],
    name="sklearn-caveat-svm-seeds",
    rows=[
        fitted("sklearn.svm:LinearSVC", lambda model: model.dual),
        fitted("sklearn.svm:SVC", lambda model: model.probability is True),
    ],
)
caveat(
    "sklearn",
    "1.0",
    summary="`MiniBatchKMeans` draws its batches otherwise",
    advice=COMPARE,
    apis=["sklearn.cluster.MiniBatchKMeans"],
    name="sklearn-caveat-minibatches",
    rows=[fitted("sklearn.cluster:MiniBatchKMeans")],
)
caveat(
    "sklearn",
    "1.2",
    summary="`LarsCV`, `LassoLarsCV` and `OrthogonalMatchingPursuitCV` no longer scale their features",
    advice="Put a StandardScaler before them in a pipeline.",
    apis=[
        "sklearn.linear_model.LarsCV",
        "sklearn.linear_model.LassoLarsCV",
        "sklearn.linear_model.OrthogonalMatchingPursuitCV",
    ],
    name="sklearn-caveat-lars-scaling",
    rows=[fitted("sklearn.linear_model:{LarsCV,OrthogonalMatchingPursuitCV}")],
)
caveat(
    "sklearn",
    "1.3",
    summary="The `coef_` of PLS models is transposed, and is for features that are not scaled",
    advice="Use `(coef_ * X.std(axis=0, ddof=1)).T` for the old values.",
    apis=["sklearn.cross_decomposition.PLSRegression"],
)
caveat(
    "sklearn",
    "1.4",
    summary="`tree_.value` of a classifier holds fractions, not counts",
    advice="Multiply by `tree_.weighted_n_node_samples`.",
    apis=["sklearn.tree.DecisionTreeClassifier"],
)
caveat(
    "sklearn",
    "1.9",
    summary="Gradient boosting has lost the criterion `friedman_mse`, and breaks ties between splits otherwise",
    advice=COMPARE,
    apis=["sklearn.ensemble.GradientBoostingClassifier", "sklearn.ensemble.GradientBoostingRegressor"],
    name="sklearn-caveat-boosting-splits",
    rows=[fitted("sklearn.ensemble:GradientBoosting{Classifier,Regressor}")],
)
caveat(
    "sklearn",
    "1.0",
    summary="Code that slices `sklearn.__version__` as 0.NN takes the branch for a far older release",
    advice="Compare the whole version, or install the release of its day. shims leaves the version true.",
    apis=["sklearn.__version__"],
    symptoms=[
        "sklearn.__version__[2:4] ... invalid literal for int()",
        "'GaussianProcessRegressor' object has no attribute 'y_train_mean'",
    ],
)
