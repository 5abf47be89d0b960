"""Defaults that changed in the course of Keras 2."""

from shims.patches.keras import source
from shims.tables import Default, table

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
