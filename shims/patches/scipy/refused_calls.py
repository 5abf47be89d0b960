"""Positional orders and option values that SciPy no longer takes, whatever the data."""

from typing import Any

from shims.tables import DECLINED, Call, Positional, Retry, table

DISTANCES = "scipy.spatial.distance:{cdist,pdist}"
REMOVED_METRICS = {"wminkowski": "1.8", "kulsinski": "1.11", "sokalmichener": "1.17"}
# For the methods of distributions: the old name of the first parameter, and today's.
FIRST_PARAMETERS = {"interval": ("alpha", "confidence"), "moment": ("n", "order")}


def hann_for_hanning(call: Call, window: Any, *args: Any, **kwargs: Any) -> Any:
    if window not in ("hanning", ("hanning",)):
        return DECLINED
    call.fired("the window 'hanning'")
    return call.again("hann", *args, **kwargs)


def is_whole_number(flag: Any) -> bool:
    import numpy as np

    return isinstance(flag, (int, np.integer, np.bool_)) and not isinstance(flag, bool)


def number_for_fftbins(call: Call, window: Any, Nx: Any, fftbins: Any = True, **kwargs: Any) -> Any:
    if not is_whole_number(fftbins):
        return DECLINED
    call.fired("scipy.signal.get_window with a number for fftbins")
    return call.again(window, Nx, bool(fftbins), **kwargs)


def number_for_pass_zero(call: Call, *args: Any, pass_zero: Any = True, **kwargs: Any) -> Any:
    if not is_whole_number(pass_zero):
        return DECLINED
    call.fired("scipy.signal.firwin with a number for pass_zero")
    return call.again(*args, pass_zero=bool(pass_zero), **kwargs)


def removed_metric(call: Call, *args: Any, **options: Any) -> Any:
    import numpy as np

    from .old.spatial import kulsinski

    options.update(zip(("XA", "XB", "metric") if call.name == "cdist" else ("X", "metric"), args))
    metric = options.pop("metric").lower()
    if metric not in REMOVED_METRICS or (metric == "wminkowski" and "w" not in options):
        return DECLINED
    call.fired(f"{call.api} with the metric {metric!r}")
    if metric == "wminkowski":
        p = options.pop("p", 2.0)
        return call.again(metric="minkowski", p=p, w=np.asarray(options.pop("w"), float) ** p, **options)
    return call.again(metric=kulsinski if metric == "kulsinski" else "rogerstanimoto", **options)


def raw_scale(
    call: Call, x: Any, axis: Any = None, rng: Any = (25, 75), scale: Any = 1.0, *args: Any, **kwargs: Any
) -> Any:
    call.fired("scipy.stats.iqr(scale='raw')")
    return call.again(x, axis, rng, 1.0, *args, **kwargs)


def paired_samples(call: Call, x: Any, **kwargs: Any) -> Any:
    import numpy as np

    pairs = np.asarray(x)
    if pairs.ndim != 2 or 2 not in pairs.shape:
        return DECLINED
    call.fired("scipy.stats.linregress with both samples in one array")
    return call.again(*(pairs if len(pairs) == 2 else pairs.T), **kwargs)


def renamed_first_parameter(call: Call, self: Any, *args: Any, **kwargs: Any) -> Any:
    """Only after a failure, since `alpha` and `n` are also the names of shape parameters."""
    old, new = FIRST_PARAMETERS[call.name]
    if args or old not in kwargs or new in kwargs:
        return DECLINED
    call.fired(f"{call.api}({old}=...)")
    first = kwargs.pop(old)
    return call.again(self, first, **kwargs)


table(
    "scipy-refused-calls",
    "scipy",
    [
        Positional("scipy.integrate:simpson", "y x dx axis even", "1.14"),
        Positional(
            "scipy.linalg:eigh",
            "a b lower eigvals_only overwrite_a overwrite_b turbo eigvals type check_finite",
            "1.14",
        ),
        Positional(
            "scipy.linalg:eigvalsh",
            "a b lower overwrite_a overwrite_b turbo eigvals type check_finite",
            "1.14",
        ),
        Positional("scipy.linalg:pinv", "a cond rcond return_rank check_finite", "1.14"),
        Positional("scipy.linalg:sqrtm", "A disp blocksize", "1.18"),
        Positional("scipy.optimize:nnls", "A b maxiter", "1.18"),
        Positional("scipy.signal:firls", "numtaps bands desired weight nyq fs", "1.14"),
        Positional("scipy.signal:firwin", "numtaps cutoff width window pass_zero scale nyq fs", "1.14"),
        Positional("scipy.signal:firwin2", "numtaps freq gain nfreqs window nyq antisymmetric fs", "1.14"),
        Positional(
            "scipy.signal:remez", "numtaps bands desired weight Hz type maxiter grid_density fs", "1.14"
        ),
        Positional(
            "scipy.sparse.linalg:{bicg,bicgstab,cg,cgs}", "A b x0 tol maxiter M callback atol", "1.14"
        ),
        Positional("scipy.sparse.linalg:gmres", "A b x0 tol restart maxiter M callback restrt atol", "1.14"),
        Positional("scipy.spatial.distance:cdist", "XA XB metric p V VI w", "1.7"),
        Positional("scipy.spatial.distance:pdist", "X metric p w V VI", "1.7"),
        Positional("scipy.stats:ttest_ind", "a b axis equal_var nan_policy", "1.17"),
        Retry(
            "scipy.signal:get_window",
            ValueError,
            ("Unknown window type", "Invalid window name 'hanning'"),
            hann_for_hanning,
            "1.9",
            through="scipy",
        ),
        Retry(
            "scipy.signal:get_window",
            ValueError,
            "Parameter fftbins ... is not of type bool",
            number_for_fftbins,
            "1.17",
        ),
        Retry(
            "scipy.signal:firwin", ValueError, "Parameter pass_zero ... not in", number_for_pass_zero, "1.17"
        ),
        *(
            Retry(DISTANCES, ValueError, "Unknown Distance Metric: " + metric, removed_metric, removed)
            for metric, removed in REMOVED_METRICS.items()
        ),
        Retry("scipy.stats:iqr", ValueError, "raw not a valid scale", raw_scale, "1.12"),
        Retry(
            "scipy.stats:linregress",
            TypeError,
            "linregress() missing 1 required positional argument: 'y'",
            paired_samples,
            "1.16",
        ),
        *(
            Retry(
                "scipy.stats._distn_infrastructure:{rv_generic,rv_frozen}." + method,
                TypeError,
                (
                    f"{method}() missing 1 required positional argument: '{new}'",
                    f"{method}() got an unexpected keyword argument '{old}'",
                ),
                renamed_first_parameter,
                "1.11",
            )
            for method, (old, new) in FIRST_PARAMETERS.items()
        ),
    ],
    summary="Options by position, the window `'hanning'`, removed metrics and other old forms of a call",
    cause="SciPy made arguments keyword-only, and removed values of options.",
    change=(
        "A call that has just failed is repeated in its old meaning: options by position, the window "
        "`'hanning'`, removed metrics in `cdist` and `pdist`, `iqr(scale='raw')`, `linregress` of one array, "
        "`interval(alpha=)`, `moment(n=)`, and 0 or 1 for a filter's flag."
    ),
)
