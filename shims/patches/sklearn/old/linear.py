"""The effects of removed parameters on linear models and NMF."""

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.utils import check_array, sparsefuncs

from shims import UnsupportedError
from shims.patches.sklearn.kept_parameters import kept, using
from shims.patches.sklearn.old.column_names import remember_columns
from shims.tables import written_before


def _means(X: Any, weights: Any) -> Any:
    return np.asarray(X.mean(axis=0) if weights is None else X.T @ weights / weights.sum()).ravel()


def _lengths(X: Any, weights: Any) -> Any:
    """Of the centred columns. The weights counted in them from 1.0 on, and before only in a dense centre."""
    weights = np.asarray(weights, float) if np.ndim(weights) else None
    is_late = written_before("sklearn", "1.4") and not written_before("sklearn", "1.0")
    counts = weights if is_late and weights is not None else np.ones(X.shape[0])
    if sparse.issparse(X):
        squares = X.multiply(X).T @ counts - counts.sum() * _means(X, counts) ** 2
    else:
        squares = counts @ np.square(X - _means(X, weights))
    return np.sqrt(np.where(squares > 0, squares, 1))


def preprocess_data(
    X: Any,
    y: Any,
    fit_intercept: bool,
    normalize: bool = False,
    copy: bool = True,
    sample_weight: Any = None,
    return_mean: bool = False,
    check_input: bool = True,
) -> Any:
    """The centred and scaled data, the centres of X and y, and the scales. Sparse data is not centred."""
    if check_input:
        X = check_array(X, accept_sparse=["csr", "csc"], dtype=[np.float64, np.float32], copy=copy)
    elif copy:
        X = X.copy() if sparse.issparse(X) else X.copy("K")
    y = np.asarray(y, X.dtype)
    centre, scales = np.zeros(X.shape[1], X.dtype), np.ones(X.shape[1], X.dtype)
    if not fit_intercept:
        return X, y, centre, np.zeros(y.shape[1:], X.dtype)[()], scales
    weights = np.asarray(sample_weight, float) if np.ndim(sample_weight) else None
    if normalize:
        scales[:] = _lengths(X, weights)
    if sparse.issparse(X):
        if return_mean:
            centre[:] = _means(X, None if written_before("sklearn", "1.0") else weights)
        sparsefuncs.inplace_column_scale(X, 1 / scales)
    else:
        centre[:] = _means(X, weights)
        X -= centre
        X /= scales
    level = np.average(y, axis=0, weights=weights)
    return X, (y - level).astype(X.dtype), centre, level, scales


preprocessing = staticmethod(preprocess_data)


def normalized(fit: Any, model: Any, X: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
    """Each feature was centred and scaled to unit length for the fit, and the coefficients scaled back."""
    if kept(model, "normalize") in (None, False, "deprecated") or not model.fit_intercept:
        return fit(model, X, y, *args, **kwargs)
    name = type(model).__name__
    if hasattr(model, "cv") and not (name.startswith("Ridge") and model.cv is None):
        raise UnsupportedError(
            f"{name}(normalize=True) scaled the features anew in each fold, which scikit-learn no longer "
            "does. Put a StandardScaler before it in a pipeline."
        )
    values = check_array(X, accept_sparse="csr", dtype=np.float64)
    weights = args[0] if args and not name.startswith(("Lars", "LassoLars")) else kwargs.get("sample_weight")
    if np.ndim(weights) and hasattr(model, "l1_ratio"):  # these first bring the mean weight to one
        weights = np.divide(weights, np.mean(weights))
    lengths = _lengths(values, weights)
    with using(model, normalize=False):  # a subclass's fit may call that of its base
        fit(
            model,
            values @ sparse.diags(1 / lengths) if sparse.issparse(values) else values / lengths,
            y,
            *args,
            **kwargs,
        )
    model.coef_ = model.coef_ / lengths
    if hasattr(model, "X_offset_"):  # the Bayesian models keep these to predict their own error
        model.X_offset_ = model.X_offset_ * lengths
        used = (
            lengths[model.lambda_ < model.threshold_lambda] if hasattr(model, "threshold_lambda") else lengths
        )
        model.sigma_ = model.sigma_ / np.outer(used, used)
    remember_columns(model, X)
    return model


def count_alphas(fit: Any, model: Any, *args: Any, **kwargs: Any) -> Any:
    given = np.ndim(model.alphas) > 0 or kept(model, "n_alphas") is None
    with using(model, alphas=model.alphas if given else model.n_alphas):
        return fit(model, *args, **kwargs)


def count_epochs(fit: Any, model: Any, *args: Any, **kwargs: Any) -> Any:
    epochs = kept(model, "n_iter")
    with using(model, **({} if epochs is None else {"max_iter": int(epochs), "tol": None})):
        return fit(model, *args, **kwargs)


def nmf(method: Any, model: Any, X: Any, *args: Any, **kwargs: Any) -> Any:
    """Today's penalties are multiplied by the sizes of the data, and the old one was not."""
    samples, features = np.shape(X)
    with using(model, alpha_W=model.alpha / features, alpha_H=model.alpha / samples):
        return method(model, X, *args, **kwargs)
