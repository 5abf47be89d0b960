"""`keras.wrappers.scikit_learn`: a function that builds a model, dressed as an estimator."""

import copy
import inspect
from typing import Any, Dict

import numpy as np

from shims.patches.keras import source as _source

_Sequential = _source.module("engine.sequential").Sequential
_to_categorical = _source.module("utils.np_utils").to_categorical


class BaseWrapper:
    def __init__(self, build_fn: Any = None, **sk_params: Any) -> None:
        self.build_fn, self.sk_params = build_fn, sk_params
        self.check_params(sk_params)

    def _builder(self) -> Any:
        """A subclass may build the model in its own `__call__`."""
        return self if self.build_fn is None else self.build_fn

    def check_params(self, params: Dict[str, Any]) -> None:
        takers = (self._builder(), _Sequential.fit, _Sequential.predict, _Sequential.evaluate)
        known = {"nb_epoch"}.union(*(inspect.signature(taker).parameters for taker in takers))
        for name in params.keys() - known:
            raise ValueError(f"{name} is not a legal parameter")

    def get_params(self, **params: Any) -> Dict[str, Any]:
        return {**self.sk_params, "build_fn": self.build_fn}

    def set_params(self, **params: Any) -> "BaseWrapper":
        self.check_params(params)
        self.sk_params.update(params)
        return self

    def filter_sk_params(self, fn: Any, override: Any = None) -> Dict[str, Any]:
        taken = inspect.signature(fn).parameters
        return {
            **{name: value for name, value in self.sk_params.items() if name in taken},
            **(override or {}),
        }

    def fit(self, x: Any, y: Any, **kwargs: Any) -> Any:
        self.model = self._builder()(**self.filter_sk_params(self._builder()))
        options = {**copy.deepcopy(self.filter_sk_params(_Sequential.fit)), **kwargs}
        return self.model.fit(x, self._targets(y), **options)

    def _targets(self, y: Any) -> Any:
        loss = getattr(self.model.loss, "__name__", self.model.loss)
        return _to_categorical(y) if loss == "categorical_crossentropy" and np.ndim(y) != 2 else y

    def _outputs(self, x: Any, options: Any) -> Any:
        return self.model.predict(x, **self.filter_sk_params(_Sequential.predict, options))

    def _scores(self, x: Any, y: Any, options: Any) -> Dict[str, float]:
        scores = self.model.evaluate(
            x, self._targets(y), **self.filter_sk_params(_Sequential.evaluate, options)
        )
        return dict(zip(self.model.metrics_names, np.atleast_1d(scores)))

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "model")

    def __sklearn_tags__(self) -> Any:
        """Those of a plain estimator: scikit-learn did not know these for classifiers, and did not stratify."""
        from sklearn.base import BaseEstimator

        return BaseEstimator().__sklearn_tags__()


class KerasClassifier(BaseWrapper):
    def fit(self, x: Any, y: Any, **kwargs: Any) -> Any:
        y = np.asarray(y)
        one_hot = y.ndim == 2 and y.shape[1] > 1
        self.classes_ = np.arange(y.shape[1]) if one_hot else np.unique(y)
        self.n_classes_ = len(self.classes_)
        return super().fit(x, y if one_hot else np.searchsorted(self.classes_, y), **kwargs)

    def predict(self, x: Any, **kwargs: Any) -> Any:
        scores = self._outputs(x, kwargs)
        return self.classes_[scores.argmax(-1) if scores.shape[-1] > 1 else (scores > 0.5).astype("int32")]

    def predict_proba(self, x: Any, **kwargs: Any) -> Any:
        scores = self._outputs(x, kwargs)
        return np.hstack([1 - scores, scores]) if scores.shape[1] == 1 else scores

    def score(self, x: Any, y: Any, **kwargs: Any) -> float:
        scores = self._scores(x, np.searchsorted(self.classes_, y), kwargs)
        for name in {"acc", "accuracy"}.intersection(scores):
            return scores[name]
        raise ValueError('The model does not compute its accuracy: compile it with metrics=["accuracy"].')


class KerasRegressor(BaseWrapper):
    def predict(self, x: Any, **kwargs: Any) -> Any:
        return np.squeeze(self._outputs(x, kwargs))

    def score(self, x: Any, y: Any, **kwargs: Any) -> float:
        return -self._scores(x, y, kwargs)["loss"]
