from typing import Any

from shims.tables import Notice, caveat


def has_fractions(frame: Any, *call: object) -> bool:
    """In the first rows. Whole numbers were always exact."""
    blocks = (block.values[..., :1000] for block in frame._mgr.blocks if block.dtype == "float64")
    return any(((values.round() != values) & (values == values)).any() for values in blocks)


def has_tied_labels(counts: Any, *call: object) -> bool:
    """`pandas-count-order` sees to whole numbers."""
    return not counts.is_unique and counts.index.dtype.kind not in "biu"


caveat(
    "pandas",
    "3.0",
    summary="A write to a slice, as in `frame[:5][name] = 0`, does not reach the frame, and a frame no longer "
    "shares the array that it was made from",
    advice="pandas-write-through follows whole columns and single rows, and warns of a write to a slice. Run "
    "`shims install`, or assign in one step: `frame.loc[rows, name] = 0`.",
)
caveat(
    "pandas",
    "1.4",
    summary="`groupby().apply` tells a transform by its labels; before, one that returned a copy got group keys",
    advice="Check the index and the order of rows where the function uses `assign`, `copy` or `sort_values`.",
    apis=["pandas.core.groupby.DataFrameGroupBy.apply"],
)
caveat(
    "pandas",
    "3.0",
    summary="Time zones are `zoneinfo` objects, not those of pytz, and a day's offset follows the calendar",
    advice="Check results near changes of daylight saving time.",
    apis=["pandas.Series.dt.tz_localize"],
)
caveat(
    "pandas",
    "2.0",
    summary="An index keeps a small numeric type, such as int8 or float32, where it was widened to 64 bits",
    advice='Cast with `astype("int64")` before arithmetic on labels that could overflow.',
)
caveat(
    "pandas",
    "1.3",
    summary="`value_counts` orders equal counts by first appearance, where that of text and floats was arbitrary",
    advice="Sort by label as well if the order of ties matters.",
    apis=["pandas.Series.value_counts"],
    name="pandas-caveat-count-order",
    rows=[Notice("pandas:Series.value_counts", shows=has_tied_labels)],
)
caveat(
    "pandas",
    "3.1",
    summary="`read_csv` has only an exact converter for floats, so their last digit can differ from before",
    advice="Run `shims install`. Up to pandas 3.0, pandas-csv-precision gives the old digits.",
    name="pandas-caveat-csv-digits",
    rows=[
        Notice(
            "pandas:{read_csv,read_table}",
            lambda args, kwargs: kwargs.get("float_precision") != "round_trip",
            has_fractions,
        )
    ],
)
