"""Values of parameters that scikit-learn's checks refuse."""

import re
from numbers import Integral, Real
from typing import Any, Callable

from shims.patches.sklearn.kept_parameters import keep, using
from shims.patches.sklearn.renamed_values import RENAMED
from shims.tables import DECLINED, Call, Meaning, Retry, table

_REFUSED = re.compile(r"The '(\w+)' parameter of \w+ must be (.*)\. Got ", re.DOTALL)


def respelled(estimator: Any, name: str, value: Any, allowed: str) -> Any:
    """Today's spelling of a value that can mean nothing else."""
    if name == "max_features" and value == "auto":
        regresses = any("Regressor" in base.__name__ for base in type(estimator).__mro__)
        return 1.0 if regresses else "sqrt"
    if isinstance(value, (str, bool, type(None))) and value in RENAMED.get(name, ()):
        return RENAMED[name][value]
    if "'bool'" in allowed and isinstance(value, Integral) and int(value) in (0, 1):
        return bool(value)
    if name == "min_df" and value == 0:
        return 1
    if name == "eta0" and value == 0 and getattr(estimator, "learning_rate", "") == "optimal":
        return 0.01  # it has no effect with that schedule
    if "'list'" in allowed and isinstance(value, (set, frozenset, tuple)):
        return list(value)
    if "'tuple'" in allowed and isinstance(value, list):
        return tuple(value)
    return DECLINED


def converted(estimator: Any, name: str, value: Any, allowed: str) -> Any:
    """What a value of the wrong type came to before types were checked."""
    if "'bool'" in allowed and isinstance(value, (Integral, type(None))):
        return bool(value)
    # Those that take a fraction too never took a float for a count.
    is_count = "an int" in allowed and "a float" not in allowed
    if is_count and isinstance(value, Real) and not isinstance(value, Integral) and float(value).is_integer():
        return int(float(value))
    return DECLINED


def _with_replaced_value(call: Call, estimator: Any, replace: Callable[[Any, str, Any, str], Any]) -> Any:
    refusal = _REFUSED.match(str(call.error))
    if refusal is None:
        return DECLINED
    name, allowed = refusal.groups()
    old = getattr(estimator, name)
    new = replace(estimator, name, old, allowed)
    if new is DECLINED or (type(new) is type(old) and new == old):
        return DECLINED
    setattr(estimator, name, new)
    try:
        call.again(estimator)
    except ValueError as error:
        if f"'{name}'" not in str(error):
            raise
        setattr(estimator, name, old)  # the name that another class took up
        return DECLINED
    is_collection = isinstance(new, (list, tuple))
    shown = f"{name} as a {type(new).__name__}" if is_collection else f"{name}={old!r} is {new!r}"
    call.fired(f"{type(estimator).__name__}: {shown}")
    return None


def old_spelling(call: Call, estimator: Any) -> Any:
    if call.says("The 'algorithm' parameter") and estimator.algorithm == "SAMME.R":  # in 1.6 and 1.7
        call.fired(f"{type(estimator).__name__}: algorithm='SAMME.R'")
        keep(estimator, "algorithm")
        with using(estimator, algorithm="SAMME"):
            return call.again(estimator)
    if (
        call.says("The 'metric' parameter")
        and hasattr(estimator, "metric_mds")
        and isinstance(estimator.metric, bool)
    ):
        call.fired(f"MDS: metric={estimator.metric} is metric_mds")
        estimator.metric_mds, estimator.metric = estimator.metric, "euclidean"
        return call.again(estimator)
    return _with_replaced_value(call, estimator, respelled)


def old_type(call: Call, estimator: Any) -> Any:
    return _with_replaced_value(call, estimator, converted)


def log_loss_at_once(call: Call, model: Any, *args: Any, **kwargs: Any) -> None:
    """Ensembles ask whether the model has `predict_proba`, which depends on the loss, before they fit it."""
    call(model, *args, **kwargs)
    if isinstance(model.loss, str) and model.loss == "log" and type(model).__module__.startswith("sklearn."):
        call.fired("SGDClassifier: loss='log' is 'log_loss'")
        model.loss = "log_loss"


def classes_as_list(call: Call, *args: Any, classes: Any, **kwargs: Any) -> Any:
    import numpy as np

    if not isinstance(classes, (list, tuple, range)):
        return DECLINED
    call.fired("compute_class_weight: classes as a list")
    return call.again(*args, classes=np.array(classes), **kwargs)


VALIDATION = "sklearn.base:BaseEstimator._validate_params"
OLD_VALUES = [
    *(
        f"The '{name}' parameter of ... Got {value!r} instead"
        for name, values in RENAMED.items()
        for value in values
    ),
    "The 'max_features' parameter of ... Got 'auto' instead",
    "The 'algorithm' parameter of ... Got 'SAMME.R' instead",
    "The 'metric' parameter of ... Got True instead",
    "The 'metric' parameter of ... Got False instead",
    "The 'min_df' parameter of ... Got 0",
    "The 'eta0' parameter of ... Got 0",
    "parameter of ... 'bool' ... Got 0 instead",
    "parameter of ... 'bool' ... Got 1 instead",
    "parameter of ... an instance of 'list'",
    "parameter of ... an instance of 'tuple'",
]

table(
    "sklearn-option-values",
    "sklearn",
    [
        Retry(VALIDATION, ValueError, tuple(OLD_VALUES), old_spelling, "1.2", through="sklearn"),
        Retry(
            "sklearn.utils.class_weight:compute_class_weight",
            ValueError,
            "The 'classes' parameter of compute_class_weight",
            classes_as_list,
            "1.4",
        ),
        Meaning("sklearn.linear_model:SGDClassifier.__init__", log_loss_at_once, versions=">=1.3"),
    ],
    versions=">=1.2",
    summary='Renamed option values, such as `max_features="auto"`, `loss="log"` and `criterion="mse"`',
    cause="scikit-learn renamed these values, and since 1.2 checks the type of every parameter.",
    change="A refused value is replaced by its new name. A 0 or 1 stands for a boolean, and a set for a list.",
    limits="After `fit`, the estimator's attribute holds the new value.",
)

table(
    "sklearn-parameter-types",
    "sklearn",
    [
        Retry(
            VALIDATION,
            ValueError,
            (
                "parameter of ... an instance of 'bool'",
                "parameter of ... an int ... .0 instead",
                "parameter of ... an int ... .0) instead",
            ),
            old_type,
            "1.2",
            through="sklearn",
        )
    ],
    changed="1.2",
    summary="A parameter takes 5.0 for the count 5, and None or any integer for a boolean",
    cause="scikit-learn 1.2 began to check the type of every parameter.",
    limits="After `fit`, the estimator's attribute holds the converted value.",
)
