"""Removed estimators, built on those of today."""

from typing import Any, Dict

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.linear_model import SGDClassifier, SGDRegressor

from shims.patches.sklearn.kept_parameters import using
from shims.tables import written_before


def randomized_pca(n_components: Any = None, iterated_power: int = 2, **kwargs: Any) -> Any:
    return PCA(n_components, svd_solver="randomized", iterated_power=iterated_power, **kwargs)


class Imputer(TransformerMixin, BaseEstimator):
    def __init__(
        self,
        missing_values: Any = "NaN",
        strategy: str = "mean",
        axis: int = 0,
        verbose: int = 0,
        copy: bool = True,
    ) -> None:
        self.missing_values, self.strategy, self.axis = missing_values, strategy, axis
        self.verbose, self.copy = verbose, copy

    def _numbers(self, X: Any) -> Any:
        return (
            X
            if hasattr(X, "tocsr")
            else np.asarray(X, dtype=X.dtype if getattr(X, "dtype", 0) == np.float32 else float)
        )

    def _imputer(self) -> Any:
        missing = np.nan if isinstance(self.missing_values, str) else self.missing_values
        return SimpleImputer(missing_values=missing, strategy=self.strategy, copy=self.copy)

    def fit(self, X: Any, y: None = None) -> "Imputer":
        self.imputer_ = self._imputer()
        if self.axis == 0:
            self.statistics_ = self.imputer_.fit(self._numbers(X)).statistics_
        return self

    def transform(self, X: Any) -> Any:
        if self.axis == 0:
            return self.imputer_.transform(self._numbers(X))
        return self._imputer().fit_transform(self._numbers(X).T).T


class _PassiveAggressive:
    """Today's SGD has these updates as learning rates, with `eta0` in the place of C."""

    _parameter_constraints: Any = {}
    plain_loss = ""

    def _set_up(self: Any, arguments: Dict[str, Any]) -> None:
        own = {name: arguments.pop(name) for name in ("C", "loss", "n_iter")}
        for name in ("self", "__class__"):
            arguments.pop(name, None)
        epochs, tolerance = (5, None) if written_before("sklearn", "0.21") else (1000, 1e-3)
        if arguments["tol"] == "default":
            arguments["tol"] = tolerance
        if arguments["max_iter"] is None:
            arguments["max_iter"] = 1000 if arguments["tol"] else epochs
        super().__init__(penalty=None, **arguments)  # type: ignore[call-arg]
        vars(self).update(own)

    def _as_sgd(self: Any) -> Any:
        epochs = {} if self.n_iter is None else {"max_iter": self.n_iter, "tol": None}
        rate = "pa1" if self.loss == self.plain_loss else "pa2"
        return using(self, loss=self.plain_loss, learning_rate=rate, eta0=self.C, **epochs)

    def fit(self, X: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
        with self._as_sgd():
            return super().fit(X, y, *args, **kwargs)  # type: ignore[misc]

    def partial_fit(self, X: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
        with self._as_sgd():
            return super().partial_fit(X, y, *args, **kwargs)  # type: ignore[misc]


class PassiveAggressiveClassifier(_PassiveAggressive, SGDClassifier):
    plain_loss = "hinge"

    def __init__(
        self,
        C: float = 1.0,
        fit_intercept: bool = True,
        max_iter: Any = None,
        tol: Any = "default",
        *,
        early_stopping: bool = False,
        validation_fraction: float = 0.1,
        n_iter_no_change: int = 5,
        shuffle: bool = True,
        verbose: int = 0,
        loss: str = "hinge",
        n_jobs: Any = None,
        random_state: Any = None,
        warm_start: bool = False,
        class_weight: Any = None,
        average: Any = False,
        n_iter: Any = None,
    ) -> None:
        self._set_up(dict(locals()))


class PassiveAggressiveRegressor(_PassiveAggressive, SGDRegressor):
    plain_loss = "epsilon_insensitive"

    def __init__(
        self,
        C: float = 1.0,
        fit_intercept: bool = True,
        max_iter: Any = None,
        tol: Any = "default",
        *,
        early_stopping: bool = False,
        validation_fraction: float = 0.1,
        n_iter_no_change: int = 5,
        shuffle: bool = True,
        verbose: int = 0,
        loss: str = "epsilon_insensitive",
        epsilon: float = 0.1,
        random_state: Any = None,
        warm_start: bool = False,
        average: Any = False,
        n_iter: Any = None,
    ) -> None:
        self._set_up(dict(locals()))
