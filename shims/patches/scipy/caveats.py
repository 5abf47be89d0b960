"""Changes inside SciPy's algorithms, which no patch can undo."""

from shims.tables import Notice, caveat


def draws(*names: str, kind: str = "continuous") -> Notice:
    """The distributions of one variable share their `rvs`, which a frozen one calls too."""
    return Notice(
        f"scipy.stats:rv_{kind}.rvs",
        lambda args, kwargs: args[0].name in names,
        through="scipy.stats",
        public="scipy.stats." + names[0],
    )


def matrices(name: str) -> Notice:
    return Notice(
        f"scipy.stats._multivariate:{name}_gen.rvs", through="scipy.stats", public="scipy.stats." + name
    )


def stream(name: str, changed: str, subject: str, apis: str, *rows: Notice, since: str = "") -> None:
    caveat(
        "scipy",
        changed,
        summary=f"A seed gives other numbers in {subject}",
        advice="Compare statistics over several seeds, or install the release of the code's day.",
        apis=["scipy." + api for api in apis.split()],
        name="scipy-caveat-" + name,
        rows=rows,
        since=since,
    )


stream(
    "rdist",
    "1.4",
    "`semicircular` and `rdist`",
    "stats.semicircular stats.rdist",
    draws("semicircular", "rdist"),
)
stream(
    "argus",
    "1.5",
    "`argus` and `kmeans2(minit='++')`",
    "stats.argus cluster.vq.kmeans2(minit=)",
    draws("argus"),
    Notice("scipy.cluster.vq:kmeans2", lambda args, kwargs: kwargs.get("minit") == "++"),
)
stream(
    "dlaplace",
    "1.5",
    "the draws that follow those of `dlaplace`",
    "stats.dlaplace",
    draws("dlaplace", kind="discrete"),
)
stream(
    "annealing",
    "1.6",
    "`dual_annealing` and `gengamma`",
    "optimize.dual_annealing stats.gengamma",
    draws("gengamma"),
    Notice("scipy.optimize:dual_annealing"),
)
stream(
    "gennorm", "1.9", "`gennorm` and `nakagami`", "stats.gennorm stats.nakagami", draws("gennorm", "nakagami")
)
stream(
    "truncnorm",
    "1.9",
    "`truncnorm` with arrays of bounds, if the code is for 1.5 to 1.8",
    "stats.truncnorm",
    since="1.5",
)
stream(
    "ortho-group",
    "1.10",
    "`loggamma` and `ortho_group`",
    "stats.loggamma stats.ortho_group",
    draws("loggamma"),
    matrices("ortho_group"),
)
stream("unitary-group", "1.10", "`unitary_group` with a `size`", "stats.unitary_group")
stream("halton", "1.11", "`qmc.Halton`", "stats.qmc.Halton", Notice("scipy.stats.qmc:Halton.random"))
stream("invwishart", "1.12", "`invwishart`", "stats.invwishart", matrices("invwishart"))
stream(
    "sparse",
    "1.13",
    "`sparse.random`, if the code is for 1.12",
    "sparse.random sparse.rand",
    Notice("scipy.sparse:{random,rand}"),
    since="1.12",
)
stream(
    "evolution",
    "1.14",
    "`differential_evolution`",
    "optimize.differential_evolution",
    Notice("scipy.optimize:differential_evolution"),
)
stream(
    "rotations", "1.16", "`special_ortho_group`", "stats.special_ortho_group", matrices("special_ortho_group")
)
stream(
    "correlation", "1.18", "`random_correlation`", "stats.random_correlation", matrices("random_correlation")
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
    name="scipy-caveat-jaccard",
    rows=[Notice("scipy.spatial.distance:jaccard", lambda args, kwargs: not {*args[0], *args[1]} <= {0, 1})],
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
    name="scipy-caveat-anderson",
    rows=[Notice("scipy.stats:anderson")],
)
caveat(
    "scipy",
    "1.18",
    summary="`ndimage` has slightly other splines on short axes in the mode 'reflect'",
    advice="Compare with a tolerance. On an axis of 3, such as colour, values differ in the fourth digit.",
    apis=["scipy.ndimage.spline_filter(mode=)", "scipy.ndimage.map_coordinates(mode=)"],
)
