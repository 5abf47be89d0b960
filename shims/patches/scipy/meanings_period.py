"""SciPy's period patches. Their code is loaded only when one applies and its subpackage is imported."""

from shims.support.releases import changed_in
from shims.tables import Default, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def period(name: str, changed: str, module: str, code: str, summary: str, **details: "Any") -> None:
    """`code` is "file.function" in this folder. It gets the module, once that is imported."""

    def edit(imported: "Any", edits: "Edits") -> None:
        file, function = code.split(".")
        getattr(__import__(file, globals(), level=1), function)(imported, edits)

    def apply(scipy: "Any", edits: "Edits") -> None:
        edits.on_import(module, edit)

    table(name, "scipy", [], function=apply, summary=summary, **changed_in("scipy", changed), **details)


def defaults(name: str, changed: str, summary: str, *rows: Default) -> None:
    table(name, "scipy", rows, summary=summary, **changed_in("scipy", changed))


period(
    "scipy-mode-keepdims",
    "1.11",
    "scipy.stats",
    "_old_statistics.mode",
    "`stats.mode` keeps the reduced axis, so `mode(x)[0][0]` works",
    apis=["scipy.stats.mode(!keepdims)"],
)
period(
    "scipy-mannwhitneyu",
    "1.7",
    "scipy.stats",
    "_old_statistics.mannwhitneyu",
    "`mannwhitneyu` is never exact, and by default gives the smaller U and half the two-sided p-value",
    apis=["scipy.stats.mannwhitneyu(!method)"],
)
# The oldest comes last, so that it is the first to see a call.
for changed, name, summary in (
    ("1.15", "ties", "`wilcoxon` uses no permutation test for small samples with ties or zeros"),
    ("1.9", "size", "`wilcoxon` is exact up to 25 pairs, not 50"),
    ("1.5", "approximate", "`wilcoxon` always uses the normal approximation"),
):
    code = "_old_statistics.wilcoxon_" + name
    apis = ["scipy.stats.wilcoxon(!method)"]
    period("scipy-wilcoxon-" + name, changed, "scipy.stats", code, summary, apis=apis)
