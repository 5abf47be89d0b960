"""Older meanings of the minimizers in `scipy.optimize`."""

from typing import Any, Dict, List, Tuple

from shims.tables import Call, Meaning, table

MINIMIZE = "fun x0 args method jac hess hessp bounds constraints tol callback options".split()
MINIMIZE_SCALAR = "fun bracket bounds args method tol options".split()


def by_name(names: List[str], args: Any, kwargs: Any) -> Dict[str, Any]:
    """Empty for a call that SciPy should refuse in its own words."""
    named = dict(zip(names, args))
    return {**named, **kwargs} if len(args) <= len(names) and named.keys().isdisjoint(kwargs) else {}


def method_of(given: Dict[str, Any]) -> str:
    if given.get("method") is not None:
        return str(given["method"]).lower()
    return "slsqp" if given.get("constraints") else "bfgs" if given.get("bounds") is None else "l-bfgs-b"


def tnc_maxiter(call: Call, *args: Any, **kwargs: Any) -> Any:
    given = by_name(MINIMIZE, args, kwargs)
    if method_of(given) != "tnc" or "maxiter" not in (given.get("options") or {}):
        return call(*args, **kwargs)
    call.fired("TNC's option maxiter limited the evaluations")
    options = dict(given["options"])
    return call(**{**given, "options": {"maxfun": options.pop("maxiter"), **options}})


table(
    "scipy-tnc-maxiter",
    "scipy",
    [Meaning("scipy.optimize:minimize", tnc_maxiter)],
    changed="1.11",
    summary="`minimize(method='TNC')` obeys the option `maxiter`",
)


class NotingShape:
    """Stands for an objective, and notes the shape of its value."""

    def __init__(self, function: Any) -> None:
        from numpy import ndarray

        self.function, self.array = function, ndarray
        self.shape: Tuple[int, ...] = ()

    def __call__(self, *args: Any) -> Any:
        result = self.function(*args)
        value = result[0] if isinstance(result, (tuple, list)) and len(result) == 2 else result
        self.shape = value.shape if isinstance(value, self.array) else ()
        return result

    def reshaped(self, minimum: Any, call: Call) -> Any:
        import numpy as np

        if not self.shape:
            return minimum
        call.fired("the minimum kept the shape that the function gave it")
        return np.reshape(minimum, self.shape)


def shaped_minimum(call: Call, *args: Any, **kwargs: Any) -> Any:
    given = by_name(MINIMIZE, args, kwargs)
    if "fun" not in given or method_of(given) not in ("l-bfgs-b", "tnc"):
        return call(*args, **kwargs)
    objective = given["fun"] = NotingShape(given["fun"])
    result = call(**given)
    result.fun = objective.reshaped(result.fun, call)
    return result


def shaped_l_bfgs_b(call: Call, func: Any, *args: Any, **kwargs: Any) -> Any:
    objective = NotingShape(func)
    point, minimum, details = call(objective, *args, **kwargs)
    return point, objective.reshaped(minimum, call), details


table(
    "scipy-minimum-shape",
    "scipy",
    [
        Meaning("scipy.optimize:minimize", shaped_minimum),
        Meaning("scipy.optimize:fmin_l_bfgs_b", shaped_l_bfgs_b),
    ],
    changed="1.8",
    summary="L-BFGS-B and TNC return the minimum in the shape that the function gave it, so `result.fun[0]` works",
)


def start_in_double(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    given = by_name(MINIMIZE, args, kwargs)
    narrow = isinstance(given.get("x0"), np.ndarray) and given["x0"].dtype.char in "ef"
    if not narrow or method_of(given) == "nelder-mead":  # the simplex always had the type of the start
        return call(*args, **kwargs)
    call.fired("scipy.optimize.minimize worked in double precision")
    return call(**{**given, "x0": given["x0"].astype(float)})


table(
    "scipy-minimize-double",
    "scipy",
    [Meaning("scipy.optimize:minimize", start_in_double)],
    changed="1.14",
    summary="`minimize` works in double precision from a float32 start",
)


def unbounded_simplex(call: Call, *args: Any, **kwargs: Any) -> Any:
    given = by_name(MINIMIZE, args, kwargs)
    if given.get("bounds") is None or method_of(given) != "nelder-mead":
        return call(*args, **kwargs)
    call.tell("Nelder-Mead ignored its bounds, as it did before SciPy 1.7")
    return call(**{**given, "bounds": None})


table(
    "scipy-nelder-mead-bounds",
    "scipy",
    [Meaning("scipy.optimize:minimize", unbounded_simplex)],
    changed="1.7",
    summary="Nelder-Mead ignores `bounds`",
)


def unbounded_scalar(call: Call, *args: Any, **kwargs: Any) -> Any:
    given = by_name(MINIMIZE_SCALAR, args, kwargs)
    if given.get("bounds") is None or str(given.get("method") or "brent").lower() not in ("brent", "golden"):
        return call(*args, **kwargs)
    call.tell("minimize_scalar ignored its bounds, as it did before SciPy 1.10 without method='bounded'")
    return call(**{**given, "bounds": None})


table(
    "scipy-minimize-scalar-bounds",
    "scipy",
    [Meaning("scipy.optimize:minimize_scalar", unbounded_scalar)],
    changed="1.10",
    summary="`minimize_scalar` ignores `bounds` unless the method is 'bounded'",
    apis=["scipy.optimize.minimize_scalar(bounds=)"],
)
