from shims.tables import Argument, table

table(
    "python-json-encoding",
    "python",
    [Argument("json:JSONDecoder.__init__", "encoding", "3.9", public="json.loads")],
    summary="`json.load` and `loads` take `encoding`",
    cause="Python 3.9 removed the keyword, which had long been ignored.",
)
