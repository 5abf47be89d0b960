from shims.patches.pandas._places import BOTH, DATE_PARTS, FRAME, GROUPS, INDEX, RESAMPLER, SERIES, STRINGS
from shims.support.failed_calls import would_crash_old_code
from shims.tables import Name, Unsupported, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

DATES = f"pandas:DatetimeIndex {DATE_PARTS}"

# Owners, the release that removed the names, the module that holds them now, and the names (`old=new`).
RESTORED = [
    (BOTH, "0.25", "._frames", "convert_objects reindex_axis"),
    (BOTH, "0.24", "._frames", "sortlevel"),
    (
        BOTH,
        "1.0",
        "._frames",
        "as_matrix clip_lower clip_upper compound get_dtype_counts get_values to_dense",
    ),
    (BOTH, "1.0", "._indexing", "ix get_value set_value"),
    (BOTH, "2.0", "._frames", "iteritems mad slice_shift tshift"),
    (BOTH, "3.0", "._frames", "backfill bool=only_bool first last pad swapaxes"),
    (BOTH, "3.0", "._frames", "_data=manager"),
    (FRAME, "2.0", "._frames", "append=append_rows"),
    (FRAME, "2.0", "._indexing", "lookup"),
    (FRAME, "3.0", "._frames", "applymap"),
    (SERIES, "1.0", "._frames", "asobject compress imag nonzero ptp real valid"),
    (SERIES, "2.0", "._frames", "append=append_values"),
    (SERIES, "3.0", "._frames", "ravel view"),
    (f"{SERIES} {INDEX}", "1.0", "._indexes", "itemsize strides"),
    (f"{SERIES} {INDEX}", "2.0", "._indexes", "is_monotonic"),
    (f"{INDEX} pandas:Categorical", "1.0", "._frames", "get_values"),
    (INDEX, "1.0", "._indexes", "contains dtype_str get_duplicates"),
    (INDEX, "2.0", "._indexes", "asi8 is_all_dates is_mixed to_native_types"),
    (INDEX, "3.0", "._indexes", "format=formatted holds_integer is_boolean is_categorical is_floating"),
    (INDEX, "3.0", "._indexes", "is_integer is_interval is_numeric is_object"),
    (INDEX, "2.0", "._indexes", "get_value"),
    ("pandas:MultiIndex", "1.0", "._indexes", "labels set_labels"),
    ("pandas:MultiIndex", "2.0", "._indexes", "is_lexsorted lexsort_depth"),
    ("pandas:Categorical", "2.0", "._indexes", "is_dtype_equal take_nd to_dense"),
    ("pandas:Categorical", "3.0", "._indexes", "to_list"),
    (f"{DATES} pandas:Timestamp", "1.0", "._indexes", "weekday_name"),
    (DATES, "2.0", "._indexes", "week weekofyear=week"),
    ("pandas:Timedelta", "2.0", "._indexes", "delta"),
    (f"{GROUPS} {RESAMPLER}", "2.0", "._frames", "backfill pad"),
    (f"{GROUPS} {RESAMPLER}", "3.0", "._groups", "fillna"),
    (GROUPS, "2.0", "._groups", "mad"),
    (GROUPS, "3.0", "._groups", "grouper"),
    ("pandas:ExcelWriter", "2.0", "._files", "save"),
    ("pandas.io.formats.style:Styler", "2.0", "._files", "hide_columns hide_index render set_precision"),
    ("pandas.io.formats.style:Styler", "3.0", "._frames", "applymap"),
]


def _rows() -> "list[Name]":
    rows = []
    for owners, removed, module, names in RESTORED:
        for entry in names.split():
            old, _, new = entry.partition("=")
            for owner in owners.split():
                # Every operation reads attributes of an index, and a `__getattr__` would slow them all.
                is_hot = owner.endswith("Index")
                rows.append(Name(f"{owner}.{old}", f"{module}:{new or old}", removed, on_class=is_hot))
    return rows


def _let_categories_be_assigned(pandas: "Any", edits: "Edits") -> None:
    stock = pandas.Categorical.categories

    def assign(values: "Any", names: "Any") -> None:
        if stock.fset or not would_crash_old_code("pandas", "2.0", ["pandas"]):
            return stock.__set__(values, names)
        edits.fired("assigned to categories", "2.0")
        return values._set_categories(names)

    edits.set(pandas.Categorical, "categories", stock.setter(assign))


table(
    "pandas-methods",
    "pandas",
    [
        *_rows(),
        Name(f"{FRAME}.from_items", "._frames:from_items", "1.0", on_class=True),
        Name(f"{FRAME}.from_csv", "._files:frame_from_csv", "0.25", on_class=True),
        Name(f"{SERIES}.from_csv", "._files:series_from_csv", "0.25", on_class=True),
        # Without it, 2.0 iterates through `__getitem__` for ever. Later releases have one that raises.
        Name(f"{STRINGS}.__iter__", "._refused:string_parts", "2.0", on_class=True),
        Unsupported(f"{FRAME}.to_msgpack", "the format is gone; use to_pickle or to_parquet", "1.0"),
        Unsupported(f"{FRAME}.to_panel", "there is no Panel; use a MultiIndex, or xarray", "0.25"),
        Unsupported(f"{FRAME}.to_sparse", "there is no sparse frame; use astype(pd.SparseDtype())", "1.0"),
    ],
    function=_let_categories_be_assigned,
    summary="Removed methods of frames, series, indexes and groups, such as `append`, `ix` and `iteritems`",
    cause="pandas 1.0, 2.0 and 3.0 each removed what the releases before them had deprecated.",
    change="They are served when the lookup fails, so a column of the same name wins.",
    limits="They exist on instances only: `DataFrame.append(a, b)` and `super().append(b)` still fail. "
    "Those of an index show in `dir(Index)`, though not in `dir(index)`.",
)
