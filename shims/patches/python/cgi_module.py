from shims.tables import Module, table

table(
    "python-cgi",
    "python",
    [Module("cgi", ".old.cgi", "3.13")],
    summary="`cgi.escape` and `cgi.parse_header`, which downloaders and report writers use",
    cause="Python 3.13 removed the `cgi` module.",
    limits="For forms and the rest of the module, install legacy-cgi.",
)
