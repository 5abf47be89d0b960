"""The old order and types of what `concat`, `append` and the constructor give."""

from typing import Any

from shims.tables import Call, Meaning, table, written_before


def sorted_records(call: Call, data: Any, columns: Any) -> Any:
    import pandas as pd

    if columns is None and all(type(record) is dict for record in data):
        keys = list(dict.fromkeys(key for record in data for key in record))
        if len({type(key) for key in keys}) == 1 and keys != sorted(keys):
            call.fired("sorted the columns of a list of dicts")
            columns = pd.Index(sorted(keys))
    return call(data, columns)


table(
    "pandas-sorted-records",
    "pandas",
    [Meaning("pandas.core.internals.construction:_list_of_dict_to_arrays", sorted_records, through="pandas")],
    changed="0.25",
    summary="A frame made from a list of dicts has sorted columns",
)


def sorting_concat(call: Call, objs: Any, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.pandas.old.frames import columns_differ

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
            call.fired("concat(sort=True)")
            kwargs["sort"] = True
    return call(objs, *args, **kwargs)


def sorting_append(call: Call, frame: Any, other: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    from shims.patches.pandas.old.frames import columns_differ

    parts = [frame, *other] if isinstance(other, (list, tuple)) else [frame, other]
    unsaid = len(args) < 3 and kwargs.get("sort") is None
    if unsaid and all(isinstance(part, pd.DataFrame) for part in parts) and columns_differ(parts):
        call.fired("append(sort=True)")
        kwargs["sort"] = True
    return call(frame, other, *args, **kwargs)


table(
    "pandas-concat-sort",
    "pandas",
    [
        Meaning("pandas:concat", sorting_concat),
        Meaning("pandas:DataFrame.append", sorting_append, versions="<2"),
    ],
    changed="1.0",
    summary="`concat` sorts the other axis when the parts differ in it",
)


def append_as_before(call: Call, frame: Any, other: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    from shims.patches.pandas.old.frames import append_rows

    has_changed = call.release >= (1, 4) or written_before("pandas", "1.3")
    if has_changed and isinstance(other, (dict, pd.Series)) and set(other.keys()) != set(frame.columns):
        call.fired("a row with other columns gets its old order and types")
        return append_rows(frame, other, *args, **kwargs)
    return call(frame, other, *args, **kwargs)


table(
    "pandas-appended-rows",
    "pandas",
    [Meaning("pandas:DataFrame.append", append_as_before)],
    changed="1.4",
    versions=">=1.3,<2",
    summary="`append` of a dict or series sorts its new columns, and makes whole numbers floats beside absent ones",
    cause="pandas 1.3 and 1.4 changed this. From 2.0 on, the restored `append` follows the period itself.",
)


def concat_ignoring_empty(call: Call, objs: Any, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.pandas.old.frames import typed_by_rows

    result = call(objs, *args, **kwargs)
    down = (args[0] if args else kwargs.get("axis", 0)) in (0, "index")
    if down and isinstance(objs, (list, tuple)) and typed_by_rows(result, objs):
        call.fired("concat ignored the types of an empty part")
    return result


table(
    "pandas-concat-empty",
    "pandas",
    [Meaning("pandas:concat", concat_ignoring_empty)],
    changed="3.0",
    summary="Empty frames have no say in the types that `concat` gives",
)


def named_after_the_first(call: Call, index: Any, other: Any) -> Any:
    joined = call(index, other)
    if joined.names == index.names or joined.nlevels != index.nlevels:
        return joined
    call.fired("kept the level names of the first part")
    return joined.set_names(index.names)


table(
    "pandas-concat-level-names",
    "pandas",
    [Meaning("pandas:MultiIndex.append", named_after_the_first, through="pandas")],
    changed="2.0",
    summary="`concat` keeps the level names of its first part",
)
