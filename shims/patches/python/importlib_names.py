from shims.tables import Name, table

table(
    "python-importlib",
    "python",
    [Name("importlib:find_loader", ".old.loaders:find_loader", "3.12")],
    summary="`importlib.find_loader`",
    cause="Python 3.12 removed it in favour of `importlib.util.find_spec`.",
)
