"""Removed helpers that packages built on scikit-learn imported."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse, special
from sklearn.utils import validation
from sklearn.utils.metaestimators import available_if


class ChangedBehaviorWarning(UserWarning):
    """Never issued any more. Old code names it to silence it."""


class UnsupervisedMixin:
    def fit(self: Any, X: Any, y: Any = None) -> Any:
        return self._fit(X)


class SupervisedFloatMixin:
    def fit(self: Any, X: Any, y: Any) -> Any:
        return self._fit(X, y)


class SupervisedIntegerMixin(SupervisedFloatMixin):
    pass


def if_delegate_has_method(delegate: Any) -> Any:
    """The method exists if the first of the delegates that exists has a method of its name."""
    getters = [operator.attrgetter(name) for name in ([delegate] if isinstance(delegate, str) else delegate)]

    def decorate(method: Any) -> Any:
        def is_there(owner: object) -> bool:
            for getter in getters:
                try:
                    inner = getter(owner)
                except AttributeError:
                    continue
                return hasattr(inner, method.__name__)
            return False

        return available_if(is_there)(method)

    return decorate


def passthrough_scorer(estimator: Any, *args: Any, **kwargs: Any) -> Any:
    return estimator.score(*args, **kwargs)


def check_fit_params(X: Any, fit_params: Any, indices: Any = None) -> Any:
    return validation._check_method_params(X, fit_params, indices)


def index_param_value(X: Any, value: Any, indices: Any) -> Any:
    return check_fit_params(X, {"value": value}, indices)["value"]


def check_weights(weights: Any) -> Any:
    if weights not in (None, "uniform", "distance") and not callable(weights):
        raise ValueError("weights not recognized: should be 'uniform', 'distance', or a callable function")
    return weights


def tosequence(x: Any) -> Any:
    return np.asarray(x) if isinstance(x, np.ndarray) else x if isinstance(x, Sequence) else list(x)


def safe_min(X: Any) -> Any:
    return 0 if sparse.issparse(X) and not X.nnz else X.min()


def stable_cumsum(arr: Any, axis: Any = None, rtol: float = 1e-5, atol: float = 1e-8) -> Any:
    return np.cumsum(arr, axis=axis, dtype=np.float64)


# The activations worked in place, and returned their argument.
def identity(X: Any) -> Any:
    return X


def logistic(X: Any) -> Any:
    return special.expit(X, out=X)


def relu(X: Any) -> Any:
    return np.maximum(X, 0, out=X)


def tanh(X: Any) -> Any:
    return np.tanh(X, out=X)
