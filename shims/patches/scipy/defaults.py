from shims.tables import Default, table

# The older comes last, so that it is the first to see a call.
table(
    "scipy-linprog-interior-point",
    "scipy",
    [Default("scipy.optimize:linprog", "method", "interior-point")],
    changed="1.9",
    summary="`linprog` uses the interior-point method, not HiGHS",
)
table(
    "scipy-linprog-simplex",
    "scipy",
    [Default("scipy.optimize:linprog", "method", "simplex")],
    changed="1.3",
    summary="`linprog` uses the simplex method",
)
table(
    "scipy-lsqr-tolerance",
    "scipy",
    [Default("scipy.sparse.linalg:lsqr", "atol", 1e-8), Default("scipy.sparse.linalg:lsqr", "btol", 1e-8)],
    changed="1.8",
    summary="`lsqr` stops at 1e-8, not 1e-6",
)
table(
    "scipy-least-squares-scale",
    "scipy",
    [Default("scipy.optimize:least_squares", "x_scale", 1.0)],
    changed="1.16",
    summary="`least_squares(method='lm')` does not scale by the Jacobian",
)
