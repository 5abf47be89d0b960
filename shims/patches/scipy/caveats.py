"""Changes inside SciPy's algorithms, which no patch can undo."""

from shims.tables import caveat

# The release from which a seed gives other numbers, what gives them, and its names.
STREAMS = [
    ("1.4", "`semicircular` and `rdist`", "stats.semicircular stats.rdist"),
    ("1.5", "`argus` and `kmeans2(minit='++')`", "stats.argus cluster.vq.kmeans2(minit=)"),
    ("1.5", "the draws that follow those of `dlaplace`", "stats.dlaplace"),
    ("1.6", "`dual_annealing` and `gengamma`", "optimize.dual_annealing stats.gengamma"),
    ("1.9", "`gennorm` and `nakagami`", "stats.gennorm stats.nakagami"),
    ("1.9", "`truncnorm` with arrays of bounds, if the code is for 1.5 to 1.8", "stats.truncnorm"),
    ("1.10", "`loggamma` and `ortho_group`", "stats.loggamma stats.ortho_group"),
    ("1.10", "`unitary_group` with a `size`", "stats.unitary_group"),
    ("1.11", "`qmc.Halton`", "stats.qmc.Halton"),
    ("1.12", "`invwishart`", "stats.invwishart"),
    ("1.13", "`sparse.random`, if the code is for 1.12", "sparse.random sparse.rand"),
    ("1.14", "`differential_evolution`", "optimize.differential_evolution"),
    ("1.16", "`special_ortho_group`", "stats.special_ortho_group"),
    ("1.18", "`random_correlation`", "stats.random_correlation"),
]
for changed, subject, names in STREAMS:
    caveat(
        "scipy",
        changed,
        summary=f"A seed gives other numbers in {subject}",
        advice="Compare statistics over several seeds, or install the release of the code's day.",
        apis=["scipy." + name for name in names.split()],
    )

caveat(
    "scipy",
    "1.13",
    summary="A `dok_matrix` keeps its entries in a dict of its own, so `dict.update(matrix, data)` leaves it empty",
    advice="Build a `coo_matrix` from the rows, columns and values.",
    apis=["scipy.sparse.dok_matrix"],
)
caveat(
    "scipy",
    "1.15",
    summary="`jaccard` turns numbers into booleans before it compares them",
    advice="For unequal numbers among those that are not both zero, "
    "write `(u != v).sum() / ((u != 0) | (v != 0)).sum()`.",
    apis=["scipy.spatial.distance.jaccard"],
)
caveat(
    "scipy",
    "1.15",
    summary="Sparse matrices refuse float16",
    advice="Use float32, which their arithmetic always did.",
    symptoms=["scipy.sparse does not support dtype float16"],
)
caveat(
    "scipy",
    "1.17",
    summary="`anderson` has other critical values",
    advice="Compare the statistic, which is the same.",
    apis=["scipy.stats.anderson"],
)
caveat(
    "scipy",
    "1.18",
    summary="`ndimage` has slightly other splines on short axes in the mode 'reflect'",
    advice="Compare with a tolerance. On an axis of 3, such as colour, values differ in the fourth digit.",
    apis=["scipy.ndimage.spline_filter(mode=)", "scipy.ndimage.map_coordinates(mode=)"],
)
