from typing import Any

from shims.tables import DECLINED, Call, Retry, table


def share_the_default(call: Call, cls: type, name: str, *args: Any) -> Any:
    dataclasses = call.owner
    declared: Any = getattr(cls, name, None)
    is_field = isinstance(declared, dataclasses.Field)
    default = declared.default if is_field else declared
    if isinstance(default, (list, dict, set)):
        return DECLINED
    field = declared if is_field else dataclasses.field()
    field.default = None  # only while it is checked
    holder = type(cls.__name__, (), {"__module__": cls.__module__})
    setattr(holder, name, field)
    call(holder, name, *args).default = default
    call.fired(f"{cls.__name__}.{name} has a mutable default")
    return field


table(
    "python-dataclass-defaults",
    "python",
    [
        Retry(
            "dataclasses:_get_field",
            ValueError,
            "mutable default ... is not allowed: use default_factory",
            share_the_default,
            "3.11",
            through="dataclasses",
            public="dataclasses.dataclass",
        )
    ],
    changed="3.11",
    summary="A dataclass field whose default is another dataclass or an array",
    cause="Python 3.11 refuses every default that cannot be hashed. Before, it refused only lists, dicts "
    "and sets.",
    change="Such a default is accepted, and is shared by all instances, as it was.",
)
