"""Rows of one key stood together, and the keys came in the order of their first appearance."""

from typing import Any, List

from shims.tables import Call, Meaning, table, written_before


def note_if_unsorted(call: Call, merge: Any, *args: Any, **kwargs: Any) -> None:
    """An outer merge no longer remembers that it was not asked to sort."""
    call(merge, *args, **kwargs)
    merge.shims_unsorted = kwargs.get("sort") is False


def _numbered(first: List[Any], second: List[Any]) -> Any:
    """The keys of two sides as numbers in the order of their first appearance, and how many there are."""
    from pandas import isna
    from pandas.core.reshape.merge import _factorize_keys, _get_join_keys

    numbered = [_factorize_keys(one, other, sort=False) for one, other in zip(first, second)]
    ones, others, counts = map(list, zip(*numbered))
    # Missing keys get the last number, wherever they appear.
    last = [
        keys[(numbers == counts[0] - 1).argmax()] for keys, numbers in zip((first[0], second[0]), numbered[0])
    ]
    if len(numbered) == 1 and not any(isna(key) is True for key in last):
        return numbered[0]
    return _factorize_keys(*_get_join_keys(ones, others, counts, False), sort=False)


def _ascends(values: Any) -> bool:
    import pandas as pd

    # A look at the first values mostly settles it.
    return all(pd.Index(part, copy=False).is_monotonic_increasing for part in (values[:100], values))


def _keys_ascend(merge: Any, left: Any, right: Any) -> bool:
    """Whether the rows of an outer merge, of which the left side's come first, are sorted by their keys."""
    import pandas as pd

    from_left, from_right = left[left >= 0], right[left < 0]
    keys = [
        pd.concat([pd.Series(one.take(from_left)), pd.Series(other.take(from_right))], sort=False)
        for one, other in zip(merge.left_join_keys, merge.right_join_keys)
    ]
    return _ascends(keys[0]) and (len(keys) == 1 or pd.MultiIndex.from_arrays(keys).is_monotonic_increasing)


def grouped_by_key(call: Call, merge: Any) -> Any:
    """The joins of pandas still give this order, when the keys are numbered that way."""
    from pandas._libs import join

    by_right = merge.how == "right" and written_before("pandas", "1.2")
    has_changed = by_right or (merge.how in ("inner", "outer") and call.release >= (2, 2))
    if not (has_changed and vars(merge).get("shims_unsorted") and len(merge.left) and len(merge.right)):
        return call(merge)
    left_keys, right_keys = merge.left_join_keys, merge.right_join_keys
    if merge.how == "inner" and len(left_keys) == 1 and _ascends(left_keys[0]):
        return call(merge)
    if by_right and not written_before("pandas", "1.1"):
        right_numbers, left_numbers, count = _numbered(right_keys, left_keys)
    else:
        left_numbers, right_numbers, count = _numbered(left_keys, right_keys)
    if by_right:
        right, left = join.left_outer_join(right_numbers, left_numbers, count)
        as_today = _ascends(right)
    elif merge.how == "inner":
        left, right = join.inner_join(left_numbers, right_numbers, count)
        as_today = _ascends(left)
    else:
        left, right = join.full_outer_join(left_numbers, right_numbers, count)
        as_today = _keys_ascend(merge, left[:1000], right[:1000]) and _keys_ascend(merge, left, right)
    if not as_today:
        call.fired("merged rows are in the order of their keys' first appearance")
    return left, right


table(
    "pandas-merge-order",
    "pandas",
    [
        Meaning(
            "pandas.core.reshape.merge:_MergeOperation.__init__",
            note_if_unsorted,
            "pandas",
            public="pandas.merge",
        ),
        Meaning(
            "pandas.core.reshape.merge:_MergeOperation._get_join_indexers",
            grouped_by_key,
            "pandas",
            public="pandas.DataFrame.merge",
        ),
    ],
    changed="2.2",
    versions=">=1.1",
    summary="An inner or outer `merge` keeps the rows of a key together, in the order that the keys appear",
    cause="pandas 2.2 changed this. Right merges changed in 1.1 and 1.2, and get their old order too.",
)
