from typing import Any

from shims.tables import Call, Default, Meaning, table, written_before


def interpolated_quantiles(call: Call, model: Any, X: Any, random: Any, sample_weight: Any = None) -> None:
    import numpy as np
    from sklearn.utils import resample

    if sample_weight is not None:
        return call(model, X, random, sample_weight)
    call.fired("interpolated the quantiles")
    if not written_before("sklearn", "0.21"):
        model.n_quantiles_ = min(model.n_quantiles, len(X))
        model.references_ = np.linspace(0, 1, model.n_quantiles_)
    too_many = model.subsample is not None and model.subsample < len(X)
    if too_many and not written_before("sklearn", "1.5"):
        X = resample(X, replace=False, n_samples=model.subsample, random_state=random)
    elif too_many:
        X = np.column_stack([column[random.choice(len(X), model.subsample, replace=False)] for column in X.T])
    model.quantiles_ = np.maximum.accumulate(np.nanpercentile(X, 100 * model.references_, axis=0))
    return None


DENSE_FIT = "sklearn.preprocessing:QuantileTransformer._dense_fit"
TRANSFORMER = "sklearn.preprocessing.QuantileTransformer"

table(
    "sklearn-quantile-samples",
    "sklearn",
    [
        Default("sklearn.preprocessing:QuantileTransformer.__init__", "subsample", 100000),
        Meaning(DENSE_FIT, interpolated_quantiles, through="sklearn", public=TRANSFORMER),
    ],
    changed="1.5",
    summary="`QuantileTransformer` draws up to 100,000 samples for each column by itself",
)
table(
    "sklearn-quantile-interpolation",
    "sklearn",
    [Meaning(DENSE_FIT, interpolated_quantiles, through="sklearn", public=TRANSFORMER)],
    changed="1.10",
    summary="`QuantileTransformer` interpolates its quantiles, and has no more of them than samples",
    limits="Sparse input keeps today's quantiles.",
)
