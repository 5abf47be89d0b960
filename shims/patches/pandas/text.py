"""Columns of text."""

from typing import Any

import shims
from shims.tables import Call, Edits, Meaning, table


@shims.patch(
    "pandas-object-strings",
    "pandas",
    versions=">=3.0,<4",
    changed="3.0",
    cause="pandas 3.0 infers the type `str` for text, so a test such as `dtype == object` finds no text.",
    change="The option `future.infer_string` is off.",
    limits="The option holds for the whole process, so recent libraries get object columns too.",
)
def object_strings(pandas: Any, edits: Edits) -> None:
    """Text columns have the type object."""
    # Set directly, since set_option would warn that the option is deprecated.
    edits.set(pandas._config.config._global_config["future"], "infer_string", False)
    edits.fired("future.infer_string is False")


def replace_by_regex(call: Call, strings: Any, pat: Any, *args: Any, **kwargs: Any) -> Any:
    if "regex" not in kwargs and len(args) < 5 and not isinstance(pat, dict):
        replacement = args[0] if args else kwargs.get("repl")
        needs_regex = not isinstance(pat, str) or callable(replacement) or kwargs.get("flags")
        if needs_regex or (len(pat) > 1 and (set(pat) & set(".^$*+?{}[]\\|()") or "\\" in str(replacement))):
            call.fired("str.replace(regex=True)")
            kwargs["regex"] = True
    return call(strings, pat, *args, **kwargs)


table(
    "pandas-replace-regex",
    "pandas",
    [
        Meaning(
            "pandas.core.strings.accessor:StringMethods.replace",
            replace_by_regex,
            public="pandas.Series.str.replace",
        )
    ],
    changed="2.0",
    summary="`Series.str.replace` reads a pattern of several characters as a regular expression",
)


def is_about_values(args: Any, kwargs: Any) -> bool:
    return not args or hasattr(args[0], "dtype")


def objects_are_strings(call: Call, values: Any) -> Any:
    answer = call(values)
    if not answer and call(getattr(values, "dtype", values)):
        call.fired("any objects count as strings")
        return True
    return answer


table(
    "pandas-string-dtype-test",
    "pandas",
    [Meaning("pandas.api.types:is_string_dtype", objects_are_strings, when=is_about_values)],
    changed="2.0",
    summary="`is_string_dtype` is true of every column of objects",
)
