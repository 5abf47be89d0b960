"""The old order of the arguments of `load_weights` and `save`."""

from typing import Any

from shims.patches.keras import source
from shims.tables import Call, Meaning, table

_ORDERS = {
    "load_weights": "by_name skip_mismatch options",
    "save": "overwrite include_optimizer save_format signatures options save_traces",
}


def _by_old_order(call: Call, model: Any, filepath: Any, *args: Any, **kwargs: Any) -> Any:
    named = dict(zip(_ORDERS[call.name].split(), args))
    if list(named) != ["overwrite"]:
        call.fired(f"positional arguments are {', '.join(named)}")
    return call(model, filepath, **named, **kwargs)


table(
    "keras-saving-arguments",
    "keras",
    [
        Meaning(
            f"{home}.engine.training:Model.{name}",
            _by_old_order,
            when=lambda args, kwargs: len(args) > 2,
            public=f"keras.Model.{name}",
            versions=versions,
        )
        for home, versions in source.HOMES.items()
        for name in _ORDERS
    ],
    summary="`load_weights` takes `by_name` second, and `save` takes `include_optimizer` third",
    versions=">=2.13",
    changed="2.12",
    implied_by={"tensorflow": "2.12"},
    cause="Keras 2.12 reordered the arguments of `load_weights` and `save`, so `load_weights(path, True)` "
    "no longer loads by name.",
    change="Positional arguments have their old meanings.",
    limits="Needs the patch keras-2.",
)
