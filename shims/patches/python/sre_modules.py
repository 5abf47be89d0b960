from shims.tables import Module, table

table(
    "python-sre-compile",
    "python",
    [Module("sre_compile", "re._compiler", "3.15")],
    summary="The `sre_compile` module",
    cause="Python 3.15 removed it.",
)

table(
    "python-sre-constants",
    "python",
    [Module("sre_constants", "re._constants", "3.15")],
    summary="The `sre_constants` module",
    cause="Python 3.15 removed it.",
)

table(
    "python-sre-parse",
    "python",
    [Module("sre_parse", "re._parser", "3.15")],
    summary="The `sre_parse` module",
    cause="Python 3.15 removed it.",
)
