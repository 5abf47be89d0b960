from shims.tables import Module, table

table(
    "numba-moved-modules",
    "numba",
    [
        Module("numba.decorators", "numba.core.decorators", "0.50"),
        Module("numba.errors", "numba.core.errors", "0.50"),
    ],
    summary="Modules that moved into `numba.core`, as librosa 0.7 imports them",
)
