"""The effects of `categorical_features` and `n_values` on one-hot encoding."""

from typing import Any, Tuple

import numpy as np
from scipy import sparse

from shims.patches.sklearn.kept_parameters import kept, using


def _split(encoder: Any, X: Any) -> Tuple[Any, Any]:
    """The columns to encode, and the others, which were put after them."""
    chosen = kept(encoder, "categorical_features")
    if chosen is None or isinstance(chosen, str):
        return X, None
    values = np.asarray(X, dtype=float)
    mask = np.zeros(values.shape[1], dtype=bool)
    mask[np.asarray(chosen)] = True
    return values[:, mask], values[:, ~mask]


def fit(original: Any, encoder: Any, X: Any, y: None = None) -> Any:
    X, counts = _split(encoder, X)[0], kept(encoder, "n_values")
    if counts is None or isinstance(counts, str):
        return original(encoder, X, y)
    with using(encoder, categories=[np.arange(count) for count in np.broadcast_to(counts, np.shape(X)[1])]):
        return original(encoder, X, y)


def transform(original: Any, encoder: Any, X: Any) -> Any:
    X, others = _split(encoder, X)
    encoded = original(encoder, X)
    if others is None or not others.size:
        return encoded
    return sparse.hstack([encoded, others]) if sparse.issparse(encoded) else np.hstack([encoded, others])
