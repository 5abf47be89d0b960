from shims.tables import Name, table

table(
    "python-locale-format",
    "python",
    [Name("locale:format", "locale:format_string", "3.12")],
    summary="`locale.format`",
    cause="Python 3.12 removed it in favour of `format_string`.",
)
