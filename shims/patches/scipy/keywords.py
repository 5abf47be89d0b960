from shims.tables import Argument, table

SOLVERS = "scipy.sparse.linalg:{bicg,bicgstab,cg,cgs,gcrotmk,gmres,lgmres,minres,qmr}"

table(
    "scipy-keywords",
    "scipy",
    [
        Argument("scipy.integrate:simpson", "even", "1.14", adapt=".old.integrate:simpson"),
        Argument("scipy.linalg:{eigh,eigvalsh}", "eigvals", "1.14", renamed="subset_by_index"),
        Argument("scipy.linalg:{eigh,eigvalsh}", "turbo", "1.14"),
        Argument("scipy.linalg:pinv", "cond rcond", "1.14", adapt=".old.linalg:with_old_cutoff"),
        Argument("scipy.linalg:pinvh", "cond rcond", "1.10", adapt=".old.linalg:with_old_cutoff"),
        Argument("scipy.linalg:solve", "sym_pos", "1.11", adapt=".old.linalg:solve"),
        Argument("scipy.linalg:{solve,solve_triangular}", "debug", "1.9"),
        Argument("scipy.linalg:sqrtm", "disp", "1.18", adapt=".old.linalg:sqrtm"),
        Argument("scipy.linalg:sqrtm", "blocksize", "1.18"),
        Argument("scipy.linalg:logm", "disp", "1.18", adapt=".old.linalg:logm"),
        Argument("scipy.linalg:signm", "disp", "1.18", adapt=".old.linalg:signm"),
        Argument("scipy.optimize:fmin_l_bfgs_b", "iprint disp", "1.18"),
        Argument("scipy.optimize:dual_annealing", "local_search_options", "1.10", renamed="minimizer_kwargs"),
        Argument("scipy.signal:{firls,firwin,firwin2}", "nyq", "1.14", adapt=".old.signal:nyquist"),
        Argument("scipy.signal:remez", "Hz", "1.14", renamed="fs"),
        Argument(SOLVERS, "tol", "1.14", renamed="rtol"),
        Argument("scipy.sparse.linalg:gmres", "restrt", "1.14", renamed="restart"),
        Argument("scipy.stats:kendalltau", "initial_lexsort", "1.14"),
        Argument("scipy.stats:rv_continuous.__init__", "extradoc", "1.11"),
    ],
    summary="Keywords that SciPy removed, such as `solve(sym_pos=)`, `cg(tol=)` and `sqrtm(disp=)`",
    limits=(
        "`fmin_l_bfgs_b` takes `iprint` and `disp`, but prints no progress. The `cond` and `rcond` of `pinv` and "
        "`pinvh` were relative in some releases and absolute in others. Where that matters they need a period."
    ),
)
