"""Brings the state of an estimator from an old pickle up to date."""

import inspect
from typing import Any, Dict

import numpy as np

from shims.patches.sklearn.kept_parameters import removed_from
from shims.patches.sklearn.renamed_values import RENAMED
from shims.tables import Edits, release

# By base class: today's attribute, and the old one that holds its value.
MOVED = {
    "BaseEnsemble": {"estimator_": "base_estimator_", "n_features_in_": "n_features_"},
    "BaseDecisionTree": {"n_features_in_": "n_features_"},
    "BaseLibSVM": {
        "_n_support": "n_support_",
        "_probA": "probA_",
        "_probB": "probB_",
        "_effective_probability": "probability",
    },
    "GaussianNB": {"var_": "sigma_"},
    "KernelPCA": {"eigenvalues_": "lambdas_", "eigenvectors_": "alphas_"},
    "PCA": {"n_features_in_": "n_features_"},
    "PolynomialFeatures": {"n_features_in_": "n_input_features_"},
}
# By base class: private attributes that `fit` sets today, with the values that mean the old behaviour.
ADDED: Dict[str, Dict[str, Any]] = {
    "OneHotEncoder": {"drop_idx_": None, "_drop_idx_after_grouping": None, "_infrequent_enabled": False},
    "OrdinalEncoder": {"_infrequent_enabled": False, "_missing_indices": {}},
    "SimpleImputer": {"indicator_": None, "_fit_dtype": np.dtype(float), "_fill_dtype": np.dtype(float)},
    "_BaseKMeans": {"_n_threads": 1},
    "_PLS": {"_predict_1d": False},
}


def upgrade(edits: Edits, estimator: Any, version: str) -> None:
    saved, state = release(version), vars(estimator)
    if saved[:2] >= edits.release[:2]:
        return
    bases = [base.__name__ for base in type(estimator).__mro__]
    before = set(state)
    for old, parameter in removed_from(type(estimator), edits.release).items():
        if old in state and not (isinstance(state[old], str) and state[old] == "deprecated"):
            parameter.store(estimator, state[old])
            if parameter.new and state.get(parameter.new) is None:
                state[parameter.new] = state[old]
    for name, declared in inspect.signature(type(estimator).__init__).parameters.items():
        if declared.default is not declared.empty:
            state.setdefault(name, declared.default)
    for base in bases:
        state.update(
            {new: state[old] for new, old in MOVED.get(base, {}).items() if old in state and new not in state}
        )
        state.update({name: value for name, value in ADDED.get(base, {}).items() if name not in state})
        if base in STEPS:
            STEPS[base](estimator, state, saved)
    if set(state) != before or "tree_" in state:
        edits.fired(f"updated a {bases[0]} that scikit-learn {version} pickled")


def _tree(tree: Any, state: Any, saved: Any) -> None:
    """Leaves held counts of each class, and hold fractions now."""
    if saved < (1, 4) and "tree_" in state and _installed() >= (1, 4):
        values = tree.tree_.value
        totals = values.sum(axis=2, keepdims=True)
        values /= np.where(totals == 0, 1, totals)


def _installed() -> Any:
    import sklearn

    return release(sklearn.__version__)


def _calibration(model: Any, state: Any, saved: Any) -> None:
    for part in state.get("calibrated_classifiers_", ()):
        own = vars(part)
        own.setdefault("estimator", own.get("base_estimator"))
        own.setdefault("calibrators", own.get("calibrators_"))
        own["classes"] = own.get("classes_", own.get("classes"))


def _weights(model: Any, state: Any, saved: Any) -> None:
    if "_idf_diag" in state and _installed() >= (1, 5):
        state["idf_"] = np.ravel(state["_idf_diag"].sum(axis=0))


def _vectorizer(model: Any, state: Any, saved: Any) -> None:
    if saved < (1, 1) and "_tfidf" in state:
        state.update(
            {
                name: getattr(state["_tfidf"], name)
                for name in ("norm", "use_idf", "smooth_idf", "sublinear_tf")
            }
        )


def _loss(model: Any, state: Any, saved: Any) -> None:
    if _installed() >= (1, 2):
        state["loss"] = RENAMED["loss"].get(state["loss"], state["loss"])


def _boosting(model: Any, state: Any, saved: Any) -> None:
    _loss(model, state, saved)
    if saved < (1, 4) <= _installed() and "estimators_" in state:
        state["n_trees_per_iteration_"] = state["estimators_"].shape[1]
        state["_loss"] = model._get_loss(sample_weight=None)


def _encoder(model: Any, state: Any, saved: Any) -> None:
    if "categories_" in state:
        state.setdefault("n_features_in_", len(state["categories_"]))
        if state.get("drop_idx_") is not None:
            state["_drop_idx_after_grouping"] = state["drop_idx_"]
        if "_n_features_outs" not in state and hasattr(model, "_compute_n_features_outs"):
            state["_n_features_outs"] = model._compute_n_features_outs()


def _count_features(name: str) -> Any:
    def count(model: Any, state: Any, saved: Any) -> None:
        if state.get(name) is not None:
            state.setdefault("n_features_in_", np.shape(state[name])[-1])

    return count


STEPS = {
    "BaseGradientBoosting": _boosting,
    "CalibratedClassifierCV": _calibration,
    "DecisionTreeClassifier": _tree,
    "OneHotEncoder": _encoder,
    "SGDClassifier": _loss,
    "SimpleImputer": _count_features("statistics_"),
    "TfidfTransformer": _weights,
    "TfidfVectorizer": _vectorizer,
}
