from typing import Any

from shims.tables import DECLINED, Call, Edits, Module, Name, Retry, table


def old_nodes(call: Call, nodes: Any, expected_dtype: Any) -> Any:
    import numpy as np

    if not set(nodes.dtype.names or ["unnamed"]) < set(expected_dtype.names):
        return DECLINED
    call.fired("converted the nodes of a pickled tree")
    converted = np.zeros(nodes.shape, expected_dtype)
    for name in nodes.dtype.names:
        converted[name] = nodes[name]
    return converted


def upgrade_states(sklearn: Any, edits: Edits) -> None:
    def set_state(original: Any, estimator: Any, state: Any) -> None:
        version = state.get("_sklearn_version") if isinstance(state, dict) else None
        original(estimator, state)
        if isinstance(version, str) and version != sklearn.__version__:
            from shims.patches.sklearn.old.pickled_states import upgrade

            upgrade(edits, estimator, version)

    edits.on_import(
        "sklearn.base", lambda base, edits: edits.wrap(base.BaseEstimator, "__setstate__", set_state)
    )


table(
    "sklearn-pickles",
    "sklearn",
    [
        Name(
            "sklearn.linear_model._sgd_fast:{Huber,Log,SquaredLoss}", ".old.pickled_losses:DescentLoss", "1.6"
        ),
        Module("sklearn.ensemble._gb_losses", ".old.pickled_losses", "1.4"),
        Module("sklearn.linear_model._passive_aggressive", "sklearn.linear_model", "1.10"),
        Module("sklearn.neighbors._dist_metrics", "sklearn.metrics._dist_metrics", "1.1"),
        Retry(
            "sklearn.tree._tree:_check_node_ndarray",
            ValueError,
            "node array from the pickle has an incompatible dtype",
            old_nodes,
            "1.3",
            through="sklearn numpy",
        ),
    ],
    versions=">=1.0",
    function=upgrade_states,
    summary="Estimators that an old release pickled predict as they did",
    symptoms=["InconsistentVersionWarning ... object has no attribute"],
    cause="A pickle holds an estimator's attributes as they were named and laid out in its release.",
    change="On loading, renamed attributes are moved, new parameters get their defaults, and the nodes of trees "
    "are converted. This covers linear models, SVMs, naive Bayes, trees, forests, boosting, calibration, "
    "k-means, PCA, scalers, encoders and text vectorizers.",
    limits="In scikit-learn 1.10 no old tree loads, nor an ensemble of trees: the compiled class takes another "
    "argument. Other estimators may still fail, such as neighbours with a k-d tree, and gradient boosting from "
    "before 0.21. Your code does the unpickling: shims does not make a pickle safe to load.",
)
