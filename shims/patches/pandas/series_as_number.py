from typing import Any, Callable

import shims
from shims.tables import Edits


@shims.patch(
    "pandas-series-as-number",
    "pandas",
    changed="3.0",
    symptoms=["argument must be a string ... number, not 'Series'", "must be real number, not Series"],
    cause="pandas 3.0 removed the conversion.",
    limits="`Series` has `__float__` and `__int__` again, which a feature check can see.",
)
def series_as_number(pandas: Any, edits: Edits) -> None:
    """`float(series)` and `int(series)` give the value of a series that has only one."""

    def conversion(kind: type) -> Callable[[Any], Any]:
        def convert(series: Any) -> Any:
            if len(series) != 1 or not edits.serves(TypeError, "3.0", "numpy"):
                raise TypeError(f"cannot convert a Series of length {len(series)} to {kind.__name__}")
            edits.fired(f"{kind.__name__}(series)")
            return kind(series.iloc[0])

        return convert

    edits.set(pandas.Series, "__float__", conversion(float))
    edits.set(pandas.Series, "__int__", conversion(int))
