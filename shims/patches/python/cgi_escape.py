from shims.tables import Name, table

table(
    "python-cgi-escape",
    "python",
    [Name("cgi:" + name, ".old.cgi:" + name, "3.8") for name in ("escape", "parse_qs", "parse_qsl")],
    versions=">=3.8,<3.13",
    summary="`cgi.escape`, `parse_qs` and `parse_qsl`",
    cause="Python 3.8 removed them.",
)
