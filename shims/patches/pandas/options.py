"""Removed options, and the short names that have become ambiguous."""

from typing import Any

from shims.tables import DECLINED, Call, Edits, Retry, table

INFINITY_IS_MISSING = "mode.use_inf_as_na"
# These two had no effect for years before they went.
WITHOUT_EFFECT = ("display.column_space", "display.height")


def old_key(call: Call, pattern: str, *args: Any, **kwargs: Any) -> Any:
    from pandas._config import config

    matches = config._select_options(pattern)
    shown = [key for key in matches if key.startswith("display.")]
    if len(matches) > 1 and len(shown) == 1:
        key = shown[0]
    elif not matches and pattern.endswith(("use_inf_as_na", "use_inf_as_null")):
        key = INFINITY_IS_MISSING
        if _register(key, False, call.edits):
            _treat_infinity_as_missing(call.edits)
    elif pattern in WITHOUT_EFFECT:
        key = pattern
        _register(key, None, call.edits)
    else:
        return DECLINED
    call.fired(
        f"the option {pattern} is {key}", "1.4" if matches else "3.0" if pattern.endswith("_na") else "2.0"
    )
    return key


def _register(key: str, default: object, edits: Edits) -> bool:
    from pandas._config import config

    if key in config._registered_options:
        return False
    group, name = key.split(".")
    edits.set(config._registered_options, key, config.RegisteredOption(key, default, "", None, None))
    edits.set(config._global_config[group], name, default)
    return True


def _treat_infinity_as_missing(edits: Edits) -> None:
    import numpy as np
    from pandas._config import config
    from pandas.core.dtypes import missing

    options = config._global_config["mode"]

    def is_infinite(value: Any) -> bool:
        return isinstance(value, (float, np.floating)) and abs(value) == np.inf

    def of_anything(original: Any, value: Any) -> Any:
        return True if options.get("use_inf_as_na") and is_infinite(value) else original(value)

    def of_array(original: Any, values: Any) -> Any:
        result = original(values)
        if not options.get("use_inf_as_na") or not isinstance(values, np.ndarray):
            return result
        if values.dtype.kind == "O":
            return result | np.vectorize(is_infinite, otypes=[bool])(values)
        return result | np.isinf(values) if values.dtype.kind == "f" else result

    edits.wrap(missing, "_isna", of_anything)
    edits.wrap(missing, "_isna_array", of_array)


def old_width(call: Call, *args: Any) -> Any:
    if len(args) != 2 or "colwidth" not in str(args[0]) or args[1] != -1:
        return DECLINED
    call.fired("a column width of -1 is no limit")
    return call.again(args[0], None)


def old_attribute(call: Call, options: Any, name: str, value: Any) -> Any:
    import pandas as pd

    key = f"{options.prefix}.{name}"
    is_old = key in (INFINITY_IS_MISSING, *WITHOUT_EFFECT) or (key, value) == ("display.max_colwidth", -1)
    return pd.set_option(key, value) if is_old else DECLINED


table(
    "pandas-options",
    "pandas",
    [
        Retry("pandas._config.config:_get_single_key", KeyError, "", old_key, "1.4", through="pandas"),
        Retry(
            "pandas:set_option", ValueError, "Value must be a nonnegative integer or None", old_width, "2.0"
        ),
        Retry(
            "pandas._config.config:DictWrapper.__setattr__", (KeyError, ValueError), "", old_attribute, "2.0"
        ),
    ],
    summary='Removed options such as `mode.use_inf_as_na`, and short names such as "max_columns"',
    symptoms=["OptionError ... Pattern matched multiple keys", "OptionError ... mode.use_inf_as_n"],
    cause="Newer options made the short names ambiguous, and pandas 2.0 and 3.0 removed others.",
    change="A short name means the display option. `use_inf_as_na` makes `isna`, `dropna`, `fillna` and the "
    "statistics see infinity as missing. As before 3.0, the sums and means of groups still include it.",
)
