"""The sizes, samples and algorithms of forests, bagging and boosting."""

from typing import Any

from shims.patches.sklearn.removed_defaults import NEEDS_PARAMETERS, keeping
from shims.tables import Call, Default, Meaning, table

table(
    "sklearn-forest-size",
    "sklearn",
    [
        Default(
            "sklearn.ensemble:{ExtraTrees,RandomForest}{Classifier,Regressor}.__init__ "
            "sklearn.ensemble:RandomTreesEmbedding.__init__",
            "n_estimators",
            10,
        )
    ],
    changed="0.22",
    summary="A forest has 10 trees",
)
table(
    "sklearn-real-boosting",
    "sklearn",
    [Meaning("sklearn.ensemble:AdaBoostClassifier.__init__", keeping("algorithm", "SAMME.R"))],
    changed="1.6",
    summary="`AdaBoostClassifier` boosts probabilities (SAMME.R)",
    limits=NEEDS_PARAMETERS,
)


def member_by_position(call: Call, ensemble: Any, member: Any, *args: Any, **kwargs: Any) -> None:
    call.fired(f"the first argument of {call.api} is base_estimator")
    call(ensemble, None, *args, base_estimator=member, **kwargs)


table(
    "sklearn-base-estimator",
    "sklearn",
    [
        Meaning(
            "sklearn.ensemble:{AdaBoost,Bagging}{Classifier,Regressor}.__init__",
            member_by_position,
            when=lambda args, kwargs: len(args) > 1 and "base_estimator" not in kwargs,
        )
    ],
    versions=">=1.2,<1.4",
    changed="1.2",
    summary="The first argument of bagging and AdaBoost is `base_estimator`",
    cause="In 1.2 and 1.3 it is `estimator`, and the attribute `base_estimator` holds a placeholder.",
)


def sharing_a_generator(call: Call, *args: Any, **kwargs: Any) -> Any:
    """A member drew its own seed and then its samples from one generator, which now starts anew for each."""
    import numpy as np

    call.fired("a member and its samples share a generator")
    at = 4 if (1, 5) <= call.release < (1, 8) else 5
    return call(*args[:at], [np.random.RandomState(seed) for seed in args[at]], *args[at + 1 :], **kwargs)


table(
    "sklearn-bagging-seeding",
    "sklearn",
    [Meaning("sklearn.ensemble._bagging:_parallel_build_estimators", sharing_a_generator, through="sklearn")],
    changed="0.23",
    summary="A seed gives bagging and isolation forests the same samples",
    apis=[
        f"sklearn.ensemble.{name}" for name in ("BaggingClassifier", "BaggingRegressor", "IsolationForest")
    ],
)


def drawing_evenly(
    call: Call,
    random: Any,
    n_samples: int,
    n_drawn: Any = None,
    sample_weight: Any = None,
) -> Any:
    return call(random, n_samples, n_samples if n_drawn is None else n_drawn, None)


def weighing_after_drawing(
    call: Call,
    tree: Any,
    bootstrap: bool,
    X: Any,
    y: Any,
    weights: Any,
    *args: Any,
    **kwargs: Any,
) -> Any:
    import numpy as np
    from sklearn.utils import check_random_state, compute_sample_weight

    if hasattr(
        bootstrap, "bootstrap"
    ):  # the forest itself; sklearn-private-helpers calls again with its flag
        return call(tree, bootstrap, X, y, weights, *args, **kwargs)
    kwargs["n_samples_bootstrap"] = kwargs.get("n_samples_bootstrap") or X.shape[0]
    if not bootstrap or weights is None:
        return call(tree, bootstrap, X, y, weights, *args, **kwargs)
    call.fired("weighed the samples after drawing them")
    count = X.shape[0]
    drawn = check_random_state(tree.random_state).randint(0, count, kwargs["n_samples_bootstrap"])
    weights = weights * np.bincount(drawn, minlength=count)
    if kwargs.get("class_weight") == "balanced_subsample":
        weights = weights * compute_sample_weight("balanced", y, indices=drawn)
    return call(tree, False, X, y, weights, *args, **kwargs)


table(
    "sklearn-forest-weights",
    "sklearn",
    [
        Meaning("sklearn.ensemble._forest:_parallel_build_trees", weighing_after_drawing, through="sklearn"),
        Meaning(
            "sklearn.ensemble._forest:{_generate_sample_indices,_generate_unsampled_indices}",
            drawing_evenly,
            through="sklearn",
        ),
    ],
    changed="1.9",
    summary="A forest draws its samples evenly and then weighs them, not by their weights",
    apis=["sklearn.ensemble.RandomForestClassifier(class_weight=)"],
)
