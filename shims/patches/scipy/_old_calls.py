"""Repeats a failed call in the meaning that it used to have."""

import collections

import numpy as np

from shims.patches.scipy.calls import POSITIONAL
from shims.support.failed_calls import DECLINED, by_old_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.support.failed_calls import FailedCall

Power_divergenceResult = collections.namedtuple("Power_divergenceResult", "statistic pvalue")
ModeResult = collections.namedtuple("ModeResult", "mode count")


def _named(call: "FailedCall", names: str) -> "dict[str, Any]":
    return {**dict(zip(names.split(), call.args)), **call.kwargs}


def _again_with(call: "FailedCall", position: int, name: str, value: object) -> "Any":
    if len(call.args) <= position:
        return call.again(**{name: value})
    return call.function(*call.args[:position], value, *call.args[position + 1 :], **call.kwargs)


def by_position(call: "FailedCall") -> "Any":
    return by_old_order(call, POSITIONAL[call.mend.place][1].split())


def first_argument(call: "FailedCall") -> "Any":
    """Only after a failure, since `alpha` and `n` are also the names of shape parameters."""
    keyword = {"interval": "alpha", "moment": "n"}[call.name]
    if len(call.args) != 1 or keyword not in call.kwargs or {"confidence", "order"} & set(call.kwargs):
        return DECLINED
    call.fire(keyword + "=")
    others = {name: value for name, value in call.kwargs.items() if name != keyword}
    return call.function(*call.args, call.kwargs[keyword], **others)


def sparse_exponential(call: "FailedCall") -> "Any":
    matrix = _named(call, "A").get("A")
    if not hasattr(matrix, "tocsc"):
        return DECLINED
    from scipy.sparse.linalg import expm

    call.fire("a sparse matrix")
    return expm(matrix)


def flat_start(call: "FailedCall") -> "Any":
    start = _named(call, "fun x0").get("x0")
    if not call.says("must only have one dimension") or np.ndim(start) < 2:
        return DECLINED
    call.fire("x0 flattened")
    return _again_with(call, 1, "x0", np.ravel(start))


def old_window(call: "FailedCall") -> "Any":
    options = _named(call, "window Nx fftbins")
    if isinstance(options.get("window"), (str, tuple)) and options["window"] in ("hanning", ("hanning",)):
        call.fire("the window 'hanning'")
        return _again_with(call, 0, "window", "hann")
    return _flag_as_bool(call, 2, "fftbins", options.get("fftbins"))


def truthy_pass_zero(call: "FailedCall") -> "Any":
    return _flag_as_bool(
        call, 4, "pass_zero", _named(call, "numtaps cutoff width window pass_zero").get("pass_zero")
    )


def _flag_as_bool(call: "FailedCall", position: int, name: str, value: object) -> "Any":
    if isinstance(value, bool) or not isinstance(value, (int, np.integer, np.bool_)) or not call.says(name):
        return DECLINED
    call.fire(f"a number for {name}", "1.16")
    return _again_with(call, position, name, bool(value))


def mask_as_labels(call: "FailedCall") -> "Any":
    mask = np.asarray(_named(call, "input").get("input"))
    if mask.dtype != bool:
        return DECLINED
    call.fire("a mask, taken for one label")
    return _again_with(call, 0, "input", mask.astype(np.uint8))


def iterable_of_blocks(call: "FailedCall") -> "Any":
    blocks = _named(call, "blocks")["blocks"] if call.says("0-d array") else None
    if blocks is None or isinstance(blocks, np.ndarray) or not hasattr(blocks, "__iter__"):
        return DECLINED
    call.fire(f"a {type(blocks).__name__} of blocks")
    return _again_with(call, 0, "blocks", list(blocks))


def unknown_qhull_option(call: "FailedCall") -> "Any":
    """Qhull only warned about one, as it still does when given `Qw`."""
    options = call.kwargs.get("qhull_options")
    if not (options and call.says("QH6035")) or "Qw" in options.split():
        return DECLINED
    call.fire(f"an unknown option among {options!r}, ignored")
    return call.again(qhull_options=options + " Qw")


def _number(value: "Any") -> "Any":
    return value.item() if isinstance(value, np.ndarray) and value.size == 1 else value


def single_cutoff(call: "FailedCall") -> "Any":
    cutoff = np.asarray(_named(call, "N Wn").get("Wn"))
    if not (call.says("0-dimensional") and cutoff.ndim and cutoff.size == 1):
        return DECLINED
    call.fire("an array of one element for the cutoff")
    return _again_with(call, 1, "Wn", cutoff.item())


