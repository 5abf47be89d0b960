from importlib import import_module
from typing import Any, Callable, Dict

from shims.patches.sklearn.kept_parameters import (
    DESCENT,
    KEPT,
    LARS,
    NORMALIZING,
    PARAMETERS,
    keep,
    kept,
    removed_from,
)
from shims.patches.sklearn.saved_models import require_when_loaded
from shims.tables import DECLINED, Argument, Call, Edits, Retry, table, would_die, written_before

OLD_NAMES = {parameter.old for parameter in PARAMETERS}
# The methods in which a kept parameter takes effect: package, classes, methods, and the code in `old`.
# That is a function of the method's name, unless one is given.
EFFECTS = [
    ("decomposition", "NMF", "fit_transform transform", "linear:nmf"),
    ("ensemble", "AdaBoostClassifier", "_boost decision_function staged_decision_function", "real_boosting"),
    ("ensemble", "IsolationForest", "fit predict", "isolation"),
    (
        "linear_model",
        "ElasticNetCV LassoCV MultiTaskElasticNetCV MultiTaskLassoCV",
        "fit",
        "linear:count_alphas",
    ),
    ("linear_model", DESCENT, "fit", "linear:count_epochs"),
    ("linear_model", f"{NORMALIZING} {LARS}", "fit", "linear:normalized"),
    ("linear_model", "LogisticRegression", "fit predict_proba", "logistic"),
    ("linear_model", "LogisticRegressionCV", "fit", "logistic:fit_with_folds"),
    ("model_selection._search", "BaseSearchCV", "fit _format_results", "searches"),
    ("preprocessing", "OneHotEncoder", "fit transform", "encoders"),
]


def has_old_probabilities(model: Any) -> bool:
    if KEPT not in vars(model):
        return False
    from shims.patches.sklearn.old import logistic

    return logistic.has_old_probabilities(model)


def encodes_some_columns(encoder: Any) -> bool:
    return not isinstance(kept(encoder, "categorical_features"), (str, type(None)))


# The models whose effects reach beyond `fit`, to what they predict.
PREDICTING = [
    ("decomposition", "NMF", lambda model: kept(model, "alpha")),
    ("ensemble", "AdaBoostClassifier", lambda model: kept(model, "algorithm") == "SAMME.R"),
    ("ensemble", "IsolationForest", lambda model: kept(model, "behaviour") == "old"),
    ("linear_model", "LogisticRegression", has_old_probabilities),
    ("preprocessing", "OneHotEncoder", encodes_some_columns),
]


def give_effects(package: Any, edits: Edits) -> None:
    for home, classes, methods, target in EFFECTS:
        file, _, function = target.partition(":")
        for name in classes.split() if package.__name__ == "sklearn." + home else ():
            for method in methods.split():
                edits.wrap(getattr(package, name), method, _effect(file, function or method))


def _effect(file: str, function: str) -> Callable[..., Any]:
    def method(original: Any, estimator: Any, *args: Any, **kwargs: Any) -> Any:
        if KEPT not in vars(estimator):
            return original(estimator, *args, **kwargs)
        effect = getattr(import_module(".old." + file, __package__), function)
        return effect(original, estimator, *args, **kwargs)

    return method


def get_params(original: Any, estimator: Any, *args: Any, **kwargs: Any) -> Any:
    params = original(estimator, *args, **kwargs)
    names = getattr(estimator, "__dict__", {}).get(KEPT)
    # A subclass with a constructor of its own lists its parameters there.
    if names and type(estimator).__init__.__module__.startswith("sklearn."):
        params.update({name: getattr(estimator, name) for name in names})
    return params


def todays_params(edits: Edits, estimator: Any, params: Dict[str, Any]) -> Dict[str, Any]:
    """Sets the removed parameters among these, and returns the others."""
    removed, own = removed_from(type(estimator), edits.release), estimator._get_param_names()
    current = {}
    for key, value in params.items():
        name, separator, inner = key.partition("__")
        parameter = removed.get(name)
        is_known = name in own or name in vars(estimator)
        if parameter and (is_known or written_before("sklearn", parameter.removed) or would_die(ValueError)):
            edits.fired(f"{parameter.owner}.set_params({name}=...)", parameter.removed)
            if not inner:
                parameter.check(value)
                parameter.store(estimator, value)
                if parameter.new:
                    setattr(estimator, parameter.new, value)
            if name not in own:
                if not inner:
                    continue
                key = parameter.new + separator + inner
        current[key] = value
    return current


def keep_parameters(sklearn: Any, edits: Edits) -> None:
    def set_params(original: Any, instance: Any, **params: Any) -> Any:
        if any(key.partition("__")[0] in OLD_NAMES for key in params):
            params = todays_params(edits, instance, params)
        return original(instance, **params)

    def extend(base: Any, edits: Edits) -> None:
        edits.wrap(base.BaseEstimator, "get_params", get_params)
        edits.wrap(base.BaseEstimator, "set_params", set_params)

    edits.on_import("sklearn.base", extend)
    for package in sorted({effect[0] for effect in EFFECTS}):
        edits.on_import("sklearn." + package, give_effects)
    for package, name, is_affected in PREDICTING:
        require_when_loaded(edits, "sklearn." + package, name, is_affected)


def old_behaviour(call: Call, forest: Any, *args: Any, **kwargs: Any) -> Any:
    """0.22 and 0.23 still have the parameter, and refuse this value."""
    if forest.behaviour != "old":
        return DECLINED
    call.fired("IsolationForest(behaviour='old')")
    keep(forest, "behaviour")
    return call.again(forest, *args, **kwargs)


table(
    "sklearn-parameters",
    "sklearn",
    [
        *[
            Argument(
                f"sklearn.{each.package}:{each.owner}.__init__", each.old, each.removed, adapt=each.construct
            )
            for each in PARAMETERS
        ],
        Retry(
            "sklearn.ensemble:IsolationForest.fit",
            NotImplementedError,
            "The old behaviour of IsolationForest is not implemented",
            old_behaviour,
            "0.22",
            through="sklearn",
            versions="<0.24",
        ),
    ],
    function=keep_parameters,
    summary="Removed parameters of estimators, such as `penalty`, `normalize`, `base_estimator` and `iid`",
    symptoms=["Invalid parameter 'penalty' for estimator LogisticRegression"],
    cause="scikit-learn removes a parameter two releases after it deprecates it.",
    change="The estimator keeps the parameter, so that `clone`, `set_params` and grid searches carry it, and "
    "`fit` gives it its old effect. Those that only affected speed have none. A saved model that needs the "
    "parameter in order to predict refuses to load without this patch.",
    limits="These raise an error: a `min_impurity_split` that is not None, `normalize=True` where it was "
    "applied in each fold, and a multinomial `LogisticRegressionCV` with an elastic net on two classes.",
)
