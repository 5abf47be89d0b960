from shims.support.releases import changed_in
from shims.tables import caveat

caveat(
    "pandas",
    summary="Chained assignment through a slice, as in `frame[:5][name] = 0`, has no effect, and a frame no "
    "longer shares the array that it was made from",
    advice="pandas-write-through mends it for whole columns and single rows only. Look for "
    "ChainedAssignmentError warnings, and assign in one step: `frame.loc[rows, name] = 0`.",
    **changed_in("pandas", "3.0"),
)
caveat(
    "pandas",
    summary="`groupby().apply` tells a transform by its labels; before, one that returned a copy got group keys",
    advice="Check the index and the order of rows where the function uses `assign`, `copy` or `sort_values`.",
    apis=["pandas.core.groupby.DataFrameGroupBy.apply"],
    **changed_in("pandas", "1.3"),
)
caveat(
    "pandas",
    summary="Time zones are `zoneinfo` objects, not those of pytz, and a day's offset follows the calendar",
    advice="Check results near changes of daylight saving time.",
    apis=["pandas.Series.dt.tz_localize"],
    **changed_in("pandas", "3.0"),
)
caveat(
    "pandas",
    summary="Indexes keep small numeric types, and parts of dates such as `dt.year` are 32-bit",
    advice='Cast with `astype("int64")` before arithmetic that could overflow.',
    **changed_in("pandas", "2.0"),
)
caveat(
    "pandas",
    summary="`value_counts` orders equal counts by first appearance, where that of text and floats was arbitrary",
    advice="Sort by label as well if the order of ties matters.",
    apis=["pandas.Series.value_counts"],
    **changed_in("pandas", "1.3"),
)
caveat(
    "pandas",
    summary="`read_csv` parses floats more exactly, which can change their last digit",
    advice='Pass `float_precision="legacy"`.',
    **changed_in("pandas", "1.2"),
)
caveat(
    "pandas",
    summary="A float that is put into a column of integers by `at`, `iat`, `set_value` or `series[key]` widens "
    "the column; before, it was cut to an integer",
    advice="Assign `int(value)` to get the old numbers. For `iat`, and `at` of a series, this changed in 1.3.",
    apis=["pandas.DataFrame.at", "pandas.DataFrame.iat", "pandas.DataFrame.set_value"],
    **changed_in("pandas", "1.4"),
)
