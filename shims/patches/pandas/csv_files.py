"""What `read_csv` and `to_csv` made of a file."""

from typing import Any

from shims.tables import Call, Default, Meaning, table

table(
    "pandas-series-csv-header",
    "pandas",
    [Default("pandas:Series.to_csv", "header", False)],
    changed="1.0",
    summary="`Series.to_csv` writes no header",
)


def none_is_text(call: Call, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd
    from pandas._libs.parsers import STR_NA_VALUES

    from shims.patches.pandas.old.files import with_each_frame

    extra = kwargs.get("na_values")
    if "keep_default_na" in kwargs or isinstance(extra, dict):
        return call(*args, **kwargs)
    extra = [] if extra is None else list(extra) if pd.api.types.is_list_like(extra) else [extra]
    kwargs.update(keep_default_na=False, na_values=[*(STR_NA_VALUES - {"None"}), *extra])

    def logged(frame: Any) -> Any:
        if any(block.dtype.kind == "O" and (block.values == "None").any() for block in frame._mgr.blocks):
            call.fired('"None" is text')
        return frame

    return with_each_frame(call(*args, **kwargs), logged)


table(
    "pandas-csv-none",
    "pandas",
    [Meaning("pandas:{read_csv,read_table}", none_is_text)],
    changed="2.0",
    summary='`read_csv` keeps the text "None", which is now a missing value',
)


def with_old_converter(call: Call, parser: Any, *args: Any, **kwargs: Any) -> Any:
    parser.shims_old_floats = kwargs.get("float_precision") is None
    return call(parser, *args, **{**kwargs, "float_precision": kwargs.get("float_precision") or "legacy"})


def log_old_floats(call: Call, parser: Any, *args: Any, **kwargs: Any) -> Any:
    index, names, columns = call(parser, *args, **kwargs)
    if vars(parser).get("shims_old_floats") and any(column.dtype.kind == "f" for column in columns.values()):
        call.fired('read_csv(float_precision="legacy")')
    return index, names, columns


# The option is an error for the parser that is written in Python, so it is set where the other one starts.
table(
    "pandas-csv-precision",
    "pandas",
    [
        Meaning(
            "pandas.io.parsers.c_parser_wrapper:CParserWrapper.__init__",
            with_old_converter,
            "pandas",
            public="pandas.read_csv",
        ),
        Meaning(
            "pandas.io.parsers.c_parser_wrapper:CParserWrapper.read",
            log_old_floats,
            "pandas",
            public="pandas.read_table",
        ),
    ],
    changed="1.2",
    versions=">=1.3,<3.1",
    summary="`read_csv` gives floats their old last digit",
    cause="pandas 1.2 made a more exact converter the default. 3.1 removed the old one.",
    limits='With `engine="python"` the digits stay those of the installed release.',
)
