import shims
from shims.support.releases import changed_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


@shims.patch(
    "pandas-object-strings",
    framework="pandas",
    versions=">=3.0,<4",
    kind="period",
    cause="pandas 3.0 infers the type `str` for text, so a test such as `dtype == object` finds no text.",
    change="The option `future.infer_string` is off.",
    limits="The option holds for the whole process, so recent libraries get object columns too.",
    **changed_in("pandas", "3.0"),
)
def object_strings(pandas: "Any", edits: "Edits") -> None:
    """Text columns have the type object."""
    # Set directly, since set_option would warn that the option is deprecated.
    edits.set(pandas._config.config._global_config["future"], "infer_string", False)
    edits.fired("future.infer_string is False")
