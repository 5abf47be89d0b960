"""The old arguments and results of scikit-learn's private functions, which packages built on it call."""

import re
import sys
from typing import Any, Callable, Dict, List, Tuple

from shims.tables import DECLINED, Call, Meaning, Retry, is_shims_frame, table, written_before

_FIT_AND_SCORE = """estimator X y scorer train test verbose parameters fit_params return_train_score
    return_parameters return_n_test_samples return_times return_estimator error_score"""
_RESULTS = "train_scores test_scores n_test_samples fit_time score_time parameters estimator"


def without_weights(call: Call, *args: Any, **kwargs: Any) -> Any:
    import inspect

    call.fired(f"{call.name} with its old arguments")
    signature = inspect.signature(call.original)
    given = signature.bind_partial(*args, **kwargs).arguments
    added = {"sample_weight": None, "n_samples_bootstrap": given.get("n_samples")}
    missing = {name: added[name] for name in added if name in signature.parameters and name not in given}
    return call.again(*args, **kwargs, **missing) if missing else DECLINED


def regression_targets(call: Call, y_true: Any, y_pred: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired("_check_reg_targets with its old arguments")
    kind, truths, guesses, _, outputs = call(y_true, y_pred, None, *args, **kwargs)
    return kind, truths, guesses, outputs


def _one_scorer(scorer: Any) -> Any:
    from sklearn.metrics._scorer import _MultimetricScorer

    return _MultimetricScorer(scorers=scorer) if isinstance(scorer, dict) else scorer


def _as_list(results: Dict[str, Any]) -> List[Any]:
    return [results[name] for name in _RESULTS.split() if name in results]


def fit_and_score(call: Call, *args: Any, **kwargs: Any) -> Any:
    """The results were a list until 0.24. Code that names no period is taken to be older than that."""
    call.fired("_fit_and_score with its old arguments")
    options = {**dict(zip(_FIT_AND_SCORE.split(), args)), **kwargs}
    options["scorer"] = _one_scorer(options["scorer"])
    if options.get("error_score") == "raise-deprecating":
        options["error_score"] = "raise"
    results = call(**{"score_params": None, **options})
    is_late = written_before("sklearn", "1.4") and not written_before("sklearn", "0.24")
    return results if is_late else _as_list(results)


def score(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired("_score with its old arguments")
    options = {**dict(zip(("estimator", "X_test", "y_test", "scorer"), args)), **kwargs}
    options.pop("is_multimetric", None)
    if call.release >= (1, 4):
        options.setdefault("score_params", None)
    return call(**{**options, "scorer": _one_scorer(options["scorer"])})


def preprocess_data(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.sklearn.old import linear

    call.fired("_preprocess_data with its old arguments")
    return linear.preprocess_data(*args, **kwargs)


def transform_one(call: Call, *args: Any, **kwargs: Any) -> Any:
    from sklearn.utils import Bunch

    if len(args) > 4 or "params" in kwargs:
        return DECLINED
    call.fired("_transform_one with its old arguments")
    return call(*args, params=Bunch(transform={}), **kwargs)


def fit_bags(call: Call, model: Any, X: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
    """`_fit` used to check the data, which `fit` does now."""
    from sklearn.utils import check_X_y

    is_checked = hasattr(X, "dtype") and hasattr(y, "dtype") and not hasattr(y, "iloc")
    if not is_checked or vars(model).get("n_features_in_") != X.shape[-1]:
        call.fired("checked the data in BaseBagging._fit")
        finite = {"ensure_all_finite" if call.release >= (1, 6) else "force_all_finite": False}
        X, y = check_X_y(X, y, accept_sparse=["csr", "csc"], dtype=None, multi_output=True, **finite)
        model.n_features_in_ = X.shape[1]
    if kwargs.get("sample_weight", 0) is None:  # 1.5 and 1.6 would hand it to each member
        del kwargs["sample_weight"]
    return call(model, X, y, *args, **kwargs)


def forest_for_bootstrap(call: Call, tree: Any, forest: Any, *args: Any, **kwargs: Any) -> Any:
    """Old code passes the forest, which is false while it has no trees, and a tree that nothing has checked."""
    call.fired("_parallel_build_trees was given the forest itself")
    if call.release >= (1, 2):
        tree._validate_params()
    return call.again(tree, forest.bootstrap, *args, **kwargs)


# A private function, what its error says after its name, the old call's handler, and the release that broke it.
CHANGED: List[Tuple[str, Tuple[str, ...], Callable[..., Any], str]] = [
    ("ensemble._forest:ForestClassifier._validate_y_class_weight", ("missing",), without_weights, "1.9"),
    ("ensemble._forest:_generate_sample_indices", ("missing",), without_weights, "0.22"),
    ("ensemble._forest:_generate_unsampled_indices", ("missing",), without_weights, "0.22"),
    ("ensemble._forest:_get_n_samples_bootstrap", ("missing",), without_weights, "1.9"),
    ("metrics._regression:_check_reg_targets", ("missing",), regression_targets, "1.7"),
    ("model_selection._validation:_fit_and_score", ("missing", "takes"), fit_and_score, "1.4"),
    ("model_selection._validation:_score", ("missing", "takes", "got ... 'is_multimetric'"), score, "0.22"),
    (
        "linear_model._base:_preprocess_data",
        ("missing", "takes", "got ... 'normalize'", "got ... 'return_mean'"),
        preprocess_data,
        "1.1",
    ),
]

table(
    "sklearn-private-helpers",
    "sklearn",
    [
        *[
            Retry(
                "sklearn." + place,
                TypeError,
                tuple(f"{re.split('[:.]', place)[-1]}() {words}" for words in texts),
                function,
                removed,
                through="sklearn",
            )
            for place, texts, function, removed in CHANGED
        ],
        Retry(
            "sklearn.pipeline:_transform_one",
            (TypeError, AttributeError),
            # In 1.5 and 1.6 the missing argument has a default, which the function cannot use.
            ("_transform_one() missing", "'NoneType' object has no attribute 'transform'"),
            transform_one,
            "1.4",
            through="sklearn",
        ),
        Meaning("sklearn.ensemble._bagging:BaseBagging._fit", fit_bags),
        Meaning(
            "sklearn.ensemble._forest:_parallel_build_trees",
            forest_for_bootstrap,
            when=lambda args, kwargs: len(args) > 1 and hasattr(args[1], "bootstrap"),
            versions=">=1.1",
        ),
    ],
    versions=">=0.22",
    summary="Private functions such as `_fit_and_score` take their old arguments",
    symptoms=["_bagging.py ... object has no attribute 'n_features_in_'"],
    cause="Packages built on scikit-learn call its private functions, whose arguments change without notice.",
    change="A call with the old arguments gets a result of the old form.",
    limits="Only the functions for searches, forests, bagging, pipelines, linear models and regression metrics "
    "are covered.",
)


def _is_called_from_outside(args: Any, kwargs: Any) -> bool:
    """scikit-learn's own calls look handed over, since joblib runs them. But its `delayed` is the caller."""
    frame: Any = sys._getframe()
    while is_shims_frame(frame):
        frame = frame.f_back
    return not frame.f_globals.get("__name__", "").startswith("sklearn.")


def results_as_list(call: Call, *args: Any, **kwargs: Any) -> List[Any]:
    call.fired("_fit_and_score gives a list")
    return _as_list(call(*args, **kwargs))


table(
    "sklearn-fit-results",
    "sklearn",
    [
        Meaning(
            "sklearn.model_selection._validation:_fit_and_score",
            results_as_list,
            when=_is_called_from_outside,
        )
    ],
    versions=">=0.24,<1.4",
    changed="0.24",
    summary="The private `_fit_and_score` gives a list",
    cause="From 0.24 to 1.3 it takes the old arguments, and gives a dict.",
)


def fewer_targets(call: Call, *args: Any, **kwargs: Any) -> Any:
    """1.8 added the weights to the results, and 1.9 the labels."""
    checked = call(*args, **kwargs)
    has_weights = len(args) + len(kwargs) > 2 or not written_before("sklearn", "1.8")
    fewer = (checked[0], *checked[-3:])[: 4 if has_weights else 3]
    if len(fewer) < len(checked):
        call.fired(f"_check_targets gives {len(fewer)} values")
    return fewer


table(
    "sklearn-checked-targets",
    "sklearn",
    [Meaning("sklearn.metrics._classification:_check_targets", fewer_targets)],
    versions=">=1.8",
    changed="1.9",
    summary="The private `_check_targets` gives three values, or four in 1.8",
    cause="scikit-learn 1.8 and 1.9 each added a value.",
)


def five_results(call: Call, *args: Any, **kwargs: Any) -> Any:
    if "rescale_with_sw" in kwargs:
        return call(*args, **kwargs)
    from shims.patches.sklearn.old import linear

    call.fired("_preprocess_data gives five values, and does not apply the weights")
    if not written_before("sklearn", "1.1"):
        kwargs["return_mean"] = True
    kwargs.pop("copy_y", None)
    return linear.preprocess_data(*args, **kwargs)


table(
    "sklearn-preprocessed-data",
    "sklearn",
    [Meaning("sklearn.linear_model._base:_preprocess_data", five_results)],
    changed="1.8",
    summary="The private `_preprocess_data` gives five values, and does not apply the weights",
)
