"""The old order and types of what `concat` and `merge` give."""

import numpy as np
import pandas as pd

from shims.core.callers import written_before
from shims.patches.pandas._frames import append_rows, columns_differ, typed_by_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def sorting_concat(edits: "Edits", original: "Any", objs: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if "sort" not in kwargs and kwargs.get("join", "outer") == "outer" and len(args) < 2:
        objs = objs if hasattr(objs, "keys") else list(objs)
        parts = [
            part for part in (objs.values() if isinstance(objs, dict) else objs) if hasattr(part, "axes")
        ]
        if (args[0] if args else kwargs.get("axis")) in (1, "columns"):
            axes = [part.index for part in parts if len(part)]
            differ = any(not axis.equals(axes[0]) for axis in axes)
        else:
            differ = columns_differ([part for part in parts if part.ndim == 2])
        if differ:
            edits.fired("concat(sort=True)")
            kwargs["sort"] = True
    return original(objs, *args, **kwargs)


def sorting_append(
    edits: "Edits", original: "Any", frame: "Any", other: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    parts = [frame, *other] if isinstance(other, (list, tuple)) else [frame, other]
    unsaid = len(args) < 3 and kwargs.get("sort") is None
    if unsaid and all(isinstance(part, pd.DataFrame) for part in parts) and columns_differ(parts):
        edits.fired("append(sort=True)")
        kwargs["sort"] = True
    return original(frame, other, *args, **kwargs)


def append_as_before(
    edits: "Edits", original: "Any", frame: "Any", other: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    has_changed = edits.release >= (1, 4) or written_before("pandas", "1.3")
    if has_changed and isinstance(other, (dict, pd.Series)) and set(other.keys()) != set(frame.columns):
        edits.fired("a row with other columns gets its old order and types")
        return append_rows(frame, other, *args, **kwargs)
    return original(frame, other, *args, **kwargs)


def concat_ignoring_empty(
    edits: "Edits", original: "Any", objs: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    result = original(objs, *args, **kwargs)
    down = (args[0] if args else kwargs.get("axis", 0)) in (0, "index")
    if down and isinstance(objs, (list, tuple)) and typed_by_rows(result, objs):
        edits.fired("concat ignored the types of an empty part")
    return result


def noting_the_order(edits: "Edits", original: "Any", merge: "Any", *args: "Any", **kwargs: "Any") -> None:
    """An outer merge no longer remembers that it was not asked to sort."""
    original(merge, *args, **kwargs)
    merge.shims_unsorted = kwargs.get("sort") is False


def grouped_by_key(edits: "Edits", original: "Any", merge: "Any") -> "Any":
    """Rows of one key stood together, and the keys came in the order of their first appearance."""
    left, right = original(merge)
    by_right = merge.how == "right" and written_before("pandas", "1.2")
    has_changed = by_right or (merge.how in ("inner", "outer") and edits.release >= (2, 2))
    if not (has_changed and vars(merge).get("shims_unsorted")):
        return left, right
    counts = len(merge.left), len(merge.right)
    if 0 in counts:
        return left, right
    right_first = by_right and not written_before("pandas", "1.1")
    ranks = np.zeros(sum(counts), dtype=np.int64)
    for keys in zip(merge.left_join_keys, merge.right_join_keys):
        both = pd.concat(map(pd.Series, keys[::-1] if right_first else keys), sort=False)
        codes, labels = pd.factorize(both)
        ranks = pd.factorize(ranks * (len(labels) + 1) + codes)[0]  # missing keys have the code -1
    ranks = np.roll(ranks, counts[0]) if right_first else ranks
    lefts, rights = (np.arange(count) if rows is None else rows for rows, count in zip((left, right), counts))
    within_key = (lefts, rights) if by_right else (rights, lefts)
    order = np.lexsort((*within_key, ranks[np.where(lefts < 0, counts[0] + rights, lefts)]))
    if (np.diff(order) == 1).all():
        return left, right
    edits.fired("rows in the order of their keys' first appearance")
    return lefts[order], rights[order]


def named_after_the_first(edits: "Edits", original: "Any", index: "Any", other: "Any") -> "Any":
    joined = original(index, other)
    if joined.names == index.names or joined.nlevels != index.nlevels:
        return joined
    edits.fired("kept the level names of the first part")
    return joined.set_names(index.names)
