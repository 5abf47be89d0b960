"""Removed methods and attributes of estimators."""

from collections import namedtuple
from typing import Any, Dict, List

import numpy as np
from sklearn.utils import validation

from shims.patches.sklearn.old.tags import declared_type, old_style_tags

_Score = namedtuple("_Score", "parameters mean_validation_score cv_validation_scores")


def validate_data(self: Any, *args: Any, **kwargs: Any) -> Any:
    if "cast_to_ndarray" in kwargs:
        kwargs["skip_check_array"] = not kwargs.pop("cast_to_ndarray")
    if "force_all_finite" in kwargs:
        kwargs["ensure_all_finite"] = kwargs.pop("force_all_finite")
    return validation.validate_data(self, *args, **kwargs)


def check_n_features(self: Any, X: Any, reset: bool) -> None:
    validation._check_n_features(self, X, reset=reset)


def check_feature_names(self: Any, X: Any, reset: bool) -> None:
    validation._check_feature_names(self, X, reset=reset)


def get_tags(self: Any) -> Dict[str, Any]:
    return old_style_tags(self)


def more_tags(self: Any) -> Dict[str, Any]:
    return {}


def _estimator_type(self: Any) -> str:
    kind = declared_type(type(self)) or self.__sklearn_tags__().estimator_type
    if kind is None:
        raise AttributeError(f"{type(self).__name__!r} object has no attribute '_estimator_type'")
    return kind


def get_feature_names(self: Any, input_features: Any = None) -> List[str]:
    if hasattr(self, "powers_"):
        return _names_from(self, input_features)
    return self.get_feature_names_out().tolist()


def encoded_names(self: Any, input_features: Any = None) -> Any:
    return np.array(_names_from(self, input_features), dtype=object)


def _names_from(transformer: Any, input_features: Any) -> List[str]:
    """The columns of a frame were not remembered, so the inputs were x0, x1 and so on unless they were given."""
    forgetful = object.__new__(type(transformer))
    vars(forgetful).update(
        {key: value for key, value in vars(transformer).items() if key != "feature_names_in_"}
    )
    return forgetful.get_feature_names_out(input_features).tolist()


def _grid_scores(self: Any) -> Any:
    results = self.cv_results_
    if "params" not in results:
        return results["mean_test_score"]
    folds = np.column_stack([results[f"split{split}_test_score"] for split in range(self.n_splits_)])
    return [_Score(*row) for row in zip(results["params"], results["mean_test_score"], folds)]


def _coef(self: Any) -> Any:
    if hasattr(self, "estimators_"):
        return np.vstack([part.coef_.ravel() for part in self.estimators_])
    return self.feature_log_prob_[1:] if len(self.classes_) == 2 else self.feature_log_prob_


def _intercept(self: Any) -> Any:
    if hasattr(self, "estimators_"):
        return np.vstack([part.intercept_.ravel() for part in self.estimators_])
    return self.class_log_prior_[1:] if len(self.classes_) == 2 else self.class_log_prior_


estimator_type, grid_scores = property(_estimator_type), property(_grid_scores)
coef, intercept = property(_coef), property(_intercept)
