"""How NumPy used to print."""

import sys
from typing import Any

import shims
from shims.tables import DECLINED, Call, Edits, Retry, table

PROCESS_WIDE = "Printing is one setting for the whole process, so it is logged once, and not per call."


def print_as(numpy: Any, edits: Edits, release: str) -> None:
    before = numpy.get_printoptions()["legacy"]
    if before and before <= release:
        return
    # Since 2.1 the options belong to a context, and each new thread starts from these defaults.
    options = sys.modules.get("numpy._core.printoptions")
    if options is not None:
        edits.set(options.default_format_options_dict, "legacy", int(release.replace(".", "")))

    def set_legacy(value: object) -> None:
        now = numpy.get_printoptions()
        if now["legacy"] != value:
            numpy.set_printoptions(**{**now, "legacy": value})

    set_legacy(release)
    edits.on_undo(lambda: set_legacy(before))
    edits.fired(f"numpy.set_printoptions(legacy={release!r})")


@shims.patch(
    "numpy-scalar-repr",
    "numpy",
    changed="2.0",
    cause="NumPy 2 changed the `repr` of scalars, which shows in printed lists and in files written with `%r`.",
    limits=PROCESS_WIDE,
)
def plain_scalars(numpy: Any, edits: Edits) -> None:
    """A scalar prints as `0.5`, not as `np.float64(0.5)`."""
    print_as(numpy, edits, "1.25")


@shims.patch("numpy-array-spacing", "numpy", changed="1.14", limits=PROCESS_WIDE)
def array_spacing(numpy: Any, edits: Edits) -> None:
    """Arrays print as `[ 1.  2.]`, and floats with 12 digits."""
    print_as(numpy, edits, "1.13")


def without_threshold(call: Call, *args: Any, **kwargs: Any) -> Any:
    if str(kwargs.get("threshold")) != "nan":
        return DECLINED
    call.fired("numpy.set_printoptions(threshold=nan)")
    return call.again(*args, **{**kwargs, "threshold": sys.maxsize})


table(
    "numpy-print-threshold",
    "numpy",
    [
        Retry(
            "numpy:set_printoptions",
            (TypeError, ValueError),
            ("threshold must be non-NAN", "threshold must be numeric"),
            without_threshold,
            "1.16",
            through="numpy",
        )
    ],
    summary="`set_printoptions(threshold=np.nan)` prints arrays whole",
)
