"""Logistic regression with `penalty` and `multi_class`, and with liblinear on more than two classes."""

import copy
from typing import Any, Dict, Optional

import numpy as np
from scipy.special import expit
from sklearn.metrics import get_scorer
from sklearn.model_selection import check_cv
from sklearn.svm._base import _fit_liblinear
from sklearn.utils import check_X_y, compute_sample_weight

from shims import UnsupportedError
from shims.patches.sklearn.kept_parameters import KEPT, kept, using
from shims.patches.sklearn.old.column_names import remember_columns
from shims.tables import written_before


def _strength(model: Any) -> float:
    if model.C != "deprecated":
        return model.C
    return 1 / model.alpha if model.alpha else np.inf


def _with_strength(model: Any, strength: float) -> Dict[str, float]:
    return {"alpha": 1 / strength} if model.C == "deprecated" else {"C": strength}


def _l1_share(model: Any, ratio: Optional[float]) -> float:
    """Until 1.10 `penalty` is a parameter too, and it wins."""
    return {"l1": 1.0, "l2": 0.0}.get(getattr(model, "penalty", ""), ratio or 0.0)


def _default_solver() -> str:
    """From 0.22 on the default refused L1, and a search scored that candidate as NaN."""
    is_late = written_before("sklearn", "1.10") and not written_before("sklearn", "0.22")
    return "lbfgs" if is_late else "liblinear"


def _todays_penalty(model: Any) -> Dict[str, Any]:
    if "penalty" not in getattr(model, KEPT):
        return {}
    penalty, many = model.penalty, hasattr(model, "l1_ratios")
    if penalty in ("l1", "l2"):
        ratio = float(penalty == "l1")
        solver = _default_solver() if ratio and model.solver == "auto" else model.solver
        return {"solver": solver, **({"l1_ratios": (ratio,)} if many else {"l1_ratio": ratio})}
    if penalty in (None, "none") and not many:
        return {**_with_strength(model, np.inf), "l1_ratio": 0.0}
    if penalty != "elasticnet":
        raise ValueError(f"penalty must be 'l1', 'l2', 'elasticnet' or None, not {penalty!r}")
    return {}


def fit(original: Any, model: Any, X: Any, y: Any, sample_weight: Any = None, **params: Any) -> Any:
    scheme, count = kept(model, "multi_class"), len(np.unique(y))
    with using(model, **_todays_penalty(model)):
        if count > 2 and model.solver == "liblinear" and scheme != "multinomial":
            return _with_liblinear(model, X, y, sample_weight)
        if count > 2 and scheme == "ovr":
            return _each_against_the_rest(original, model, X, y, sample_weight)
        if count != 2 or scheme != "multinomial":
            return original(model, X, y, sample_weight, **params)
        # Two opposite rows of coefficients are one row of twice the size, with half of the ridge penalty.
        share = _l1_share(model, model.l1_ratio)
        factor = 2 / (1 + share)
        with using(model, l1_ratio=share * factor, **_with_strength(model, _strength(model) * factor)):
            original(model, X, y, sample_weight, **params)
    model.coef_, model.intercept_ = model.coef_ / 2, model.intercept_ / 2
    return model


def fit_with_folds(
    original: Any, model: Any, X: Any, y: Any, sample_weight: Any = None, **params: Any
) -> Any:
    scheme, count = kept(model, "multi_class"), len(np.unique(y))
    with using(model, **_todays_penalty(model)):
        if count == 2 and scheme == "multinomial":
            return _two_rows_with_folds(original, model, X, y, sample_weight, **params)
        if count <= 2 or (model.solver != "liblinear" and scheme != "ovr"):
            return original(model, X, y, sample_weight, **params)
        settings: Dict[str, Any] = {"cv": list(check_cv(model.cv, y, classifier=True).split(X, y))}
        if model.class_weight is not None:
            # They were balanced among all classes, and had no part in the scores of the folds.
            if sample_weight is None:
                scorer = get_scorer("accuracy" if model.scoring in (None, "warn") else model.scoring)
                settings["scoring"] = lambda fitted, X, y, sample_weight=None: scorer(fitted, X, y)
            sample_weight = _times_class_weights(model, y, sample_weight)
        with using(model, class_weight=None, **settings):
            return _each_against_the_rest(original, model, X, y, sample_weight)


