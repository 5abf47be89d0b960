"""Removed keywords and option values. The code that gives their old results is in `old/`."""

from typing import Any

from shims.tables import DECLINED, Argument, Call, Edits, Retry, table

CSV = "pandas:{read_csv,read_table}"
READERS = "pandas:{read_csv,read_table,read_excel,ExcelFile.parse}"
REDUCTIONS = (
    "pandas:{DataFrame,Series}.{all,any,kurt,kurtosis,max,mean,median,min,prod,product,sem,skew,std,sum,var}"
)
CHANGES = "pandas:{DataFrame,Series}.pct_change pandas.core.groupby:{DataFrame,Series}GroupBy.pct_change"
CATEGORY_EDITS = """pandas:Categorical.{add_categories, as_ordered, as_unordered, remove_categories,
    remove_unused_categories, rename_categories, reorder_categories, set_categories}"""

table(
    "pandas-arguments",
    "pandas",
    [
        Argument(READERS, "squeeze", "2.0", adapt=".old.files:with_squeeze"),
        Argument(READERS, "mangle_dupe_cols", "2.0"),
        Argument(READERS, "date_parser", "3.0", adapt=".old.files:with_old_dates"),
        Argument(CSV, "error_bad_lines warn_bad_lines", "2.0", adapt=".old.files:with_bad_lines"),
        Argument(CSV, "prefix", "2.0", adapt=".old.files:with_prefix"),
        Argument(CSV, "delim_whitespace", "3.0", adapt=".old.files:with_delim_whitespace"),
        Argument(CSV, "keep_date_col", "3.0", adapt=".old.files:with_old_dates"),
        Argument(CSV, "infer_datetime_format verbose", "3.0"),
        Argument("pandas:{read_excel,ExcelFile.parse}", "convert_float", "2.0"),
        Argument("pandas:read_excel", "encoding", "1.1"),
        Argument("pandas:read_excel", "sheetname", "0.25", renamed="sheet_name"),
        Argument("pandas:read_excel", "parse_cols", "0.25", renamed="usecols"),
        Argument("pandas:read_excel", "skip_footer", "1.0", renamed="skipfooter"),
        Argument("pandas:read_json", "numpy", "2.0"),
        Argument("pandas:read_pickle", "path", "1.0", renamed="filepath_or_buffer"),
        Argument("pandas:{DataFrame,Series}.to_csv", "line_terminator", "2.0", renamed="lineterminator"),
        Argument("pandas:{DataFrame,Series}.to_excel", "encoding verbose", "2.0"),
        Argument("pandas:DataFrame.info", "null_counts", "2.0", renamed="show_counts"),
        Argument("pandas:DataFrame.sort_index", "by", "1.0", adapt=".old.arguments:sort_index_by"),
        Argument(
            "pandas:DataFrame.apply",
            "broadcast reduce",
            "1.0",
            adapt=".old.arguments:apply_with_result_flags",
        ),
        Argument(
            "pandas:Series.apply", "convert_dtype", "3.0", adapt=".old.arguments:apply_with_convert_dtype"
        ),
        Argument("pandas:concat", "join_axes", "1.0", adapt=".old.arguments:concat_with_join_axes"),
        Argument("pandas.core.window:{Rolling,Expanding}.quantile", "quantile", "3.0", renamed="q"),
        Argument("pandas:to_datetime", "infer_datetime_format", "3.0"),
        Argument("pandas:{date_range,bdate_range}", "closed", "2.0", adapt=".old.times:range_with_closed"),
        Argument(
            "pandas:{factorize,Series.factorize}", "na_sentinel", "2.0", adapt=".old.arguments:with_sentinel"
        ),
        Argument(
            "pandas:{DataFrame,Series}.describe",
            "datetime_is_numeric",
            "2.0",
            adapt=".old.times:describe_with_flag",
        ),
        Argument(
            "pandas:{DataFrame,Series}.between_time",
            "include_start include_end",
            "2.0",
            adapt=".old.times:between_with_ends",
        ),
        Argument("pandas:{DataFrame,Series}.align", "method", "3.0", adapt=".old.filling:align_with_method"),
        Argument("pandas:{DataFrame,Series}.groupby", "squeeze", "2.0", adapt=".old.groups:with_squeeze"),
        Argument(
            "pandas:{DataFrame,Series}.{groupby,rolling,expanding,ewm,resample}",
            "axis",
            "3.0",
            adapt=".old.groups:with_axis",
        ),
        Argument(
            "pandas:{DataFrame,Series}.expanding", "center", "2.0", adapt=".old.groups:expanding_with_center"
        ),
        Argument(
            "pandas:{DataFrame,Series}.resample",
            "how fill_method",
            "1.0",
            adapt=".old.times:resample_with_how",
        ),
        Argument("pandas:{DataFrame,Series}.resample", "base", "2.0", adapt=".old.times:resample_with_base"),
        Argument("pandas:{DataFrame,Series}.resample", "kind", "3.0", adapt=".old.times:resample_with_kind"),
        Argument(
            "pandas.testing:assert_{frame,series,index}_equal",
            "check_less_precise",
            "2.0",
            adapt=".old.arguments:with_less_precision",
        ),
        Argument("pandas:MultiIndex.__new__", "labels", "1.0", renamed="codes"),
        Argument("pandas:DatetimeIndex.get_loc", "method", "2.0", adapt=".old.arguments:get_loc_with_method"),
        Argument(
            "pandas:MultiIndex.{set_levels,set_codes}",
            "inplace",
            "2.0",
            adapt=".old.arguments:levels_in_place",
        ),
        Argument(CATEGORY_EDITS, "inplace", "2.0", adapt=".old.arguments:categories_in_place"),
    ],
    summary="Removed and renamed arguments, such as `read_csv(squeeze=)` and `groupby(axis=)`",
    cause="pandas 1.0, 2.0 and 3.0 each removed what the releases before them had deprecated.",
    change="Each gives its old result. Those that only affected speed or logging are dropped.",
    limits="`resample(loffset=)` is not restored.",
)


