"""Whether distributions check their arguments."""

from typing import Any

from shims.tables import Call, Edits, Meaning, called_by_old_code, table

# True to torch, and yet not the True of a program that asked for the checks.
_UNASKED = 1


def _with_any_parameters(call: Call, *args: Any, **kwargs: Any) -> None:
    try:
        call(*args, **kwargs)
    except Exception:  # a check can fail in any way on a class that never expected one
        if getattr(args[0], "_validate_args", None) is not _UNASKED:
            raise
        call.fired(f"{type(args[0]).__name__} does not check its parameters")
        call(*args[:3], **dict(kwargs, validate_args=False))


def _with_any_sample(call: Call, distribution: Any, value: Any) -> None:
    try:
        call(distribution, value)
    except Exception:
        if distribution._validate_args is not _UNASKED:
            raise
        call.fired(f"{type(distribution).__name__} does not check its samples")


def _mark_the_default(torch: Any, edits: Edits) -> None:
    base = torch.distributions.Distribution

    def set_default(original: Any, value: object) -> None:
        original(_UNASKED if value is True and not called_by_old_code() else value)

    if base._validate_args:
        edits.set(base, "_validate_args", _UNASKED)
    edits.wrap(base, "set_default_validate_args", set_default)


table(
    "torch-distribution-checks",
    "torch",
    [
        Meaning("torch.distributions:Distribution.__init__", _with_any_parameters, "torch.distributions"),
        Meaning("torch.distributions:Distribution._validate_sample", _with_any_sample, "torch.distributions"),
    ],
    changed="1.8",
    function=_mark_the_default,
    scan_rows=False,
    summary="Distributions do not check their parameters and samples.",
    symptoms=[
        "Expected value argument ... to be within the support",
        "Expected parameter ... of distribution ... to satisfy the constraint",
        "The value argument to log_prob must be a Tensor",
    ],
    cause="torch 1.8 turned the checks on. Old code relies on, say, a Bernoulli `log_prob` of grey pixels.",
    change="For old code a check that fails is passed over, unless `validate_args` or "
    "`set_default_validate_args` asked for it.",
)
