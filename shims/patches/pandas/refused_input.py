"""Input that pandas used to take."""

from typing import Any

from shims.tables import DECLINED, Call, Retry, table


def list_as_array(call: Call, values: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    if not isinstance(values, (list, tuple, range)):
        return DECLINED
    call.fired(f"{call.api} of a list")
    return call.again(pd.Series(list(values), dtype=object).infer_objects().to_numpy(), *args, **kwargs)


def logic_with_list(call: Call, series: Any, other: Any, operator: Any) -> Any:
    import numpy as np

    call.fired("a logical operator with a list")
    return call.again(series, np.array(list(other), dtype=object), operator)


def parts_of_strings(call: Call, strings: Any) -> Any:
    from shims.patches.pandas.old.indexes import string_parts

    call.fired("iterated over Series.str")
    return string_parts(strings)


def _listed(key: Any) -> Any:
    return (
        tuple(map(_listed, key)) if type(key) is tuple else list(key) if isinstance(key, (set, dict)) else key
    )


def set_as_indexer(call: Call, data: Any, key: Any) -> Any:
    call.fired("a set as the indexer")
    return data[_listed(key)]


def set_as_labels(call: Call, *args: Any, **kwargs: Any) -> Any:
    def listed(value: Any) -> Any:
        return list(value) if isinstance(value, set) else value

    call.fired("a set of labels")
    return call.again(*map(listed, args), **{key: listed(value) for key, value in kwargs.items()})


table(
    "pandas-plain-collections",
    "pandas",
    [
        Retry(
            "pandas:{factorize,unique}",
            TypeError,
            "requires a Series, Index, ExtensionArray",
            list_as_array,
            "3.0",
        ),
        Retry(
            "pandas:Series._logical_method",
            TypeError,
            "dtype-less sequences (e.g. list, tuple)",
            logic_with_list,
            "3.0",
            through="pandas.core.arraylike",
        ),
        Retry(
            "pandas.core.strings.accessor:StringMethods.__iter__",
            TypeError,
            "'StringMethods' object is not iterable",
            parts_of_strings,
            "2.1",
        ),
        Retry(
            "pandas:DataFrame.__getitem__",
            TypeError,
            "as an indexer is not supported",
            set_as_indexer,
            "2.0",
        ),
        Retry("pandas:DataFrame.__init__", ValueError, "cannot be a set", set_as_labels, "1.5"),
    ],
    summary="A list for `pd.unique` or `&`, a set of columns or labels, and unpacking `Series.str`",
    cause="pandas 1.5 to 3.0 stopped taking these types.",
    change="Each such call gives its old result.",
)


def label_of_nothing(call: Call, data: Any, axis: Any = 0, *args: Any, **kwargs: Any) -> Any:
    call.fired(f"{call.name} is NaN where there is no value")
    if data.ndim == 1:
        return float("nan")
    across = axis in (1, "columns")
    numbered = (data if across else data.T).reset_index(drop=True)
    labels = call.again(numbered.dropna(how="all"), axis=1).reindex(numbered.index)
    labels.index = data.index if across else data.columns
    return labels


def heavy_weights(call: Call, length: int, size: int, replace: bool, weights: Any, random: Any) -> Any:
    call.fired("sample drew one by one, so the heaviest rows come up less often than their weights say")
    return random.choice(length, size=size, replace=replace, p=weights / weights.sum())


def melt_over_a_column(call: Call, *args: Any, **kwargs: Any) -> Any:
    """Only where the column of that name is not kept, so that nothing is overwritten."""
    from pandas.api.types import is_list_like

    options = {**dict(zip(("frame", "id_vars", "value_vars", "var_name", "value_name"), args)), **kwargs}
    name = options.get("value_name", "value")
    kept: Any = options.get("id_vars")
    if name in (kept if is_list_like(kept) else [kept]):
        return DECLINED
    call.fired("melt's values take the name of a column")
    unused = f"{name} {id(call)}"
    return call.again(**{**options, "value_name": unused}).rename(columns={unused: name})


def unsorted_dates(call: Call, index: Any, start: Any = None, end: Any = None, step: Any = None) -> Any:
    import numpy as np

    call.fired("the dates between two that are absent")
    order = index.argsort()
    return np.sort(order[index[order].slice_indexer(start, end)])[::step]


def thresh_outranks_how(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("thresh") is None:
        return DECLINED
    call.fired("dropna: thresh outranks how")
    del kwargs["how"]
    return call.again(*args, **kwargs)


def index_outranks_axis(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("index") is None:
        return DECLINED
    call.fired("drop: index outranks axis")
    return call.again(*args, **{**kwargs, "axis": 0})


def delimiter_outranks_sep(call: Call, *args: Any, **kwargs: Any) -> Any:
    if "delimiter" not in kwargs:
        return DECLINED
    call.fired(f"{call.name}: delimiter outranks sep")
    kwargs["sep"] = kwargs.pop("delimiter")
    return call.again(*args[:1], **kwargs)


def replace_without_value(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.pandas.old.filling import replace_by_filling

    if not args and "to_replace" not in kwargs:
        return DECLINED
    call.fired("replace without a value fills from the row before")
    return replace_by_filling(call, data, *args, **kwargs)


table(
    "pandas-refused-input",
    "pandas",
    [
        Retry(
            "pandas:{DataFrame,Series}.{idxmax,idxmin}",
            ValueError,
            "Encountered all NA values",
            label_of_nothing,
            "3.0",
        ),
        Retry(
            "pandas.core.sample:sample",
            ValueError,
            "Weighted sampling cannot be achieved",
            heavy_weights,
            "3.0",
            through="pandas",
        ),
        Retry(
            "pandas:melt",
            ValueError,
            "cannot match an element in the DataFrame columns",
            melt_over_a_column,
            "2.0",
            through="pandas",
        ),
        Retry(
            "pandas:DatetimeIndex.slice_indexer",
            KeyError,
            "slicing on non-monotonic DatetimeIndexes",
            unsorted_dates,
            "2.0",
            through="pandas",
        ),
        Retry("pandas:DataFrame.dropna", TypeError, "both the how and thresh", thresh_outranks_how, "1.5"),
        Retry(
            "pandas:DataFrame.drop", ValueError, "Cannot specify both 'axis' and", index_outranks_axis, "3.0"
        ),
        Retry(
            "pandas:{read_csv,read_table}",
            ValueError,
            "Specified a sep and a delimiter",
            delimiter_outranks_sep,
            "1.3",
        ),
        Retry(
            "pandas:{DataFrame,Series}.replace",
            ValueError,
            "replace must specify either 'value'",
            replace_without_value,
            "3.0",
        ),
    ],
    kind="period",
    summary="Input that has become an error, such as only NaN for `idxmax`, or arguments that contradict each other",
    cause="pandas 1.3 to 3.0 became stricter.",
    change="Each such call gives its old result.",
)


def cast_what_fits(
    call: Call, frame: Any, data: Any = None, *args: Any, dtype: Any = None, **kwargs: Any
) -> Any:
    import numpy as np

    kinds = np.ndarray if call.says("Trying to coerce") else (dict, list)
    if dtype is None or not isinstance(data, kinds):
        return DECLINED
    call.fired("cast the columns that can be cast")
    call.again(frame, data, *args, **kwargs)
    for position in range(frame.shape[1]):
        try:
            frame.isetitem(position, frame.iloc[:, position].astype(dtype))
        except ValueError:
            continue
    return None


table(
    "pandas-frame-constructor",
    "pandas",
    [
        Retry(
            "pandas:DataFrame.__init__",
            ValueError,
            ("Trying to coerce float values to integers", "could not convert", "invalid literal"),
            cast_what_fits,
            "2.0",
        )
    ],
    changed="2.0",
    summary="`DataFrame` casts only the columns that fit its `dtype`",
)