period(
    "scipy-ks-2samp",
    "1.3",
    "scipy.stats",
    "_old_statistics.ks_2samp",
    "`ks_2samp` uses Stephens' approximation, not the exact p-value",
    apis=["scipy.stats.ks_2samp(!method)"],
)
period(
    "scipy-yates-correction",
    "1.7",
    "scipy.stats",
    "_old_statistics.yates",
    "Yates's correction in `chi2_contingency` is always 0.5, even where that overshoots the expected count",
    apis=["scipy.stats.chi2_contingency"],
)
period(
    "scipy-constant-moments",
    "1.9",
    "scipy.stats",
    "_old_statistics.constant_moments",
    "Constant data has a `skew` of 0 and a `kurtosis` of -3, not NaN",
    apis=["scipy.stats.skew", "scipy.stats.kurtosis"],
)
period(
    "scipy-rankdata-nan",
    "1.10",
    "scipy.stats",
    "_old_statistics.rankdata",
    "`rankdata` ranks NaN last, and does not turn every rank into NaN",
    apis=["scipy.stats.rankdata(!nan_policy)"],
)
period(
    "scipy-rankdata-integers",
    "1.18",
    "scipy.stats",
    "_old_statistics.rank_types",
    "`rankdata` returns integers, or float64 for the method 'average'",
    apis=["scipy.stats.rankdata"],
)
period(
    "scipy-distance-vectors",
    "1.9",
    "scipy.spatial.distance",
    "_meanings.squeeze_vectors",
    "`cosine`, `euclidean` and their kin take a row, a column or a number for a vector",
    symptoms=["Input vector should be 1-D"],
)
period(
    "scipy-kdtree-jobs",
    "1.9",
    "scipy.spatial",
    "_meanings.kdtree_jobs",
    "The queries of `cKDTree` take `n_jobs`",
    symptoms=["query ... unexpected keyword argument ... n_jobs"],
    limits="`cKDTree` is a C type, so `scipy.spatial.cKDTree` becomes a subclass of it.",
)
period(
    "scipy-special-integers",
    "1.11",
    "scipy.special",
    "_meanings.double_factorial",
    "`factorial2(-1)` is 1",
    apis=["scipy.special.factorial2"],
)
period(
    "scipy-exact-comb",
    "1.14",
    "scipy.special",
    "_meanings.exact_comb",
    "`comb(exact=True)` truncates its arguments",
    versions=">=1.11",  # 1.11 did not truncate either
    apis=["scipy.special.comb(exact=)"],
)
period(
    "scipy-exact-factorial",
    "1.15",
    "scipy.special",
    "_meanings.exact_factorial",
    "`factorial(exact=True)` takes whole floats",
    versions=">=1.13",  # arrays were refused first
    apis=["scipy.special.factorial(exact=)"],
)
period(
    "scipy-structured-matrices",
    "1.17",
    "scipy.linalg",
    "_meanings.flat_toeplitz",
    "`toeplitz` flattens its arguments, and does not make a batch",
    apis=["scipy.linalg.toeplitz"],
)
period(
    "scipy-flat-circulant",
    "1.15",
    "scipy.linalg",
    "_meanings.flat_circulant",
    "`circulant` flattens its argument, and does not make a batch",
    apis=["scipy.linalg.circulant"],
)
period(
    "scipy-pinv-cutoff",
    "1.7",
    "scipy.linalg",
    "_meanings.relative_pinv",
    "The cutoff of `pinv` is relative to the largest singular value",
    apis=["scipy.linalg.pinv(cond=)", "scipy.linalg.pinv(rcond=)"],
)
period(
    "scipy-simpson-even",
    "1.11",
    "scipy.integrate",
    "_meanings.simpson",
    "`simpson` and `simps` average two trapezoid corrections for an even number of samples",
    apis=["scipy.integrate.simpson(!even)", "scipy.integrate.simps(!even)"],
)
period(
    "scipy-medfilt-float",
    "1.7",
    "scipy.signal",
    "_meanings.medfilt",
    "`medfilt` returns float64",
    apis=["scipy.signal.medfilt"],
)
period(
    "scipy-tnc-maxiter",
    "1.11",
    "scipy.optimize",
    "_old_optimizers.tnc_maxiter",
    "`minimize(method='TNC')` obeys the option `maxiter`",
)
period(
    "scipy-minimum-shape",
    "1.8",
    "scipy.optimize",
    "_old_optimizers.minimum_shape",
    "L-BFGS-B and TNC return the minimum in the shape that the function gave it, so `result.fun[0]` works",
)
period(
    "scipy-minimize-double",
    "1.14",
    "scipy.optimize",
    "_old_optimizers.start_in_double",
    "`minimize` works in double precision from a float32 start",
)
period(
    "scipy-nelder-mead-bounds",
    "1.7",
    "scipy.optimize",
    "_old_optimizers.nelder_mead_bounds",
    "Nelder-Mead ignores `bounds`",
)
period(
    "scipy-minimize-scalar-bounds",
    "1.10",
    "scipy.optimize",
    "_old_optimizers.scalar_bounds",
    "`minimize_scalar` ignores `bounds` unless the method is 'bounded'",
    apis=["scipy.optimize.minimize_scalar(bounds=)"],
)
period(
    "scipy-ndimage-borders",
    "1.6",
    "scipy.ndimage",
    "_old_borders.mirror_splines",
    "`ndimage` interpolates near the borders as it did in the modes 'nearest' and 'reflect'",
    apis=[
        f"scipy.ndimage.{name}(mode=)"
        for name in "affine_transform map_coordinates rotate shift zoom".split()
    ],
)
period(
    "scipy-sparse-division",
    "1.11",
    "scipy.sparse",
    "_meanings.dense_quotient",
    "A sparse matrix divided by a dense one is a dense matrix",
    versions=">=1.11",
)
period(
    "scipy-sparse-find-order",
    "1.11",
    "scipy.sparse",
    "_meanings.find_by_column",
    "`sparse.find` lists the entries column by column",
    apis=["scipy.sparse.find"],
)
period(
    "scipy-dendrogram-order",
    "1.6",
    "scipy.cluster.hierarchy",
    "_meanings.dendrogram_order",
    "`dendrogram` sorts in ascending order even when asked for 'descending'",
    apis=[
        "scipy.cluster.hierarchy.dendrogram(count_sort=)",
        "scipy.cluster.hierarchy.dendrogram(distance_sort=)",
    ],
)
period("scipy-fft-function", "1.6", "scipy.fft", "_meanings.callable_fft", "`scipy.fft(x)` is NumPy's FFT")
period(
    "scipy-star-import",
    "1.9",
    "scipy",
    "_meanings.star_import",
    "`from scipy import *` gives NumPy's names",
)
defaults(
    "scipy-linprog-interior-point",
    "1.9",
    "`linprog` uses the interior-point method, not HiGHS",
    Default("scipy.optimize:linprog", "method", "interior-point"),
)
defaults(
    "scipy-linprog-simplex",
    "1.3",
    "`linprog` uses the simplex method",
    Default("scipy.optimize:linprog", "method", "simplex"),
)
defaults(
    "scipy-lsqr-tolerance",
    "1.8",
    "`lsqr` stops at 1e-8, not 1e-6",
    Default("scipy.sparse.linalg:lsqr", "atol", 1e-8),
    Default("scipy.sparse.linalg:lsqr", "btol", 1e-8),
)
defaults(
    "scipy-least-squares-scale",
    "1.16",
    "`least_squares(method='lm')` does not scale by the Jacobian",
    Default("scipy.optimize:least_squares", "x_scale", 1.0),
)
