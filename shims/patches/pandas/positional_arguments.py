"""The order in which pandas 1.1 took the arguments that are keyword-only now."""

from shims.tables import Positional, table

KEYWORD_ONLY_IN_2 = {
    "pandas:{DataFrame,Series}.any": "axis bool_only skipna level",
    "pandas:{DataFrame,Series}.{bfill,ffill}": "axis inplace limit",
    "pandas:{DataFrame,Series}.clip": "lower upper axis inplace",
    "pandas:{DataFrame,Series}.drop": "labels axis index columns level inplace errors",
    "pandas:{DataFrame,Series}.fillna": "value method axis inplace limit",
    "pandas:{DataFrame,Series}.interpolate": "method axis limit inplace limit_direction limit_area",
    "pandas:{DataFrame,Series}.{mask,where}": "cond other inplace axis level",
    "pandas:{DataFrame,Series}.replace": "to_replace value inplace limit regex method",
    "pandas:{DataFrame,Series}.set_axis": "labels axis inplace",
    "pandas:{DataFrame,Series}.sort_index": "axis level ascending inplace kind na_position",
    "pandas:DataFrame.drop_duplicates": "subset keep inplace ignore_index",
    "pandas:DataFrame.dropna": "axis how thresh subset inplace",
    "pandas:DataFrame.pivot": "index columns values",
    "pandas:DataFrame.{reindex,rename}": "index columns",
    "pandas:DataFrame.reset_index": "level drop inplace col_level col_fill",
    "pandas:DataFrame.set_index": "keys drop append inplace verify_integrity",
    "pandas:DataFrame.sort_values": "by axis ascending inplace kind na_position",
    "pandas:Series.drop_duplicates": "keep inplace",
    "pandas:Series.dropna": "axis inplace",
    "pandas:Series.reset_index": "level drop name inplace",
    "pandas:Series.sort_values": "axis ascending inplace kind na_position",
    "pandas:Index.join": "other how level return_indexers sort",
    "pandas:Index.set_names": "names level inplace",
    "pandas.core.strings.accessor:StringMethods.{split,rsplit}": "pat n expand",
    "pandas:concat": "objs axis join",
    "pandas:pivot": "data index columns values",
    "pandas:{read_csv,read_table}": "filepath_or_buffer sep delimiter header names index_col usecols",
    "pandas:read_excel": "io sheet_name header names index_col usecols",
    "pandas:read_json": "path_or_buf orient typ dtype convert_axes convert_dates",
}
KEYWORD_ONLY_IN_3 = {
    "to_csv": "path_or_buf sep na_rep float_format columns header index index_label mode encoding",
    "to_excel": "excel_writer sheet_name na_rep float_format columns header index",
    "to_hdf": "path_or_buf key mode complevel complib",
    "to_json": "path_or_buf orient date_format double_precision force_ascii",
    "to_pickle": "path compression protocol",
    "to_sql": "name con schema if_exists index index_label",
}

table(
    "pandas-positional-arguments",
    "pandas",
    [
        *[Positional(place, order, "2.0") for place, order in KEYWORD_ONLY_IN_2.items()],
        *[
            Positional("pandas:{DataFrame,Series}." + name, order, "3.0")
            for name, order in KEYWORD_ONLY_IN_3.items()
        ],
    ],
    summary='Arguments by position, as in `frame.drop("name", 1)`',
    cause="pandas 2.0 and 3.0 made most arguments keyword-only.",
    change="A call that fails for that reason is repeated with keywords, by the order of pandas 1.1.",
)