class _ScalarValued:
    def __init__(self, function: "Any") -> None:
        self.function = function

    def __call__(self, *args: "Any") -> "Any":
        return _number(self.function(*args))


def single_elements(call: "FailedCall") -> "Any":
    name = "func" if call.name == "quad" else "f"
    options = _named(call, name + " a b")
    if not call.says("0-dimensional", "Unable to parse arguments") or isinstance(
        options[name], _ScalarValued
    ):
        return DECLINED
    call.fire("an array of one element for a number")
    leading = _ScalarValued(options.pop(name)), _number(options.pop("a")), _number(options.pop("b"))
    return call.function(*leading, *call.args[3:], **options)


def old_metric(call: "FailedCall") -> "Any":
    from shims.patches.scipy._spatial import with_old_metric

    samples = "XA XB" if call.name == "cdist" else "X"
    options = _named(call, samples + (" metric p V VI w" if call.name == "cdist" else " metric p w V VI"))
    if not options.keys() >= set(samples.split()):
        return DECLINED
    points = [options.pop(name) for name in samples.split()]
    metric = options.pop("metric", "euclidean")
    if not isinstance(metric, str):
        return DECLINED
    # Options that the metric had no use for were ignored.
    users = {"p": ("minkowski", "wminkowski", "mi", "m", "pnorm"), "V": ("seuclidean", "se", "s")}
    users["VI"] = ("mahalanobis", "mahal", "mah")
    unused = [name for name in options if options[name] is None or metric not in users.get(name, (metric,))]
    options = {name: value for name, value in options.items() if name not in unused}
    if metric in ("wminkowski", "kulsinski", "sokalmichener") and call.says(
        "Unknown Distance Metric", "positional"
    ):
        call.fire(f"the metric {metric!r}")
        return with_old_metric(call.function, points, metric, options)
    if not unused and len(call.args) <= len(points) + 1:
        return DECLINED
    call.fire("options by position, or that the metric does not use")
    return call.function(*points, metric, **options)


def unequal_sums(call: "FailedCall") -> "Any":
    if not call.says("sum of the observed frequencies") or "sum_check" in call.kwargs:
        return DECLINED
    from scipy.stats import chi2

    given = _named(call, "f_obs f_exp ddof axis")
    observed, expected = np.asanyarray(given["f_obs"], float), np.asanyarray(given["f_exp"])
    terms, axis = (observed - expected) ** 2 / expected, given.get("axis", 0)
    statistic = terms.sum(axis)
    call.fire("observed and expected frequencies with unequal sums")
    freedom = np.ma.count(terms, axis) - 1 - np.asarray(given.get("ddof", 0))
    return Power_divergenceResult(statistic, chi2.sf(statistic, freedom))


def raw_scale(call: "FailedCall") -> "Any":
    scale = _named(call, "x axis rng scale").get("scale")
    if not (isinstance(scale, str) and scale.lower() == "raw"):
        return DECLINED
    call.fire("scale='raw'")
    return _again_with(call, 3, "scale", 1.0)


def paired_samples(call: "FailedCall") -> "Any":
    options = _named(call, "x y")
    pairs = np.asarray(options.pop("x", None))
    if options.pop("y", None) is not None or pairs.ndim != 2 or 2 not in pairs.shape:
        return DECLINED
    call.fire("both samples in one array")
    return call.function(*(pairs if len(pairs) == 2 else pairs.T), **options)


def mode_of_labels(call: "FailedCall") -> "Any":
    """Text and objects were taken only by releases that kept the reduced axis."""
    options = _named(call, "a axis nan_policy keepdims")
    labels = np.asarray(options.get("a"))
    if labels.dtype.kind not in "bOSUM" or not call.says("non-numeric", "not recognized as numeric", "isnan"):
        return DECLINED
    call.fire("values that are not numbers")
    names, codes = np.unique(labels, return_inverse=True)
    flat = options.get("axis", 0) is None
    keepdims = options.get("keepdims", True)
    codes = codes.ravel() if flat else codes.reshape(labels.shape)
    mode, count = call.function(codes, 0 if flat else options.get("axis", 0), keepdims=keepdims)
    return ModeResult(names[mode], count)


def numbers_as_objects(call: "FailedCall") -> "Any":
    options = _named(call, "x y")
    samples = [np.asarray(options.pop(name, 0)) for name in "xy"]
    if not any(sample.dtype == object for sample in samples):
        return DECLINED
    if any(isinstance(item, (str, bytes, type(None))) for sample in samples for item in sample.flat):
        return DECLINED
    call.fire("numbers in an object array")
    return call.function(*(sample.astype(float) for sample in samples), **options)
