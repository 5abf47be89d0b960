from shims.tables import Module, table

table(
    "python-imp",
    "python",
    [Module("imp", ".old.imp", removed="3.12")],
    summary="The `imp` module",
    cause="Python 3.12 removed `imp` in favour of `importlib`.",
    change="`load_source`, `find_module`, `load_module`, `reload` and the rest work as before.",
)
