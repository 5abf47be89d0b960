"""The cutoffs of the pseudo-inverses were relative to the largest singular value before they became absolute."""

from typing import Any

from shims.tables import Call, Meaning, table


def is_old_form(args: Any, kwargs: Any) -> bool:
    return not kwargs.keys() & {"atol", "rtol"}


def pinv(call: Call, *args: Any, **kwargs: Any) -> Any:
    options = {**dict(zip(("a", "cond", "rcond", "return_rank", "check_finite"), args)), **kwargs}
    if not options.keys() & {"cond", "rcond"}:
        return call(*args, **kwargs)
    from .old.linalg import with_old_cutoff

    call.fired("scipy.linalg.pinv took its cutoff as relative")
    return with_old_cutoff(call, **options)


table(
    "scipy-pinv-cutoff",
    "scipy",
    [Meaning("scipy.linalg:pinv", pinv, when=is_old_form)],
    changed="1.7",
    summary="The cutoff of `pinv` is relative to the largest singular value",
    apis=["scipy.linalg.pinv(cond=)", "scipy.linalg.pinv(rcond=)"],
)


def made_absolute(call: Call, a: Any, cond: Any = None, rcond: Any = None, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    from .old.linalg import default_cutoff, pop_cutoff

    relative = pop_cutoff({"cond": cond, "rcond": rcond})
    relative = default_cutoff(a) if relative is None else relative
    call.fired(f"{call.api} took its cutoff as relative")
    if call.name == "pinvh" and call.release >= (1, 7):
        return call(a, 0, relative, *args, **kwargs)
    if call.name == "pinvh":  # it reads one triangle only
        lower = args[0] if args else kwargs.get("lower", True)
        largest = abs(np.linalg.eigvalsh(a, "L" if lower else "U")).max()
    else:
        largest = np.linalg.norm(a, 2)
    return call(a, relative * largest, None, *args, **kwargs)


table(
    "scipy-pinv2-cutoff",
    "scipy",
    [
        Meaning("scipy.linalg:pinv2", made_absolute, versions="<1.9"),
        Meaning("scipy.linalg:pinvh", made_absolute, when=is_old_form),
    ],
    changed="1.3",
    summary="The cutoffs of `pinv2` and `pinvh` are relative, and by default far larger than the precision",
)
