from shims.tables import Module, table

table(
    "python-imghdr",
    "python",
    [Module("imghdr", ".old.imghdr", "3.13")],
    summary="The `imghdr` module",
    cause="Python 3.13 removed it.",
)
