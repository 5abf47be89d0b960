"""The effects of `iid` and `fit_params` on a parameter search."""

from typing import Any

import numpy as np
from scipy.stats import rankdata

from shims.patches.sklearn.kept_parameters import kept


def fit(original: Any, search: Any, *args: Any, **params: Any) -> Any:
    if len(args) == 3:
        params = {"groups": args[2], **params}
        args = args[:2]
    return original(search, *args, **{**(kept(search, "fit_params") or {}), **params})


def _format_results(
    original: Any,
    search: Any,
    candidates: Any,
    n_splits: int,
    out: Any,
    *args: Any,
    **kwargs: Any,
) -> Any:
    """With `iid`, each fold counted by its size."""
    results = original(search, candidates, n_splits, out, *args, **kwargs)
    if kept(search, "iid") in (True, "warn"):
        sizes = [fold["n_test_samples"] for fold in out[:n_splits]]
        for score in [key[len("rank_") :] for key in results if key.startswith("rank_")]:
            folds = np.column_stack([results[f"split{split}_{score}"] for split in range(n_splits)])
            means = np.average(folds, axis=1, weights=sizes)
            results["mean_" + score] = means
            results["std_" + score] = np.sqrt(
                np.average((folds - means[:, None]) ** 2, axis=1, weights=sizes)
            )
            results["rank_" + score] = rankdata(np.where(np.isnan(means), np.inf, -means), "min").astype(
                np.int32
            )
    return results
