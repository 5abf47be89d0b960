"""The signs and starting points of PCA, ICA and NMF."""

from typing import Any

from shims.patches.sklearn.kept_parameters import using
from shims.tables import Call, Default, Meaning, asking_frame, table


def sparse_start(call: Call, X: Any, n_components: int, init: Any = None, **kwargs: Any) -> Any:
    if init is None and n_components <= min(X.shape):
        call.fired("NMF(init='nndsvd')")
        init = "nndsvd"
    return call(X, n_components, init=init, **kwargs)


table(
    "sklearn-nmf-start",
    "sklearn",
    [Meaning("sklearn.decomposition._nmf:_initialize_nmf", sparse_start, through="sklearn")],
    changed="1.1",
    summary="`NMF` starts from NNDSVD with its zeros kept",
    apis=["sklearn.decomposition.NMF(!init)"],
)


def ica_start(call: Call, model: Any, X: Any, *args: Any, **kwargs: Any) -> Any:
    """Today the whitened axes are flipped to a fixed sign. Flipping the starting matrix too undoes that."""
    import numpy as np
    from scipy import linalg
    from sklearn.utils import check_array, check_random_state

    if not model.whiten or model.whiten_solver != "svd":
        return call(model, X, *args, **kwargs)
    call.fired("FastICA starts as it did")
    values = check_array(X, dtype=np.float64)
    count = min(model.n_components or values.shape[1], *values.shape)
    signs = np.sign(linalg.svd((values - values.mean(axis=0)).T, full_matrices=False)[0][0, :count])
    start = model.w_init
    if start is None:
        start = check_random_state(model.random_state).normal(size=(count, count))
    with using(model, w_init=np.asarray(start) * signs):
        return call(model, X, *args, **kwargs)


table(
    "sklearn-ica-signs",
    "sklearn",
    [
        Meaning(
            "sklearn.decomposition:FastICA._fit_transform",
            ica_start,
            through="sklearn",
            public="sklearn.decomposition.FastICA",
        )
    ],
    changed="1.2",
    summary="A seed gives `FastICA` the same sources, in sign and order",
)
table(
    "sklearn-ica-whitening",
    "sklearn",
    [Default("sklearn.decomposition:{FastICA.__init__,fastica}", "whiten", "arbitrary-variance")],
    changed="1.3",
    summary="`FastICA` does not scale its sources to unit variance",
)


def without_covariance_solver(call: Call, model: Any, X: Any) -> Any:
    """That solver has no left singular vectors to take the signs from."""
    import numpy as np

    shape, wanted = np.shape(X), model.n_components
    if model.svd_solver != "auto" or len(shape) != 2 or hasattr(X, "tocsr"):
        return call(model, X)
    few = max(shape) > 500 and wanted not in (None, "mle") and 1 <= wanted < 0.8 * min(shape)
    with using(model, svd_solver="randomized" if few else "full"):
        return call(model, X)


def signs_by_samples(call: Call, u: Any, v: Any, u_based_decision: bool = True) -> Any:
    asking = asking_frame()
    module = asking.f_globals.get("__name__") if asking else None
    if u is None or module not in ("sklearn.decomposition._pca", "sklearn.decomposition._truncated_svd"):
        return call(u, v, u_based_decision)
    u, v = call(u, v, True)
    if not u_based_decision and any(row[abs(row).argmax()] < 0 for row in v):
        call.fired("signs of components follow the samples")
    return u, v


table(
    "sklearn-component-signs",
    "sklearn",
    [
        Meaning(
            "sklearn.decomposition:PCA._fit",
            without_covariance_solver,
            through="sklearn",
            public="sklearn.decomposition.PCA",
        ),
        Meaning(
            "sklearn.utils.extmath:svd_flip",
            signs_by_samples,
            through="sklearn",
            public="sklearn.decomposition.TruncatedSVD",
        ),
    ],
    changed="1.5",
    summary="The components of `PCA` and `TruncatedSVD` have their old signs",
)