def _two_rows_with_folds(original: Any, model: Any, *args: Any, **params: Any) -> Any:
    """As in `fit`, for each strength that is tried."""
    ratios = model.l1_ratios if np.ndim(model.l1_ratios) else [None]
    shares = {_l1_share(model, ratio) for ratio in ratios}
    if shares not in ({0}, {1}):
        raise UnsupportedError(
            "LogisticRegressionCV(multi_class='multinomial') with an elastic net on two classes is not "
            "restored. Search over LogisticRegression with GridSearchCV."
        )
    factor = 2 / (1 + shares.pop())
    strengths = 10 if isinstance(model.Cs, str) else model.Cs  # 1.10 has a placeholder for that default
    strengths = np.asarray(strengths) if np.ndim(strengths) else np.logspace(-4, 4, strengths)
    with using(model, Cs=strengths * factor):
        original(model, *args, **params)
    state = vars(model)
    for names, scale in (
        ("C_ Cs_ _C_ _Cs_", 1 / factor),
        ("alpha_ alphas_", factor),
        ("coef_ intercept_", 0.5),
    ):
        state.update({name: state[name] * scale for name in names.split() if name in state})
    paths = model.coefs_paths_
    model.coefs_paths_ = {key: paths[key] / 2 for key in paths} if isinstance(paths, dict) else paths / 2
    return model


def predict_proba(original: Any, model: Any, X: Any) -> Any:
    if not has_old_probabilities(model):
        return original(model, X)
    if len(model.classes_) > 2:
        return model._predict_proba_lr(X)
    second = expit(2 * model.decision_function(X))
    return np.column_stack([1 - second, second])


def has_old_probabilities(model: Any) -> bool:
    scheme, count = kept(model, "multi_class"), len(getattr(model, "classes_", ()))
    if count == 2:
        return scheme == "multinomial"
    return count > 2 and (
        scheme in ("ovr", "warn") or vars(model).get("solver_", model.solver) == "liblinear"
    )


def _with_liblinear(model: Any, X: Any, y: Any, sample_weight: Any) -> Any:
    def setting(name: str, default: object) -> Any:
        return default if getattr(model, name) == "deprecated" else getattr(model, name)

    remember_columns(model, X)
    X, y = check_X_y(X, y, accept_sparse="csr", dtype=np.float64, order="C", accept_large_sparse=False)
    model.classes_, model.n_features_in_, model.solver_ = np.unique(y), X.shape[1], "liblinear"
    model.coef_, model.intercept_, model.n_iter_ = _fit_liblinear(
        X,
        y,
        _strength(model),
        model.fit_intercept,
        setting("intercept_scaling", 1.0),
        model.class_weight,
        "l1" if _l1_share(model, model.l1_ratio) == 1 else "l2",
        setting("dual", False),
        model.verbose,
        model.max_iter,
        model.tol,
        model.random_state,
        sample_weight=sample_weight,
    )
    return model


def _times_class_weights(model: Any, y: Any, sample_weight: Any) -> Any:
    return compute_sample_weight(model.class_weight, y) * (1 if sample_weight is None else sample_weight)


def _each_against_the_rest(original: Any, model: Any, X: Any, y: Any, sample_weight: Any) -> Any:
    y = np.ravel(y)
    classes, parts = np.unique(y), []
    if isinstance(model.class_weight, dict):
        sample_weight = _times_class_weights(model, y, sample_weight)
    for label in classes:
        part = copy.copy(model)
        part.warm_start, part.class_weight = False, "balanced" if model.class_weight == "balanced" else None
        original(part, X, (y == label).astype(int), sample_weight)
        parts.append(part)
    vars(model).update({name: value for name, value in vars(parts[0]).items() if name.endswith("_")})
    model.classes_, model.coef_ = classes, np.vstack([part.coef_ for part in parts])
    for name in ("intercept_", "n_iter_", "C_", "_C_", "alpha_"):
        if name in vars(model):
            setattr(model, name, np.concatenate([np.atleast_1d(vars(part)[name]) for part in parts]))
    for name in ("scores_", "coefs_paths_"):
        if isinstance(vars(model).get(name), dict):
            setattr(model, name, {label: getattr(part, name)[1] for label, part in zip(classes, parts)})
    return model
