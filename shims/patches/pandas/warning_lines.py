"""This file sorts last in its folder, so that its wrappers lie outside those of the other patches."""

import os
import sys
from typing import Any

import shims
from shims.patches.pandas import temporaries
from shims.tables import Edits, is_shims_frame


@shims.patch(
    "pandas-warning-lines",
    "pandas",
    versions=">=1.4",
    kind="restore",
    cause="pandas points a warning at the first frame that is not its own, which may be a wrapper of shims. "
    "It spots a chained assignment by counting references, to which a wrapper adds.",
    change="The frames and references of shims are not counted, so the same warnings name the same lines.",
)
def warning_lines(pandas: Any, edits: Edits) -> None:
    """The warnings of pandas still come, and point at your line."""
    folder = os.path.dirname(pandas.__file__) + os.sep
    tests = folder + "tests" + os.sep

    def find_stack_level(original: Any) -> int:
        frame: Any = sys._getframe(2)  # the one between stands for the original
        # `warnings` passes over the frames of shims, unless it starts at one, as it does for compiled code.
        counts_shims = is_shims_frame(frame)
        level, level_without_this_patch = 1, 0
        while frame is not None:
            file = frame.f_code.co_filename
            if is_shims_frame(frame):
                level_without_this_patch = level_without_this_patch or level
                level += counts_shims
            elif file.startswith(folder) and not file.startswith(tests):
                level += 1
            else:
                break
            frame = frame.f_back
        if 0 < level_without_this_patch < level:
            edits.fired("a warning names your line, not one in pandas")
        return level

    edits.wrap(sys.modules["pandas.util._exceptions"], "find_stack_level", find_stack_level, in_place=True)
    if edits.release >= (2, 1):
        _keep_chained_warnings(pandas, edits)


def _keep_chained_warnings(pandas: Any, edits: Edits) -> None:
    temporary = temporaries.references_to_a_temporary(edits)[0]

    def counting(*args: Any, **kwargs: Any) -> Any:
        if kwargs.get("inplace") is True:
            holders = sys.getrefcount(args[1]) - temporary
            if edits.release < (3, 0):
                temporaries.warn_in_version_two(args[1], holders)
            elif holders <= 0:
                temporaries.warn_if_lost(args[1], "_chained_assignment_method_msg")
        return args[0](*args[1:], **kwargs)

    for name in temporaries.IN_PLACE_METHODS:
        edits.wrap(pandas.DataFrame, name, counting)
        edits.wrap(pandas.Series, name, counting)
