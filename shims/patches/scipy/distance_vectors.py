from typing import Any

from shims.tables import Call, Meaning, table

DISTANCES = """scipy.spatial.distance:{
    braycurtis, canberra, chebyshev, cityblock, correlation, cosine, dice, euclidean, hamming, jaccard,
    mahalanobis, minkowski, rogerstanimoto, russellrao, seuclidean, sokalsneath, sqeuclidean, yule
}"""


def may_need_squeezing(args: Any, kwargs: Any) -> bool:
    return len(args) < 2 or getattr(args[0], "ndim", 0) != 1 or getattr(args[1], "ndim", 0) != 1


def squeezed(call: Call, u: Any, v: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    u, v = np.asanyarray(u), np.asanyarray(v)
    if u.ndim != 1 or v.ndim != 1:
        vectors = [np.atleast_1d(np.asarray(vector).squeeze()) for vector in (u, v)]
        if vectors[0].ndim == vectors[1].ndim == 1:
            call.fired(f"{call.api} squeezed its vectors")
            u, v = vectors
    return call(u, v, *args, **kwargs)


table(
    "scipy-distance-vectors",
    "scipy",
    [Meaning(DISTANCES, squeezed, when=may_need_squeezing)],
    changed="1.9",
    summary="`cosine`, `euclidean` and their kin take a row, a column or a number for a vector",
    symptoms=["Input vector should be 1-D"],
)
