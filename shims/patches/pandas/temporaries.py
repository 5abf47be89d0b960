"""pandas spots `frame[name].fillna(0, inplace=True)`, which changes only a temporary, by counting references.

Any wrapper adds some, so the outermost wrapper must do the counting and give the warning.
"""

import sys
import warnings
from typing import Any, Tuple

from shims.tables import Edits

IN_PLACE_METHODS = ("bfill", "clip", "ffill", "fillna", "interpolate", "mask", "replace", "where")
#: The attribute in which a row or column remembers its frame, while pandas-write-through is on.
SOURCE = "_shims_source"
#: The one in which a slice remembers what it was cut from.
WHOLE = "_shims_whole"


def references_to_a_temporary(edits: Edits) -> Tuple[int, int]:
    """What a wrapper counts in a method call and in an assignment. It depends on the release of Python."""
    counts = []

    class Temporary:
        def __setitem__(self, key: object, value: object) -> None: ...

        def method(self, inplace: bool) -> None: ...

    def count(*args: Any, **kwargs: Any) -> None:
        counts.append(sys.getrefcount(args[1]))

    edits.wrap(Temporary, "method", count)
    edits.wrap(Temporary, "__setitem__", count)
    Temporary().method(inplace=True)
    Temporary()[0] = 0
    return counts[0], counts[1]


def warn_if_lost(data: Any, message: str) -> None:
    from pandas.errors import ChainedAssignmentError, cow

    if SOURCE in vars(data):
        from shims.patches.pandas.old.views import source_of

        if source_of(data):
            return
    warnings.warn(getattr(cow, message), ChainedAssignmentError, stacklevel=3)


def warn_in_version_two(data: Any, holders: int) -> None:
    from pandas import errors, get_option

    if get_option("mode.copy_on_write") is True:
        if holders <= 0:
            warnings.warn(errors._chained_assignment_method_msg, errors.ChainedAssignmentError, stacklevel=3)
    elif hasattr(errors, "_check_cacher") and data._is_view_after_cow_rules():
        if holders <= (data.ndim == 1 and errors._check_cacher(data)):  # a frame holds its cached columns
            warnings.warn(errors._chained_assignment_warning_method_msg, FutureWarning, stacklevel=3)
