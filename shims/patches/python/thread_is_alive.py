from shims.tables import Name, table

table(
    "python-thread-is-alive",
    "python",
    [Name("threading:Thread.isAlive", property(lambda thread: thread.is_alive), "3.9")],
    summary="`Thread.isAlive`",
    cause="Python 3.9 removed this alias of `is_alive`.",
)
