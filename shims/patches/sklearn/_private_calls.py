"""The old arguments and results of scikit-learn's private functions."""

import inspect

from sklearn.utils import check_X_y

from shims.core.callers import written_before
from shims.support.failed_calls import DECLINED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits
    from shims.support.failed_calls import FailedCall

_FIT_AND_SCORE = """estimator X y scorer train test verbose parameters fit_params return_train_score
    return_parameters return_n_test_samples return_times return_estimator error_score"""
_RESULTS = "train_scores test_scores n_test_samples fit_time score_time parameters estimator"


def _has_old_arguments(call: "FailedCall", *signs: str) -> bool:
    if not call.says(f"{call.name}() missing", f"{call.name}() takes", *signs):
        return False
    call.fire("its old arguments")
    return True


def without_weights(call: "FailedCall") -> "Any":
    if not _has_old_arguments(call):
        return DECLINED
    signature = inspect.signature(call.function)
    given = signature.bind_partial(*call.args, **call.kwargs).arguments
    added = {"sample_weight": None, "n_samples_bootstrap": given.get("n_samples")}
    return call.function(**{**{name: added[name] for name in added if name in signature.parameters}, **given})


def regression_targets(call: "FailedCall") -> "Any":
    if not _has_old_arguments(call):
        return DECLINED
    kind, truths, guesses, _, outputs = call.function(*call.args[:2], None, *call.args[2:], **call.kwargs)
    return kind, truths, guesses, outputs


def _one_scorer(scorer: "Any") -> "Any":
    from sklearn.metrics._scorer import _MultimetricScorer

    return _MultimetricScorer(scorers=scorer) if isinstance(scorer, dict) else scorer


def fit_and_score(call: "FailedCall") -> "Any":
    """The results were a list until 0.24. Code that names no period is taken to be older than that."""
    if not _has_old_arguments(call):
        return DECLINED
    options = {**dict(zip(_FIT_AND_SCORE.split(), call.args)), **call.kwargs}
    options["scorer"] = _one_scorer(options["scorer"])
    if options.get("error_score") == "raise-deprecating":
        options["error_score"] = "raise"
    results = call.function(**{"score_params": None, **options})
    if written_before("sklearn", "1.4") and not written_before("sklearn", "0.24"):
        return results
    return [results[name] for name in _RESULTS.split() if name in results]


def score(call: "FailedCall") -> "Any":
    if not _has_old_arguments(call, "argument 'is_multimetric'"):
        return DECLINED
    options = {**dict(zip(("estimator", "X_test", "y_test", "scorer"), call.args)), **call.kwargs}
    options.pop("is_multimetric", None)
    if call.edits.release >= (1, 4):
        options.setdefault("score_params", None)
    return call.function(**{**options, "scorer": _one_scorer(options["scorer"])})


def preprocess_data(call: "FailedCall") -> "Any":
    keywords = "argument 'normalize'", "argument 'return_mean'"
    if not _has_old_arguments(call, *keywords):
        return DECLINED
    from shims.patches.sklearn._linear import preprocess_data

    return preprocess_data(*call.args, **call.kwargs)


def five_results(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if "rescale_with_sw" in kwargs:
        return original(*args, **kwargs)
    from shims.patches.sklearn._linear import preprocess_data

    edits.fired("_preprocess_data gives five values, and does not apply the weights")
    if not written_before("sklearn", "1.1"):
        kwargs["return_mean"] = True
    kwargs.pop("copy_y", None)
    return preprocess_data(*args, **kwargs)


def transform_one(call: "FailedCall") -> "Any":
    if len(call.args) > 4 or "params" in call.kwargs or not _has_old_arguments(call, "'NoneType' object"):
        return DECLINED
    from sklearn.utils import Bunch

    return call.again(params=Bunch(transform={}))


def fit_bags(
    edits: "Edits", original: "Any", model: "Any", X: "Any", y: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    """`_fit` used to check the data, which `fit` does now."""
    is_checked = hasattr(X, "dtype") and hasattr(y, "dtype") and not hasattr(y, "iloc")
    if not is_checked or vars(model).get("n_features_in_") != X.shape[-1]:
        edits.fired("checked the data in BaseBagging._fit")
        finite = {"ensure_all_finite" if edits.release >= (1, 6) else "force_all_finite": False}
        X, y = check_X_y(X, y, accept_sparse=["csr", "csc"], dtype=None, multi_output=True, **finite)
        model.n_features_in_ = X.shape[1]
    if kwargs.get("sample_weight", 0) is None:  # 1.5 and 1.6 would hand it to each member
        del kwargs["sample_weight"]
    return original(model, X, y, *args, **kwargs)


def fewer_targets(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    """1.8 added the weights to the results, and 1.9 the labels."""
    checked = original(*args, **kwargs)
    has_weights = len(args) + len(kwargs) > 2 or not written_before("sklearn", "1.8")
    fewer = (checked[0], *checked[-3:])[: 4 if has_weights else 3]
    if len(fewer) < len(checked):
        edits.fired(f"_check_targets gives {len(fewer)} values")
    return fewer
