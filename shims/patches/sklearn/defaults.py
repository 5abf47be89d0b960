"""Parameters whose default value changed."""

from shims.tables import Default, table

table(
    "sklearn-online-topics",
    "sklearn",
    [Default("sklearn.decomposition:LatentDirichletAllocation.__init__", "learning_method", "online")],
    changed="0.20",
    summary="`LatentDirichletAllocation` learns online",
)
table(
    "sklearn-svm-gamma",
    "sklearn",
    [Default("sklearn.svm:{NuSVC,NuSVR,OneClassSVM,SVC,SVR}.__init__", "gamma", "auto")],
    changed="0.22",
    summary="The `gamma` of an SVM is 1 / n_features",
)
table(
    "sklearn-validated-functions",
    "sklearn",
    [Default("sklearn.preprocessing:FunctionTransformer.__init__", "validate", True)],
    changed="0.22",
    summary="`FunctionTransformer` hands its function an array",
)
table(
    "sklearn-dummy-strategy",
    "sklearn",
    [Default("sklearn.dummy:DummyClassifier.__init__", "strategy", "stratified")],
    changed="0.24",
    summary="`DummyClassifier` guesses at random, by the frequency of each class",
)
table(
    "sklearn-propagation-seed",
    "sklearn",
    [Default("sklearn.cluster:{AffinityPropagation.__init__,affinity_propagation}", "random_state", 0)],
    changed="1.0",
    summary="Affinity propagation breaks ties with the seed 0",
)
table(
    "sklearn-tsne-start",
    "sklearn",
    [
        Default("sklearn.manifold:TSNE.__init__", "init", "random"),
        Default("sklearn.manifold:TSNE.__init__", "learning_rate", 200.0),
    ],
    changed="1.2",
    summary="`TSNE` starts at random, with a learning rate of 200",
)
table(
    "sklearn-tolerances",
    "sklearn",
    [
        Default("sklearn.linear_model:{Ridge,RidgeClassifier}.__init__", "tol", 1e-3),
        Default("sklearn.utils.extmath:randomized_svd", "random_state", 0),
    ],
    changed="1.2",
    summary="Ridge regression stops at 1e-3, and `randomized_svd` has a seed",
)
table(
    "sklearn-svm-dual",
    "sklearn",
    [Default("sklearn.svm:{LinearSVC,LinearSVR}.__init__", "dual", True)],
    changed="1.5",
    summary="Linear SVMs solve the dual problem",
)
table(
    "sklearn-bin-edges",
    "sklearn",
    [Default("sklearn.preprocessing:KBinsDiscretizer.__init__", "quantile_method", "linear")],
    changed="1.9",
    summary="`KBinsDiscretizer` interpolates its quantiles",
)
