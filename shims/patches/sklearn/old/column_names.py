"""For a fit that hands scikit-learn bare values, and must still let it notice swapped columns."""

from typing import Any

from sklearn.utils import validation


def remember_columns(model: Any, X: Any) -> None:
    names = validation._get_feature_names(X)
    if names is None:
        vars(model).pop("feature_names_in_", None)
    else:
        model.feature_names_in_ = names
