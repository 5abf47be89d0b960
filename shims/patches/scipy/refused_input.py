"""Input that SciPy used to take, and now refuses on purpose. Today it is often a mistake, so this needs a period."""

from collections import namedtuple
from typing import Any

from shims.tables import DECLINED, Call, Retry, table

Power_divergenceResult = namedtuple("Power_divergenceResult", "statistic pvalue")
ModeResult = namedtuple("ModeResult", "mode count")
# The options that only some metrics use, and all the names of those metrics.
METRIC_OPTIONS = {
    "p": ("minkowski", "wminkowski", "mi", "m", "pnorm"),
    "V": ("seuclidean", "se", "s"),
    "VI": ("mahalanobis", "mahal", "mah"),
}


def sparse_exponential(call: Call, A: Any) -> Any:
    from scipy.sparse.linalg import expm

    if not hasattr(A, "tocsc"):
        return DECLINED
    call.fired("scipy.linalg.expm of a sparse matrix")
    return expm(A)


def flat_start(call: Call, fun: Any, x0: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if np.ndim(x0) < 2:
        return DECLINED
    call.fired("scipy.optimize.minimize flattened x0")
    return call.again(fun, np.ravel(x0), *args, **kwargs)


def mask_as_labels(call: Call, input: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    mask = np.asarray(input)
    if mask.dtype != bool:
        return DECLINED
    call.fired("scipy.ndimage.find_objects took a mask for one label")
    return call.again(mask.astype(np.uint8), *args, **kwargs)


def iterable_of_blocks(call: Call, blocks: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if isinstance(blocks, np.ndarray) or not hasattr(blocks, "__iter__"):
        return DECLINED
    call.fired(f"scipy.sparse.vstack of a {type(blocks).__name__}")
    return call.again(list(blocks), *args, **kwargs)


def without_unused_options(call: Call, *args: Any, **options: Any) -> Any:
    options.update(zip(("XA", "XB", "metric") if call.name == "cdist" else ("X", "metric"), args))
    metric = options.get("metric", "euclidean")
    unused = [
        name
        for name, value in options.items()
        if value is None or metric not in METRIC_OPTIONS.get(name, (metric,))
    ]
    if not (unused and isinstance(metric, str)):
        return DECLINED
    call.fired(f"{call.api} ignored {', '.join(unused)}")
    return call.again(**{name: value for name, value in options.items() if name not in unused})


def unknown_qhull_option(call: Call, *args: Any, qhull_options: str = "", **kwargs: Any) -> Any:
    """Qhull only warned about one, as it still does when given `Qw`."""
    if not qhull_options or "Qw" in qhull_options.split():
        return DECLINED
    call.fired(f"{call.api} ignored an unknown option among {qhull_options!r}")
    return call.again(*args, qhull_options=qhull_options + " Qw", **kwargs)


def unequal_sums(call: Call, f_obs: Any, f_exp: Any, ddof: Any = 0, axis: Any = 0, **newer: Any) -> Any:
    import numpy as np
    from scipy.stats import chi2

    if newer:
        return DECLINED
    observed, expected = np.asanyarray(f_obs, float), np.asanyarray(f_exp)
    terms = (observed - expected) ** 2 / expected
    statistic = terms.sum(axis)
    call.fired("scipy.stats.chisquare of frequencies with unequal sums")
    freedom = np.ma.count(terms, axis) - 1 - np.asarray(ddof)
    return Power_divergenceResult(statistic, chi2.sf(statistic, freedom))


def mode_of_labels(
    call: Call, a: Any, axis: Any = 0, nan_policy: str = "propagate", keepdims: bool = True
) -> Any:
    """Text and objects were taken only by releases that kept the reduced axis."""
    import numpy as np

    labels = np.asarray(a)
    if labels.dtype.kind not in "bOSUM":
        return DECLINED
    call.fired("scipy.stats.mode of values that are not numbers")
    names, codes = np.unique(labels, return_inverse=True)
    codes = codes.ravel() if axis is None else codes.reshape(labels.shape)
    mode, count = call.again(codes, axis or 0, keepdims=keepdims)
    return ModeResult(names[mode], count)


def numbers_as_objects(call: Call, x: Any, y: Any, **kwargs: Any) -> Any:
    import numpy as np

    samples = np.asarray(x), np.asarray(y)
    if not any(sample.dtype == object for sample in samples):
        return DECLINED
    if any(isinstance(item, (str, bytes, type(None))) for sample in samples for item in sample.flat):
        return DECLINED
    call.fired("scipy.stats.pearsonr of numbers in an object array")
    return call.again(*(sample.astype(float) for sample in samples), **kwargs)


table(
    "scipy-refused-input",
    "scipy",
    [
        Retry(
            "scipy.linalg:expm",
            TypeError,
            "callable exp method",
            sparse_exponential,
            "1.9",
        ),
        Retry(
            "scipy.ndimage:find_objects",
            TypeError,
            "cannot be interpreted",
            mask_as_labels,
            "1.15",
        ),
        Retry("scipy.optimize:minimize", ValueError, "'x0' must only have one dimension", flat_start, "1.11"),
        Retry("scipy.sparse:vstack", TypeError, "0-d array", iterable_of_blocks, "1.12"),
        Retry(
            "scipy.spatial:{ConvexHull,Delaunay,Voronoi}.__init__",
            RuntimeError,
            "QH6035 qhull option error",
            unknown_qhull_option,
            "1.4",
        ),
        Retry(
            "scipy.spatial.distance:{cdist,pdist}",
            TypeError,
            ("incompatible function arguments", "takes at most"),
            without_unused_options,
            "1.7",
        ),
        Retry(
            "scipy.stats:chisquare",
            ValueError,
            "the sum of the observed frequencies must agree with the sum of the expected frequencies",
            unequal_sums,
            "1.7",
        ),
        Retry(
            "scipy.stats:mode",
            TypeError,
            "Argument `a` is not recognized as numeric",
            mode_of_labels,
            "1.11",
        ),
        Retry(
            "scipy.stats:pearsonr",
            (AttributeError, ValueError),
            ("no attribute 'dtype'", "not inexact"),
            numbers_as_objects,
            "1.14",
        ),
    ],
    kind="period",
    summary="Input that SciPy now refuses, such as a 2-D start in `minimize` or text in `stats.mode`",
    cause="SciPy began to check its input.",
    change=(
        "A call from old code that has just failed is repeated in its old meaning: a 2-D `x0` in `minimize`, a "
        "sparse matrix in `linalg.expm`, `chisquare` with unequal sums, `mode` of text, `pearsonr` of object "
        "arrays, a mask in `find_objects`, any iterable in `sparse.vstack`, an unknown Qhull option, and "
        "options that a metric does not use."
    ),
)
