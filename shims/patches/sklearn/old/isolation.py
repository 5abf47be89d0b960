"""The effect of `behaviour="old"` on an isolation forest."""

from typing import Any

import numpy as np

from shims.patches.sklearn.kept_parameters import kept, using


def fit(original: Any, forest: Any, *args: Any, **kwargs: Any) -> Any:
    """With `behaviour="old"` the threshold was kept apart from the scores."""
    if kept(forest, "behaviour") != "old":
        return original(forest, *args, **kwargs)
    with using(forest, behaviour="deprecated"):
        original(forest, *args, **kwargs)
    forest.threshold_, forest.offset_ = forest.offset_ + 0.5, -0.5
    return forest


def predict(original: Any, forest: Any, X: Any) -> Any:
    if kept(forest, "behaviour") != "old":
        return original(forest, X)
    return np.where(forest.decision_function(X) < forest.threshold_, -1, 1)
