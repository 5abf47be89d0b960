"""Defaults that changed in the course of Keras 2."""

from typing import Any

from shims.patches.keras import source
from shims.tables import Call, Default, Meaning, table

table(
    "keras-quiet-predict",
    "keras",
    [
        Default(
            f"{home}.engine.training:Model.predict",
            "verbose",
            0,
            public="keras.Model.predict",
            versions=versions,
        )
        for home, versions in source.HOMES.items()
    ],
    versions=">=2.13",
    changed="2.9",
    implied_by={"tensorflow": "2.9"},
    summary="`predict` prints no progress bar",
    limits="Needs the patch keras-2.",
)

table(
    "keras-lookup-mask",
    "keras",
    [
        Default(
            f"{home}.layers.preprocessing.{kind.lower()}_lookup:{kind}Lookup.__init__",
            "mask_token",
            token,
            public=f"tensorflow.keras.layers.experimental.preprocessing.{kind}Lookup",
            versions=versions,
        )
        for home, versions in source.HOMES.items()
        for kind, token in (("String", ""), ("Integer", 0))
    ],
    versions=">=2.13",
    changed="2.6",
    implied_by={"tensorflow": "2.6"},
    summary="`StringLookup` and `IntegerLookup` keep index 0 for a mask",
    limits="Needs the patch keras-2.",
)


def _padded(call: Call, layer: Any, *args: Any, **kwargs: Any) -> None:
    """Today it is an error to pad without a `max_tokens`."""
    has_a_limit = (args[0] if args else kwargs.get("max_tokens")) is not None
    mode = args[4] if len(args) > 4 else kwargs.get("output_mode", "int")
    if has_a_limit and mode not in ("int", None) and len(args) < 7 and "pad_to_max_tokens" not in kwargs:
        call.fired("TextVectorization(pad_to_max_tokens=True)")
        kwargs["pad_to_max_tokens"] = True
    call(layer, *args, **kwargs)


table(
    "keras-padded-counts",
    "keras",
    [
        Meaning(
            f"{home}.layers.preprocessing.text_vectorization:TextVectorization.__init__",
            _padded,
            public="tensorflow.keras.layers.experimental.preprocessing.TextVectorization",
            versions=versions,
        )
        for home, versions in source.HOMES.items()
    ],
    versions=">=2.13",
    changed="2.6",
    implied_by={"tensorflow": "2.5"},
    summary="`TextVectorization` pads its counts to `max_tokens`",
    limits="Needs the patch keras-2.",
    apis=["tensorflow.keras.layers.experimental.preprocessing.TextVectorization(!pad_to_max_tokens)"],
)
