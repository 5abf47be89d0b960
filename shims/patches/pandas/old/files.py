"""The old ways to read and write files."""

import io
import os
from typing import Any, Dict, List

import pandas as pd
from pandas.io.parsers import TextFileReader

from shims.tables import DECLINED, Call


def with_squeeze(read: Any, *args: Any, squeeze: bool, **kwargs: Any) -> Any:
    result = read(*args, **kwargs)
    return with_each_frame(result, lambda frame: frame.squeeze("columns")) if squeeze else result


def with_each_frame(result: Any, change: Any) -> Any:
    """A reader gives a frame, a dict of sheets, or an iterator over chunks."""
    if isinstance(result, pd.DataFrame):
        return change(result)
    if isinstance(result, dict):
        return {sheet: with_each_frame(frame, change) for sheet, frame in result.items()}
    if isinstance(result, TextFileReader):
        read_chunk = result.read
        result.read = lambda *args, **kwargs: with_each_frame(read_chunk(*args, **kwargs), change)
    elif isinstance(result, pd.Series):  # squeezed already
        return change(result.to_frame()).squeeze("columns")
    return result


def with_bad_lines(read: Any, *args: Any, **kwargs: Any) -> Any:
    fails, warns = kwargs.pop("error_bad_lines", None), kwargs.pop("warn_bad_lines", None)
    if fails is not None and not fails:
        kwargs["on_bad_lines"] = "warn" if warns or warns is None else "skip"
    return read(*args, **kwargs)


def with_delim_whitespace(read: Any, *args: Any, delim_whitespace: bool, **kwargs: Any) -> Any:
    return read(*args, **(_with_separator(kwargs, r"\s+") if delim_whitespace else kwargs))


def _with_separator(options: Dict[str, Any], separator: str) -> Dict[str, Any]:
    return {**{key: value for key, value in options.items() if key != "delimiter"}, "sep": separator}


def with_prefix(read: Any, *args: Any, prefix: Any, **kwargs: Any) -> Any:
    result = read(*args, **kwargs)
    unnamed = kwargs.get("header", "infer") is None and kwargs.get("names") is None
    return with_each_frame(result, lambda frame: frame.add_prefix(prefix)) if prefix and unnamed else result


def with_old_dates(read: Any, *args: Any, **kwargs: Any) -> Any:
    """`date_parser`, `keep_date_col`, and dates that are spread over several columns."""
    parser, keep = kwargs.pop("date_parser", None), kwargs.pop("keep_date_col", False)
    wanted = kwargs.get("parse_dates")
    if not wanted or (parser is None and not _combines_columns(wanted)):
        return read(*args, **kwargs)
    if kwargs.get("chunksize") or kwargs.get("iterator"):
        raise ValueError("date_parser and combined date columns cannot be restored when reading in chunks")
    index = kwargs.pop("index_col", None)
    index = [] if index is None or index is False else index if isinstance(index, (list, tuple)) else [index]
    frame = _read_dates_as_text(
        read, args, {**kwargs, "parse_dates": False}, index if wanted is True else wanted
    )
    columns = list(frame.columns)

    def named(column: Any) -> Any:
        return column if column in columns else columns[column]

    combined, used = {}, []
    entries = (
        wanted.items()
        if isinstance(wanted, dict)
        else [(None, e) for e in (index if wanted is True else wanted)]
    )
    for name, entry in entries:
        parts = [named(part) for part in (entry if isinstance(entry, (list, tuple)) else [entry])]
        dates = _parse([frame[part] for part in parts], parser, kwargs.get("dayfirst", False))
        if isinstance(entry, (list, tuple)):
            combined[name or "_".join(map(str, parts))] = dates
            used += parts
        else:
            frame[parts[0]] = dates
    if combined:
        frame = pd.concat([pd.DataFrame(combined), frame.drop(columns=[] if keep else used)], axis=1)
    columns = list(frame.columns)
    return frame.set_index([named(column) for column in index]) if index else frame


def _combines_columns(wanted: Any) -> bool:
    return isinstance(wanted, dict) or (isinstance(wanted, list) and any(isinstance(e, list) for e in wanted))


def _read_dates_as_text(read: Any, args: Any, kwargs: Any, wanted: Any) -> Any:
    entries = wanted.values() if isinstance(wanted, dict) else wanted
    parts = [part for entry in entries for part in (entry if isinstance(entry, (list, tuple)) else [entry])]
    types = kwargs.get("dtype") or {}
    if isinstance(types, dict):
        kwargs["dtype"] = {**dict.fromkeys(parts, object), **types}
    return read(*args, **kwargs)


def _parse(columns: List[Any], parser: Any, dayfirst: bool) -> Any:
    """A parser got whole columns, or failing that the joined text of each row, or its separate fields."""
    joined = [" ".join(map(str, row)) for row in zip(*columns)]
    if parser is None:
        dates = pd.to_datetime(joined, dayfirst=dayfirst, format="mixed")
    else:
        try:
            dates = parser(*(column.to_numpy(dtype=object) for column in columns))
            if not pd.api.types.is_list_like(dates):
                raise TypeError("the parser takes one value")
        except Exception:
            try:
                dates = [parser(text) for text in joined]
            except Exception:
                dates = [parser(*row) for row in zip(*columns)]
    return pd.Series(list(dates), index=columns[0].index)


def one_field_per_line(call: Call, source: Any = None, **kwargs: Any) -> Any:
    call.fired("one field per line")
    return call.again(kwargs.pop("filepath_or_buffer", source), **_with_separator(kwargs, "\0"))


def from_literal_text(call: Call, text: Any = None, *args: Any, **kwargs: Any) -> Any:
    if not isinstance(text, str) or text.lstrip()[:1] not in ("{", "[", "<") or os.path.exists(text):
        return DECLINED
    result = call.again(io.StringIO(text), *args, **kwargs)
    call.fired(f"{call.api} of text in place of a file")
    return result


def _frame_from_csv(
    cls: Any, path: Any, header: Any = 0, sep: str = ",", index_col: Any = 0, **kwargs: Any
) -> Any:
    return pd.read_csv(path, header=header, sep=sep, index_col=index_col, **{"parse_dates": True, **kwargs})


def _series_from_csv(cls: Any, path: Any, sep: str = ",", header: Any = None, **kwargs: Any) -> Any:
    series = _frame_from_csv(cls, path, header, sep, **kwargs).iloc[:, 0]
    return series.rename(None).rename_axis(None) if header is None else series


frame_from_csv: Any = classmethod(_frame_from_csv)  # type: ignore[arg-type]
series_from_csv: Any = classmethod(_series_from_csv)  # type: ignore[arg-type]


def save(self: Any) -> None:
    """Old code often calls `close` as well, which must not write the closed file again."""
    self.close()
    self.close = lambda: None


def render(self: Any, **kwargs: Any) -> Any:
    return self.to_html(**kwargs)


def hide_index(self: Any) -> Any:
    return self.hide(axis="index")


def hide_columns(self: Any, subset: Any = None) -> Any:
    return self.hide(subset, axis="columns")


def set_precision(self: Any, precision: int) -> Any:
    return self.format(precision=precision)