def skipna_none(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("skipna", True) is not None:
        return DECLINED
    call.fired(f"{call.api}(skipna=None)")
    return call.again(*args, **{**kwargs, "skipna": True})


def thresh_none(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.pop("thresh", 0) is not None:
        return DECLINED
    call.fired("dropna(thresh=None)")
    return call.again(*args, **kwargs)


def along_both_axes(call: Call, frame: Any, *, axis: Any, inplace: bool = False, **kwargs: Any) -> Any:
    call.fired("dropna along several axes")
    result = frame
    for each in axis:
        result = result.dropna(axis=each, **kwargs)
    return frame._update_inplace(result) if inplace else result


def axis_beside_columns(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("index") is not None:
        return DECLINED
    call.fired("drop(axis=1) beside columns=")
    return call.again(*args, **{**kwargs, "axis": 0})


def between_by_flag(call: Call, series: Any, left: Any, right: Any, inclusive: Any) -> Any:
    if not isinstance(inclusive, bool):
        return DECLINED
    call.fired(f"between(inclusive={inclusive})")
    return call.again(series, left, right, "both" if inclusive else "neither")


def short_orient(call: Call, frame: Any, orient: str, *args: Any, **kwargs: Any) -> Any:
    orients = {"d": "dict", "l": "list", "sp": "split", "s": "series", "r": "records", "i": "index"}
    full = orients.get(orient.lower()[:2]) or orients.get(orient.lower()[:1])
    if full is None:
        return DECLINED
    call.fired(f"to_dict({orient!r})")
    return call.again(frame, full, *args, **kwargs)


def ignoring_errors(call: Call, arg: Any, *args: Any, **kwargs: Any) -> Any:
    options = {**dict(zip(["unit", "errors"] if call.name == "to_timedelta" else ["errors"], args)), **kwargs}
    if options.get("errors") != "ignore" or len(args) + len(kwargs) > len(options):
        return DECLINED
    call.fired(f"{call.api}(errors='ignore')")
    try:
        return call.again(arg, **{**options, "errors": "raise"})
    except (TypeError, ValueError):
        return arg


def sort_none(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.pop("sort", False) is not None:
        return DECLINED
    call.fired("concat(sort=None)")
    return call.again(*args, **kwargs)


def combine_date_columns(pandas: Any, edits: Edits) -> None:
    """No retry, since the error comes after a part of the file has been read."""

    def read(original: Any, *args: Any, **kwargs: Any) -> Any:
        wanted = kwargs.get("parse_dates")
        combines = isinstance(wanted, dict) or (isinstance(wanted, list) and list in map(type, wanted))
        if not (combines and edits.serves(TypeError, "3.0")):
            return original(*args, **kwargs)
        from shims.patches.pandas.old.files import with_old_dates

        edits.fired("a date from several columns", "3.0")
        return with_old_dates(original, *args, **kwargs)

    if edits.release >= (3, 0):
        edits.wrap(pandas, "read_csv", read)
        edits.wrap(pandas, "read_table", read)


table(
    "pandas-method-arguments",
    "pandas",
    [
        Argument(
            REDUCTIONS + " pandas:{DataFrame,Series}.count", "level", "2.0", adapt=".old.groups:by_level"
        ),
        Argument(
            "pandas:{DataFrame,Series}.fillna", "method downcast", "3.0", adapt=".old.filling:fill_by_method"
        ),
        Argument(
            "pandas:{DataFrame,Series}.replace",
            "method limit",
            "3.0",
            adapt=".old.filling:replace_by_filling",
        ),
        Argument(CHANGES, "limit", "3.0", adapt=".old.filling:change_after_filling"),
        Argument("pandas:{DataFrame,Series}.{mask,where}", "errors raise_on_error", "2.0"),
        Argument(
            "pandas:{DataFrame,Series}.{mask,where}",
            "try_cast",
            "2.0",
            adapt=".old.arguments:without_try_cast",
        ),
        Argument(
            "pandas:{DataFrame,Series}.set_axis", "inplace", "2.0", adapt=".old.arguments:set_axis_in_place"
        ),
        Argument(
            "pandas:{DataFrame,Series}.astype",
            "categories ordered",
            "1.0",
            adapt=".old.arguments:as_category",
        ),
        Retry(REDUCTIONS, ValueError, '"skipna" expected type bool', skipna_none, "1.4"),
        Retry("pandas:DataFrame.dropna", TypeError, "both the how and thresh", thresh_none, "1.5"),
        Retry(
            "pandas:DataFrame.dropna", TypeError, "supplying multiple axes to axis", along_both_axes, "1.0"
        ),
        Retry(
            "pandas:DataFrame.drop", ValueError, "Cannot specify both 'axis' and", axis_beside_columns, "3.0"
        ),
        Retry(
            "pandas:{DataFrame,Series}.interpolate",
            ValueError,
            "Can not interpolate with method",
            ".old.filling:interpolate_by_filling",
            "3.0",
        ),
        Retry(
            CHANGES, ValueError, "fill_method must be None", ".old.filling:retry_change_after_filling", "3.0"
        ),
        Retry(
            "pandas:{DataFrame,Series}.astype",
            (TypeError, ValueError),
            (
                "Casting to unit-less dtype 'datetime64'",
                "dtype with no precision is not allowed",
                "Cannot cast DatetimeArray to dtype datetime64",
                "Cannot convert from timedelta64 ... Supported resolutions",
                "Unexpected value for 'dtype': 'datetime64",
                "dtype=timedelta64 ... is not supported",
                "dtype=datetime64 ... is not supported",
            ),
            ".old.times:cast_to_any_unit",
            "2.0",
        ),
        Retry(
            "pandas:Series.between",
            ValueError,
            "Inclusive has to be either string of",
            between_by_flag,
            "2.0",
        ),
        Retry("pandas:DataFrame.to_dict", ValueError, "orient ... not understood", short_orient, "2.0"),
        Retry("pandas:to_numeric", ValueError, "invalid error value specified", ignoring_errors, "3.0"),
        Retry(
            "pandas:{to_datetime,to_timedelta}",
            ValueError,
            "errors must be one of 'raise', or",
            ignoring_errors,
            "3.0",
        ),
        Retry("pandas:to_datetime", AssertionError, "", ignoring_errors, "3.0", versions="<3.1"),
        Retry("pandas:concat", ValueError, "'sort' keyword only accepts boolean values", sort_none, "2.0"),
        Retry(
            CSV, ValueError, "Specified ... as separator or delimiter", ".old.files:one_field_per_line", "1.3"
        ),
        Retry("pandas:{read_html,read_json}", OSError, "", ".old.files:from_literal_text", "3.0"),
    ],
    function=combine_date_columns,
    summary='Removed options of everyday methods, such as `fillna(method="ffill")` and `sum(level=0)`',
    cause="pandas 2.0 and 3.0 removed these arguments and values.",
    change="Each gives its old result.",
)
