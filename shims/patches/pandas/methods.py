"""Removed methods and attributes of frames, series, indexes and groups."""

from typing import Any

from shims.tables import Edits, Name, Unsupported, table

BOTH, FRAME, SERIES = "pandas:{DataFrame,Series}", "pandas:DataFrame", "pandas:Series"
GROUPS, RESAMPLER = "pandas.core.groupby:{DataFrame,Series}GroupBy", "pandas.core.resample:Resampler"
DATE_PARTS, STYLER = "pandas.core.indexes.accessors:DatetimeProperties", "pandas.io.formats.style:Styler"

# The owner, the release that removed the names, the module in `old/` that holds them now, and the names.
ON_INSTANCES = [
    (BOTH, "0.24", "frames", "sortlevel"),
    (BOTH, "0.25", "frames", "convert_objects reindex_axis"),
    (BOTH, "1.0", "frames", "as_matrix clip_lower clip_upper compound get_dtype_counts get_values to_dense"),
    (BOTH, "1.0", "indexing", "ix get_value set_value"),
    (BOTH, "2.0", "frames", "iteritems mad slice_shift tshift"),
    (BOTH, "3.0", "frames", "backfill first last pad swapaxes"),
    (FRAME, "2.0", "indexing", "lookup"),
    (FRAME, "3.0", "frames", "applymap"),
    (SERIES, "1.0", "frames", "asobject compress imag nonzero ptp real valid"),
    (SERIES, "1.0", "indexes", "itemsize strides"),
    (SERIES, "2.0", "indexes", "is_monotonic"),
    (SERIES, "3.0", "frames", "ravel view"),
    ("pandas:Categorical", "1.0", "frames", "get_values"),
    ("pandas:Categorical", "2.0", "indexes", "is_dtype_equal take_nd to_dense"),
    ("pandas:Categorical", "3.0", "indexes", "to_list"),
    ("pandas:Timestamp", "1.0", "indexes", "weekday_name"),
    ("pandas:Timedelta", "2.0", "indexes", "delta"),
    (DATE_PARTS, "1.0", "indexes", "weekday_name"),
    (DATE_PARTS, "2.0", "indexes", "week weekofyear"),
    (GROUPS, "2.0", "frames", "backfill pad"),
    (GROUPS, "2.0", "groups", "mad"),
    (GROUPS, "3.0", "groups", "fillna grouper"),
    (RESAMPLER, "2.0", "frames", "backfill pad"),
    (RESAMPLER, "3.0", "groups", "fillna"),
    ("pandas:ExcelWriter", "2.0", "files", "save"),
    (STYLER, "2.0", "files", "hide_columns hide_index render set_precision"),
    (STYLER, "3.0", "frames", "applymap"),
]
# Every operation reads attributes of an index, and a `__getattr__` would slow them all.
ON_CLASSES = [
    ("pandas:Index", "1.0", "frames", "get_values"),
    ("pandas:Index", "1.0", "indexes", "contains dtype_str get_duplicates itemsize strides"),
    ("pandas:Index", "2.0", "indexes", "asi8 get_value is_all_dates is_mixed is_monotonic to_native_types"),
    ("pandas:Index", "3.0", "indexes", "holds_integer is_boolean is_categorical is_floating is_integer"),
    ("pandas:Index", "3.0", "indexes", "is_interval is_numeric is_object"),
    ("pandas:MultiIndex", "1.0", "indexes", "labels set_labels"),
    ("pandas:MultiIndex", "2.0", "indexes", "is_lexsorted lexsort_depth"),
    ("pandas:DatetimeIndex", "1.0", "indexes", "weekday_name"),
    ("pandas:DatetimeIndex", "2.0", "indexes", "week weekofyear"),
]


def let_categories_be_assigned(pandas: Any, edits: Edits) -> None:
    original = pandas.Categorical.categories

    def assign(values: Any, names: Any) -> None:
        if not edits.serves(AttributeError, "2.0", "pandas"):
            original.__set__(values, names)
        edits.fired("assigned to categories", "2.0")
        values._set_categories(names)

    if original.fset is None:
        edits.set(pandas.Categorical, "categories", original.setter(assign))


table(
    "pandas-methods",
    "pandas",
    [
        *[
            Name(f"{owner}.{name}", f".old.{module}:{name}", removed, on_class=rows is ON_CLASSES)
            for rows in (ON_INSTANCES, ON_CLASSES)
            for owner, removed, module, names in rows
            for name in names.split()
        ],
        Name("pandas:DataFrame.append", ".old.frames:append_rows", "2.0"),
        Name("pandas:Series.append", ".old.frames:append_values", "2.0"),
        Name("pandas:{DataFrame,Series}.bool", ".old.frames:only_bool", "3.0"),
        Name("pandas:{DataFrame,Series}._data", ".old.frames:manager", "3.0"),
        Name("pandas:Index.format", ".old.indexes:formatted", "3.0", on_class=True),
        Name("pandas:DataFrame.from_items", ".old.frames:from_items", "1.0", on_class=True),
        Name("pandas:DataFrame.from_csv", ".old.files:frame_from_csv", "0.25", on_class=True),
        Name("pandas:Series.from_csv", ".old.files:series_from_csv", "0.25", on_class=True),
        # Without it, 2.0 iterates through `__getitem__` for ever. Later releases have one that raises.
        Name(
            "pandas.core.strings.accessor:StringMethods.__iter__",
            ".old.indexes:string_parts",
            "2.0",
            on_class=True,
            versions="<2.1",
        ),
        Unsupported("pandas:DataFrame.to_msgpack", "the format is gone; use to_pickle or to_parquet", "1.0"),
        Unsupported("pandas:DataFrame.to_panel", "there is no Panel; use a MultiIndex, or xarray", "0.25"),
        Unsupported(
            "pandas:DataFrame.to_sparse", "there is no sparse frame; use astype(pd.SparseDtype())", "1.0"
        ),
    ],
    function=let_categories_be_assigned,
    summary="Removed methods of frames, series, indexes and groups, such as `append`, `ix` and `iteritems`",
    cause="pandas 1.0, 2.0 and 3.0 each removed what the releases before them had deprecated.",
    change="They are served when the lookup fails, so a column of the same name wins.",
    limits="They exist on instances only: `DataFrame.append(a, b)` and `super().append(b)` still fail. "
    "Those of an index show in `dir(Index)`, though not in `dir(index)`.",
)
